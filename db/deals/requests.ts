import { and, eq } from 'drizzle-orm';
import type { Refusal } from '../../shared/deal/decide.ts';
import { consolePathOf } from '../../shared/operator/attention.ts';
import { writeAudit, type Act } from '../operator/audit-log.ts';
import { describeRuling, stepForRuling, type Ruling } from '../../shared/deal/operator.ts';
import type { Ask, Asking } from '../../shared/deal/requests.ts';
import { quote } from '../../shared/notice/notice.ts';
import type { Db } from '../database.ts';
import { dealEvents, deals, deliveryAddresses, pickups, remarks } from '../schema/deals.ts';
import { messages } from '../schema/listings.ts';
import { readParticulars } from './particulars.ts';
import type { StoredDeal } from './read.ts';
import { stepDeal, withDeal } from './steps.ts';

export interface Taken {
  before: StoredDeal;
  after: StoredDeal;
  refusal: Refusal | null;
}

async function isRepeat(tx: Db, dealId: string, requestId: string): Promise<boolean> {
  return (
    (await tx.$count(dealEvents, and(eq(dealEvents.dealId, dealId), eq(dealEvents.requestId, requestId)))) > 0
  );
}

/** The same for the operator, whose step goes into the audit log with it. */
export function takeRuling(
  db: Db,
  dealId: string,
  ruling: Ruling,
  { atMs, ...act }: Act & { atMs: number },
): Promise<Taken> {
  return withDeal(db, dealId, async (tx, before) => {
    const step = (await isRepeat(tx, dealId, act.id)) ? null : stepForRuling(before.deal, ruling);
    if (!step || 'kind' in step) return { before, after: before, refusal: step };
    const { refusal, ...after } = await stepDeal(tx, before, step, { atMs, requestId: act.id });
    if (!refusal)
      await writeAudit(tx, {
        ...act,
        action: describeRuling(ruling),
        subject: before.contract.goods.title,
        path: consolePathOf(dealId),
        reason: ruling.note,
      });
    return { before, after, refusal };
  });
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
    const request = (await isRepeat(tx, dealId, id))
      ? null
      : ask({ ...before, ...asker, known: await readParticulars(tx, before) });
    if (!request || !('step' in request)) return { before, after: before, refusal: request };

    const { step, address, pickup, sellerPhone, message, remark } = request;
    const { refusal, ...after } = await stepDeal(tx, before, step, {
      atMs,
      requestId: id,
      quoted: message ? quote(message) : '',
    });
    if (refusal) return { before, after, refusal };
    if (address) await tx.insert(deliveryAddresses).values({ id, dealId, address });
    if (pickup) await tx.insert(pickups).values({ id, dealId, ...pickup });
    if (remark) await tx.insert(remarks).values({ id, dealId, ...remark });
    if (sellerPhone) await tx.update(deals).set({ sellerPhone }).where(eq(deals.id, dealId));
    if (message)
      await tx.insert(messages).values({ id, conversationId: before.deal.conversationId, ...message });
    return { before, after, refusal };
  });
}
