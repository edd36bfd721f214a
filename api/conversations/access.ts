import { findThread, type Thread } from '../../db/conversations.ts';
import type { conversation } from '../../workflows/index.ts';
import type { Caller } from '../accounts/caller.ts';
import type { ApiContext } from '../context.ts';
import { notFound, Problem } from '../http/problem.ts';
import type { Start } from '../temporal.ts';

export type Role = 'buyer' | 'seller';

/** A conversation is private to its buyer and the seller. With `only`, the step belongs to one of them. */
export async function ownThread(
  { db }: ApiContext,
  { userId }: Caller,
  id: string,
  only?: Role,
): Promise<Thread & { role: Role }> {
  const thread = userId === null ? undefined : await findThread(db, id);
  const role = thread?.listing.ownerId === userId ? 'seller' : 'buyer';
  if (!thread || (role === 'buyer' && thread.conversation.buyerId !== userId)) throw notFound('conversation');
  if (only && role !== only) throw new Problem(403, `Only the ${only} can do that.`);
  return { ...thread, role };
}

export function conversationWorkflow(
  { site, windows }: ApiContext,
  { id, listingId }: { id: string; listingId: string },
  playsDemo = false,
): Start<typeof conversation> {
  return {
    workflowId: id,
    staticSummary: `Haggle with ${playsDemo ? 'the demo buyer' : 'one buyer'} over listing ${listingId}`,
    args: [
      { conversationId: id, listingId, hasModel: site.has_model, hasMail: site.has_mail, playsDemo, windows },
    ],
  };
}
