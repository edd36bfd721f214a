import { and, eq, gt, inArray, or, sql } from 'drizzle-orm';
import { HOUR_MS } from '../shared/time.ts';
import type { Db } from './database.ts';
import { CAN_BE_BOUGHT, IS_CURRENT } from './items.ts';
import type { NegotiationRow } from './negotiations.ts';
import { negotiations } from './schema/negotiations.ts';
import { holds, items, shops } from './schema/shops.ts';

type HoldRow = typeof holds.$inferSelect;

const MAX_OPEN = { forOneUser: 3, forOneAddress: 6, ofOneItem: 3 };
const MAX_UNPAID_HOURS_A_DAY = 2;

/**
 * Why this buyer may not hold one of these items now, or null. Guests cost nothing to make,
 * so the limits count by client address as well as by user.
 */
export async function refuseHold(
  db: Db,
  { ownerId, clientAddress }: Pick<NegotiationRow, 'ownerId' | 'clientAddress'>,
  itemIds: string[],
): Promise<string | null> {
  const isTheirs = or(
    eq(negotiations.ownerId, ownerId ?? ''),
    eq(negotiations.clientAddress, clientAddress ?? ''),
  );
  const lapsedToday = and(
    eq(holds.state, 'lapsed'),
    inArray(holds.itemId, itemIds),
    gt(holds.createdAt, sql`now() - interval '1 day'`),
  );
  const unpaid = await db
    .select({ hold: holds, ownerId: negotiations.ownerId })
    .from(holds)
    .innerJoin(negotiations, eq(negotiations.id, holds.negotiationId))
    .where(and(isTheirs, or(eq(holds.state, 'held'), lapsedToday)));

  const open = unpaid.filter(({ hold }) => hold.state === 'held');
  const isOverOpenLimit =
    open.length >= MAX_OPEN.forOneAddress ||
    open.filter((each) => each.ownerId === ownerId).length >= MAX_OPEN.forOneUser ||
    itemIds.some((id) => open.filter(({ hold }) => hold.itemId === id).length >= MAX_OPEN.ofOneItem);
  if (isOverOpenLimit)
    return 'Too many unpaid deals are open for you or your network address. Pay or decline one first.';

  const heldMs = ({ createdAt, settledAt }: HoldRow): number =>
    (settledAt?.getTime() ?? Date.now()) - createdAt.getTime();
  const unpaidMs = (id: string): number =>
    unpaid.reduce((sum, { hold }) => sum + (hold.itemId === id ? heldMs(hold) : 0), 0);
  return itemIds.some((id) => unpaidMs(id) >= MAX_UNPAID_HOURS_A_DAY * HOUR_MS)
    ? `An item has been held unpaid for ${MAX_UNPAID_HOURS_A_DAY} hours today for you or your network address. Try again tomorrow.`
    : null;
}

export async function findHold(db: Db, negotiationId: string): Promise<HoldRow | undefined> {
  const [hold] = await db.select().from(holds).where(eq(holds.negotiationId, negotiationId));
  return hold;
}

/** Holds the first of these items that has a unit left. Repeating it returns the same item. */
export function holdFirstInStock(
  db: Db,
  negotiation: NegotiationRow,
  itemIds: string[],
): Promise<{ itemId: string | null; refusal: string | null }> {
  return db.transaction(async (tx) => {
    // Stock and the limits are both counts of other holds, so holds are taken one at a time.
    await tx.execute(sql`select pg_advisory_xact_lock(hashtext('underbid holds'))`);
    const earlier = await findHold(tx, negotiation.id);
    if (earlier) return { itemId: earlier.itemId, refusal: null };

    for (const itemId of itemIds) {
      const refusal = await refuseHold(tx, negotiation, [itemId]);
      if (refusal) return { itemId: null, refusal };
      await tx.execute(sql`insert into ${holds} (negotiation_id, shop_id, item_id, stock_key)
        select ${negotiation.id}, ${items.shopId}, ${items.id}, ${items.stockKey} from ${items} join ${shops} on ${IS_CURRENT}
        where ${items.id} = ${itemId} and ${CAN_BE_BOUGHT}`);
      if (await findHold(tx, negotiation.id)) return { itemId, refusal: null };
    }
    return { itemId: null, refusal: null };
  });
}

export async function settleHold(db: Db, negotiationId: string, state: HoldRow['state']): Promise<void> {
  await db
    .update(holds)
    .set({ state, settledAt: sql`coalesce(${holds.settledAt}, now())` })
    .where(eq(holds.negotiationId, negotiationId));
}
