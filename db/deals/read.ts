import { and, desc, eq, inArray, isNotNull, or, sql, type SQL } from 'drizzle-orm';
import { foldDeal } from '../../shared/deal/deal.ts';
import type { DealEvent, Party } from '../../shared/deal/events.ts';
import type { DealRecord } from '../../shared/deal/view.ts';
import { onlyRow, type Db } from '../database.ts';
import { olderThan } from '../paging.ts';
import { deals } from '../schema/deals.ts';

export type DealRow = typeof deals.$inferSelect;

export interface StoredDeal extends DealRecord {
  contract: DealRow;
}

const STREAM = sql<
  DealEvent[]
>`(select jsonb_agg(event order by seq) from deal_events where deal_id = deals.id)`;

/** Newest first. One statement reads a row and its stream, so the two agree. */
export async function selectDeals(db: Db, where: SQL | undefined, limit?: number): Promise<StoredDeal[]> {
  const query = db
    .select({ contract: deals, events: STREAM })
    .from(deals)
    .where(where)
    .orderBy(desc(deals.createdAt), desc(deals.id));
  const rows = await (limit === undefined ? query : query.limit(limit));
  return rows.map((row) => ({ ...row, deal: foldDeal(row.contract, row.events) }));
}

type Handle = 'id' | 'negotiationId' | 'conversationId' | 'listingId' | 'shipmentId' | 'awb';

/** The latest, where there can be several. */
export async function findDeal(db: Db, by: Handle, value: string): Promise<StoredDeal | undefined> {
  return (await selectDeals(db, eq(deals[by], value), 1))[0];
}

export function findDeals(db: Db, by: Handle, values: string[]): Promise<StoredDeal[]> {
  return selectDeals(db, inArray(deals[by], values));
}

export async function getDeal(db: Db, id: string): Promise<StoredDeal> {
  return onlyRow(await findDeals(db, 'id', [id]));
}

export function findDealsByProviderIds(db: Db, ids: string[]): Promise<StoredDeal[]> {
  return selectDeals(db, or(inArray(deals.orderId, ids), inArray(deals.linkId, ids)));
}

interface Wanted {
  role?: Party | undefined;
  open?: boolean | undefined;
  before?: string | undefined;
}

export function dealsOfUser(
  db: Db,
  userId: string,
  { role, open, before }: Wanted,
  limit: number,
): Promise<StoredDeal[]> {
  const isTheirs = or(
    role === 'seller' ? undefined : eq(deals.buyerId, userId),
    role === 'buyer' ? undefined : eq(deals.sellerId, userId),
  );
  return selectDeals(
    db,
    and(isTheirs, open === undefined ? undefined : eq(deals.isOpen, open), olderThan(deals, before)),
    limit,
  );
}

/** A shop's wins that were paid for. */
export function ordersOfShop(db: Db, ownerId: string, limit: number): Promise<StoredDeal[]> {
  return selectDeals(
    db,
    and(eq(deals.sellerId, ownerId), isNotNull(deals.negotiationId), isNotNull(deals.shipmentId)),
    limit,
  );
}
