import { and, eq, gt, gte, inArray, ne, or, sql } from 'drizzle-orm';
import type { Contract } from '../shared/deal/contract.ts';
import type { UnpaidHold } from '../shared/deal/limits.ts';
import type { ReservationState } from '../shared/deal/states.ts';
import type { Held } from '../shared/shop/import/preview.ts';
import type { Db } from './database.ts';
import { deals, reservations } from './schema/deals.ts';
import { items } from './schema/shops.ts';

export type NewReservation = Pick<
  typeof reservations.$inferSelect,
  'sourceId' | 'stockKey' | 'itemId' | 'clientAddress'
>;

/** Stock and a buyer's limits are both counts of other reservations, so new ones are made one at a time. */
export async function lockReservations(tx: Db): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext('underbid reservations'))`);
}

export async function insertReservation(
  tx: Db,
  { id, quantity }: Contract,
  units: NewReservation,
): Promise<void> {
  await tx.insert(reservations).values({ ...units, dealId: id, quantity });
}

/** The times are the database's, as a shop's count is, since the two are compared. */
export async function moveReservation(tx: Db, dealId: string, state: ReservationState): Promise<void> {
  const hasLeft = state === 'collected' || state === 'returned';
  await tx
    .update(reservations)
    .set({
      state,
      lapsedAt:
        state === 'released' ? sql`case when ${reservations.state} = 'reserved' then now() end` : null,
      collectedAt: hasLeft ? sql`coalesce(${reservations.collectedAt}, now())` : null,
      returnedAt: state === 'returned' ? sql`now()` : null,
    })
    .where(and(eq(reservations.dealId, dealId), ne(reservations.state, state)));
}

const IS_HELD = inArray(reservations.state, ['reserved', 'committed']);

export function heldUnits(db: Db, shopId: string): Promise<Held[]> {
  return db
    .select({ itemId: reservations.itemId, units: sql<number>`sum(quantity)::int` })
    .from(reservations)
    .where(and(eq(reservations.sourceId, shopId), IS_HELD))
    .groupBy(reservations.itemId);
}

export async function openDealsOfItem(db: Db, itemId: string): Promise<string[]> {
  const rows = await db
    .select({ id: deals.id })
    .from(reservations)
    .innerJoin(deals, eq(deals.id, reservations.dealId))
    .where(and(eq(reservations.itemId, itemId), eq(deals.isOpen, true)));
  return rows.map(({ id }) => id);
}

/** An item that an import moves to another count takes with it the units that had not left by `countedAt`. */
export async function followItems(
  tx: Db,
  shop: { id: string; version: number },
  countedAt: Date,
): Promise<void> {
  await lockReservations(tx);
  const stockKey = sql`(select stock_key from ${items} where id = item_id and from_version = ${shop.version})`;
  await tx
    .update(reservations)
    .set({ stockKey })
    .where(
      and(
        eq(reservations.sourceId, shop.id),
        or(IS_HELD, gte(reservations.collectedAt, countedAt)),
        ne(reservations.stockKey, stockKey),
      ),
    );
}

/** What this buyer or their network address holds unpaid, and what they have let lapse within a day. */
export function unpaidHolds(
  db: Db,
  buyerId: string,
  clientAddress: string | null,
  exceptDealId?: string,
): Promise<UnpaidHold[]> {
  const isOpen = eq(reservations.state, 'reserved');
  const lapsedToday = gt(reservations.lapsedAt, sql`now() - interval '1 day'`);
  return db
    .select({
      sourceId: reservations.sourceId,
      sellerId: deals.sellerId,
      itemId: reservations.itemId,
      quantity: reservations.quantity,
      isBuyersOwn: sql<boolean>`${deals.buyerId} = ${buyerId}`,
      isOpen: sql<boolean>`${isOpen}`,
      isInPerson: sql<boolean>`${deals.handling} = 'in_person'`,
      heldMs:
        sql<number>`extract(epoch from coalesce(lapsed_at, now()) - ${reservations.createdAt}) * 1000`.mapWith(
          Number,
        ),
      endsInMs:
        sql`extract(epoch from coalesce(lapsed_at, greatest(${deals.dueAt}, now())) - now()) * 1000`.mapWith(
          Number,
        ),
    })
    .from(reservations)
    .innerJoin(deals, eq(deals.id, reservations.dealId))
    .where(
      and(
        or(eq(deals.buyerId, buyerId), eq(reservations.clientAddress, clientAddress ?? '')),
        or(isOpen, lapsedToday),
        exceptDealId === undefined ? undefined : ne(deals.id, exceptDealId),
      ),
    );
}
