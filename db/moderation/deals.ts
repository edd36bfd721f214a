import { and, eq, inArray, or, sql, type SQL } from 'drizzle-orm';
import type { Deal } from '../../shared/deal/deal.ts';
import { HANDOVER, UNPAID } from '../../shared/deal/states.ts';
import { cautionFor, type Sanction } from '../../shared/moderation/sanctions.ts';
import type { Db } from '../database.ts';
import { selectDeals, type StoredDeal } from '../deals/read.ts';
import { stepDeal, withDeal } from '../deals/steps.ts';
import { notify } from '../notices.ts';
import type { Act } from '../operator/audit-log.ts';
import { lockReservations } from '../reservations.ts';
import { deals, reservations } from '../schema/deals.ts';

/** An operator's request, with its reason and its time. */
export interface Ruled extends Act {
  reason: string;
  atMs: number;
}

/** Why nothing was done, or else the deals that were called off, as they stood before. Their workflows are still to be woken. */
export type Outcome = { refusal: string } | { calledOff: Deal[] };

const MAX_SHOWN = 50;
const IS_UNPAID = inArray(deals.status, [...UNPAID, ...HANDOVER]);

export function dealsOfPerson(userId: string): SQL {
  return sql`${or(eq(deals.buyerId, userId), eq(deals.sellerId, userId))}`;
}

/** Of a listing or a shop, or of just these of its items. */
export function dealsOfGoods(sourceId: string, itemIds?: SQL): SQL {
  const areMeant = and(eq(reservations.sourceId, sourceId), itemIds && inArray(reservations.itemId, itemIds));
  return sql`${deals.id} in (select deal_id from ${reservations} where ${areMeant})`;
}

export function paidAndOpen(db: Db, which: SQL): Promise<StoredDeal[]> {
  return selectDeals(db, and(which, deals.isOpen, sql`not ${IS_UNPAID}`), MAX_SHOWN);
}

export async function cautionPaidBuyers(
  tx: Db,
  which: SQL,
  sanction: Sanction,
  { id }: Ruled,
): Promise<void> {
  for (const { contract, deal } of await selectDeals(tx, and(which, deals.isOpen))) {
    const text = cautionFor(deal, sanction);
    if (text === null || contract.buyerId === null) continue;
    const about = { title: contract.goods.title, dealId: deal.id };
    await notify(tx, contract.buyerId, about, { key: `${deal.id}/${id}`, kind: 'deal', text, ask: null });
  }
}

/** Call it once the bar is stored. A deal that is paid meanwhile refuses the step, and stands. */
export async function callOffUnpaid(
  tx: Db,
  which: SQL,
  noteFor: (stored: StoredDeal) => string,
  { id, atMs }: Ruled,
): Promise<Deal[]> {
  const calledOff: Deal[] = [];
  async function callOff(door: SQL): Promise<void> {
    for (const found of await selectDeals(tx, and(which, IS_UNPAID, door)))
      await withDeal(tx, found.deal.id, async (inner, stored) => {
        const step = { event_type: 'DEAL_DECLINED', by: 'operator', note: noteFor(stored) } as const;
        if (!(await stepDeal(inner, stored, step, { atMs, requestId: id })).refusal)
          calledOff.push(stored.deal);
      });
  }
  // A listing is locked before the reservations. Their lock waits out an auction that is being awarded.
  await callOff(sql`listing_id is not null`);
  await lockReservations(tx);
  await callOff(sql`listing_id is null`);
  return calledOff;
}
