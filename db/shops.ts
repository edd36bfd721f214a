import { randomUUID } from 'node:crypto';
import { desc, eq, getTableColumns, ne, sql } from 'drizzle-orm';
import type { Bar } from '../shared/moderation/bars.ts';
import { screenWording, wordingOfShop } from '../shared/moderation/screen.ts';
import { isNameTaken } from '../shared/shop/name.ts';
import type { ShopEdit } from '../shared/shop/schemas.ts';
import { STAND_IN_PREFIX } from './accounts/access.ts';
import { onlyRow, type Db } from './database.ts';
import { BARS } from './moderation/bars.ts';
import { tellOfHold } from './moderation/holds.ts';
import { auctionResults, shops } from './schema/shops.ts';

export type ShopRow = typeof shops.$inferSelect;
export type BarredShop = ShopRow & { bars: Bar[] };
export type AuctionResultRow = typeof auctionResults.$inferSelect;

export const SHOP_COLUMNS = { ...getTableColumns(shops), bars: BARS.shop };

export async function findShopOf(db: Db, ownerId: string): Promise<BarredShop | undefined> {
  const [shop] = await db.select(SHOP_COLUMNS).from(shops).where(eq(shops.ownerId, ownerId));
  return shop;
}

export async function findShop(db: Db, id: string): Promise<BarredShop | undefined> {
  const [shop] = await db.select(SHOP_COLUMNS).from(shops).where(eq(shops.id, id));
  return shop?.ownerId.startsWith(STAND_IN_PREFIX) ? undefined : shop;
}

async function otherNames(db: Db, ownerId: string): Promise<string[]> {
  const rows = await db
    .select({ name: sql<string>`settings ->> 'name'` })
    .from(shops)
    .where(ne(shops.ownerId, ownerId));
  return rows.map(({ name }) => name);
}

/** Null when another shop has the name. A shop may always keep the one that it has. */
export function saveShop(
  db: Db,
  ownerId: string,
  { is_paused, ...given }: ShopEdit,
): Promise<BarredShop | null> {
  return db.transaction(async (tx) => {
    await tx.execute(sql`select pg_advisory_xact_lock(hashtext('underbid shop names'))`);
    const earlier = await findShopOf(tx, ownerId);
    if (given.name !== earlier?.settings.name && isNameTaken(given.name, await otherNames(tx, ownerId)))
      return null;
    const settings = { ...earlier?.settings, ...given };
    const doubts = screenWording(
      wordingOfShop(settings),
      earlier && wordingOfShop(earlier.settings),
      earlier?.doubts,
    );
    const set = { settings, doubts, isPaused: is_paused };
    const insert = tx.insert(shops).values({ id: randomUUID(), ownerId, ...set });
    const shop = onlyRow(
      await insert.onConflictDoUpdate({ target: shops.ownerId, set }).returning(SHOP_COLUMNS),
    );
    await tellOfHold(
      tx,
      { id: shop.id, ownerId, title: settings.name, path: '/shop/terms' },
      doubts,
      earlier?.doubts,
    );
    return shop;
  });
}

export async function nextRevision(tx: Db, { id, revision }: ShopRow): Promise<void> {
  await tx
    .update(shops)
    .set({ revision: revision + 1 })
    .where(eq(shops.id, id));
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
