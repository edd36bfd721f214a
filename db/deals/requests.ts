import { and, eq } from 'drizzle-orm';
import type { Refusal } from '../../shared/deal/decide.ts';
import type { Ask, Asking } from '../../shared/deal/requests.ts';
import { quote } from '../../shared/notice/notice.ts';
import type { Db } from '../database.ts';
import { dealEvents, deals, deliveryAddresses, pickups } from '../schema/deals.ts';
import { messages } from '../schema/listings.ts';
import { readParticulars } from './particulars.ts';
import type { StoredDeal } from './read.ts';
import { stepDeal, withDeal } from './steps.ts';

export interface Taken {
  before: StoredDeal;
  after: StoredDeal;
  refusal: Refusal | null;
}

/** Stores a party's step with whatever it names, or nothing at all. Repeating a request stores nothing more. */
export function takeRequest(
  db: Db,
  dealId: string,
  ask: Ask,
  asker: Pick<Asking, 'by' | 'requestId' | 'nowMs' | 'windows'>,
): Promise<Taken> {
  const { requestId: id, nowMs: atMs } = asker;
  return withDeal(db, dealId, async (tx, before) => {
    const isRepeat =
      (await tx.$count(dealEvents, and(eq(dealEvents.dealId, dealId), eq(dealEvents.requestId, id)))) > 0;
    const request = isRepeat ? null : ask({ ...before, ...asker, known: await readParticulars(tx, before) });
    if (!request || !('step' in request)) return { before, after: before, refusal: request };

    const { step, address, pickup, sellerPhone, message } = request;
    const { refusal, ...after } = await stepDeal(tx, before, step, {
      atMs,
      requestId: id,
      quoted: message ? quote(message) : '',
    });
    if (refusal) return { before, after, refusal };
    if (address) await tx.insert(deliveryAddresses).values({ id, dealId, address });
    if (pickup) await tx.insert(pickups).values({ id, dealId, ...pickup });
    if (sellerPhone) await tx.update(deals).set({ sellerPhone }).where(eq(deals.id, dealId));
    if (message)
      await tx.insert(messages).values({ id, conversationId: before.deal.conversationId, ...message });
    return { before, after, refusal };
  });
}
