import { and, eq, gt, or, sql } from 'drizzle-orm';
import { BUYER_RECORD_DAYS, type BuyerRecord } from '../shared/market/types.ts';
import type { Paise } from '../shared/money.ts';
import { DAY_MS } from '../shared/time.ts';
import { onlyRow, type Db } from './database.ts';
import type { NegotiationRow } from './negotiations.ts';
import { deals, reservations } from './schema/deals.ts';
import { negotiations } from './schema/negotiations.ts';

/**
 * What this buyer, or anyone at their address, did about an item before this auction. Auctions count in the order in
 * which they were made, so starting many at once gains nothing. One that ended in buying it, or a rival
 * at half its price or more, was no probe.
 */
export async function buyerRecordOf(
  db: Db,
  { id, ownerId, clientAddress, createdAt }: NegotiationRow,
  itemId: string,
  listPaise: Paise,
): Promise<BuyerRecord> {
  const isUnpaid = sql`${reservations.state} in ('reserved', 'released', 'returned')`;
  const unitPaise = sql`${deals.amountPaise} / ${deals.quantity}`;
  const isToken = sql`${reservations.itemId} <> ${itemId} and ${unitPaise} < ${Math.ceil(listPaise / 2)}`;
  const rows = await db
    .select({
      earlierTries:
        sql<number>`count(distinct ${negotiations.id}) - count(*) filter (where not (${isUnpaid} or (${isToken})))`.mapWith(
          Number,
        ),
      declinedPaise: sql<
        number | null
      >`min(${unitPaise}) filter (where ${reservations.itemId} = ${itemId} and ${isUnpaid})`.mapWith(Number),
    })
    .from(negotiations)
    .leftJoin(deals, eq(deals.negotiationId, negotiations.id))
    .leftJoin(reservations, eq(reservations.dealId, deals.id))
    .where(
      and(
        or(eq(negotiations.ownerId, ownerId ?? ''), eq(negotiations.clientAddress, clientAddress ?? '')),
        gt(negotiations.createdAt, new Date(createdAt.getTime() - BUYER_RECORD_DAYS * DAY_MS)),
        sql`(${negotiations.createdAt}, ${negotiations.id}) < (${createdAt.toISOString()}::timestamptz, ${id}::uuid)`,
        sql`${negotiations.request} -> 'sellers' @> ${JSON.stringify([{ item_id: itemId }])}::text::jsonb`,
        // An item that could not bid has no list price, and showed nothing.
        sql`not ${negotiations.request} -> 'sellers' @> ${JSON.stringify([{ item_id: itemId, list_price: null }])}::text::jsonb`,
      ),
    );
  return onlyRow(rows);
}
