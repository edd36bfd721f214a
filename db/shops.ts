import { randomUUID } from 'node:crypto';
import { desc, eq } from 'drizzle-orm';
import type { ShopSettings } from '../shared/shop/schemas.ts';
import { onlyRow, type Db } from './database.ts';
import { withoutQueryValues } from './errors.ts';
import { auctionResults, shops } from './schema/shops.ts';

export type ShopRow = typeof shops.$inferSelect;
export type AuctionResultRow = typeof auctionResults.$inferSelect;

export async function findShopOf(db: Db, ownerId: string): Promise<ShopRow | undefined> {
  const [shop] = await db.select().from(shops).where(eq(shops.ownerId, ownerId));
  return shop;
}

/** Null when another shop has the name. */
export async function saveShop(db: Db, ownerId: string, settings: ShopSettings): Promise<ShopRow | null> {
  try {
    const insert = db.insert(shops).values({ id: randomUUID(), ownerId, settings });
    return onlyRow(await insert.onConflictDoUpdate({ target: shops.ownerId, set: { settings } }).returning());
  } catch (error) {
    if ((withoutQueryValues(error) as { constraint?: string }).constraint === 'one_shop_for_a_name')
      return null;
    throw error;
  }
}

/** Edits by hand and the start of an import take turns on this lock. */
export function withShop<Result>(
  db: Db,
  id: string,
  work: (tx: Db, shop: ShopRow) => Promise<Result>,
): Promise<Result> {
  return db.transaction(async (tx) =>
    work(tx, onlyRow(await tx.select().from(shops).where(eq(shops.id, id)).for('no key update'))),
  );
}

export async function insertAuctionResult(db: Db, row: typeof auctionResults.$inferInsert): Promise<void> {
  await db.insert(auctionResults).values(row).onConflictDoNothing();
}

/** Newest first. */
export function auctionResultsOf(db: Db, shopId: string, limit: number): Promise<AuctionResultRow[]> {
  return db
    .select()
    .from(auctionResults)
    .where(eq(auctionResults.shopId, shopId))
    .orderBy(desc(auctionResults.createdAt))
    .limit(limit);
}
