import { getDeal } from '../../db/deals/read.ts';
import { readEvents } from '../../db/events.ts';
import type { Party } from '../../shared/deal/events.ts';
import { redactFor } from '../../shared/deal/summaries.ts';
import type { Numbered } from '../../shared/events.ts';
import type { Caller } from '../accounts/caller.ts';
import type { ApiContext } from '../context.ts';
import { ownThread } from '../conversations/access.ts';
import { ownDeal } from '../deals/access.ts';
import { notFound } from '../http/problem.ts';
import { ownListing } from '../listings/access.ts';
import { ownNegotiation } from '../negotiations/access.ts';

/** The frames that follow `afterSeq`, as this caller may have them. */
export type ReadStream = (afterSeq: number) => Promise<(Numbered | { event_type: 'CHANGED' })[]>;

/** Throws unless the caller may read the stream with this id. */
type OpenStream = (context: ApiContext, caller: Caller, id: string) => Promise<ReadStream>;

function whole(guard: (context: ApiContext, caller: Caller, id: string) => Promise<unknown>): OpenStream {
  return (context, caller, id) =>
    guard(context, caller, id).then(() => (afterSeq) => readEvents(context.db, id, afterSeq));
}

/** A door's stream carries its deal's events, some of which are for one party. */
function redacted(
  guard: (context: ApiContext, caller: Caller, id: string) => Promise<{ role: Party }>,
): OpenStream {
  return async (context, caller, id) => {
    const { role } = await guard(context, caller, id);
    return async (afterSeq) =>
      (await readEvents(context.db, id, afterSeq)).map((event) => redactFor(role, event));
  };
}

export const STREAMS = new Map<string, OpenStream>([
  [
    'negotiations',
    redacted((context, caller, id) => ownNegotiation(context, caller, id).then(() => ({ role: 'buyer' }))),
  ],
  ['listings', whole(ownListing)],
  ['shipments', whole((context, caller, id) => ownDeal(context, caller, id, 'shipmentId'))],
  ['conversations', redacted(ownThread)],
  [
    'deals',
    async (context, caller, id) => {
      const { role } = await ownDeal(context, caller, id);
      return async (afterSeq) =>
        (await getDeal(context.db, id)).events
          .map((event, index) => redactFor(role, { seq: index + 1, ...event }))
          .slice(afterSeq);
    },
  ],
  [
    // It has no events of its own, and only says when to read again whatever is this user's.
    'desk',
    async (_context, { userId }, id) => {
      if (id !== userId) throw notFound('desk');
      return async () => [{ event_type: 'CHANGED' }];
    },
  ],
]);
