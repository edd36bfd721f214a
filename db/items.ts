import { setImmediate as letOthersRun } from 'node:timers/promises';
import { and, count, eq, getTableColumns, gt, inArray, or, sql, type SQL } from 'drizzle-orm';
import type { Bar } from '../shared/moderation/bars.ts';
import { beginningsOf } from '../shared/search/terms.ts';
import { isOffered, type ItemOnHand } from '../shared/shop/item.ts';
import { stockOf, type Stock } from '../shared/shop/stock.ts';
import { onlyRow, type Db } from './database.ts';
import { BARS, ON_SHOW } from './moderation/bars.ts';
import { reservations } from './schema/deals.ts';
import { items, shops } from './schema/shops.ts';
import { SHOP_COLUMNS, type BarredShop, type ShopRow } from './shops.ts';

export type ItemRow = Omit<typeof items.$inferSelect, 'search'>;

/** An item as it stands now, with its shop and how many are left. */
export interface StockedItem {
  item: ItemRow;
  /** Its own. Its shop has others. */
  bars: Bar[];
  shop: BarredShop;
  stock: Stock;
}

const { search: _search, ...allButSearch } = getTableColumns(items);
const { shopId: _shopId, fromVersion: _from, toVersion: _to, ...allButPlace } = allButSearch;
export const STORED_COLUMNS = allButPlace;

const ROWS_A_READ = 1_000;
const MAX_VARIANTS = 250;

const IS_CURRENT = sql`${items.shopId} = ${shops.id} and ${items.fromVersion} <= ${shops.version}
  and (${items.toVersion} is null or ${items.toVersion} > ${shops.version})`;

function unitsWhere(count: SQL): SQL<number> {
  return sql`(select coalesce(sum(quantity * (${count})), 0)::int from ${reservations}
    where source_id = ${items.shopId} and ${reservations.stockKey} = ${items.stockKey})`;
}

const TAKEN = {
  reserved: sql`(state = 'reserved')::int`,
  committed: sql`(state = 'committed')::int`,
  /** The shop's count knows only of what had left, or come back, by the time that it was made. */
  gone: sql`((collected_at >= ${items.countedAt}) is true)::int - ((returned_at >= ${items.countedAt}) is true)::int`,
};
export const STOCK_LEFT = sql`${items.countedStock} - ${unitsWhere(sql.join(Object.values(TAKEN), sql` + `))}`;

export function isBarred({ bars, shop }: StockedItem): boolean {
  return bars.length + shop.bars.length > 0;
}

/** Though it may be sold out, or its shop paused. */
export function isOnShow(entry: StockedItem): boolean {
  return isOffered(entry.item) && !isBarred(entry);
}

export function canBeBought(entry: StockedItem): boolean {
  return isOnShow(entry) && !entry.shop.isPaused && entry.stock.available !== 0;
}

async function selectItems(db: Db, where: SQL | undefined, limit: number, skip = 0): Promise<StockedItem[]> {
  const rows = await db
    .select({
      item: allButSearch,
      bars: BARS.item,
      shop: SHOP_COLUMNS,
      reserved: unitsWhere(TAKEN.reserved),
      committed: unitsWhere(TAKEN.committed),
      gone: unitsWhere(TAKEN.gone),
    })
    .from(items)
    .innerJoin(shops, IS_CURRENT)
    .where(where)
    .orderBy(items.shopId, items.key)
    .limit(limit)
    .offset(skip);
  return rows.map(({ item, bars, shop, ...taken }) => ({
    item,
    bars,
    shop,
    stock: stockOf(item.countedStock, taken),
  }));
}

/** In the order of `ids`, leaving out those that do not exist. */
export async function findItems(db: Db, ids: string[]): Promise<StockedItem[]> {
  const found = await selectItems(db, inArray(items.id, ids), ids.length);
  return ids.flatMap((id) => found.find((entry) => entry.item.id === id) ?? []);
}

export function itemsOfShop(
  db: Db,
  shopId: string,
  { q: text, held }: { q: string; held?: string | undefined },
  limit: number,
  skip: number,
): Promise<StockedItem[]> {
  return selectItems(
    db,
    and(
      eq(items.shopId, shopId),
      held ? sql`not ${ON_SHOW.item}` : undefined,
      text === '' ? undefined : sql`${items.search} @@ ${beginningsOf(text)}::tsquery`,
    ),
    limit,
    skip,
  );
}

export async function countItems(db: Db, shopId: string): Promise<number> {
  return onlyRow(
    await db.select({ count: count() }).from(items).innerJoin(shops, IS_CURRENT).where(eq(shops.id, shopId)),
  ).count;
}

/** What a shop has on hand of all that it offers, counted only until there is `enough`. An item with no count is enough. */
export async function stockOfShop(db: Db, shopId: string, enough: number): Promise<number> {
  const onHand = sql<number>`coalesce(${items.countedStock} - ${unitsWhere(TAKEN.gone)}, ${enough})`;
  const rows = await db
    .select({ stockKey: items.stockKey, onHand: onHand.mapWith(Number) })
    .from(items)
    .innerJoin(shops, IS_CURRENT)
    .where(and(eq(shops.id, shopId), IS_OFFERED, gt(onHand, 0)))
    .limit(enough);
  // Variants may share one count.
  const counts = new Map(rows.map((row) => [row.stockKey, row.onHand]));
  return rows.length === enough ? enough : [...counts.values()].reduce((sum, units) => sum + units, 0);
}

const PRODUCT_TITLE = sql<string>`${items.looks} ->> 'product_title'`;
const IS_OFFERED = sql`${items.isListed} and not ${items.isHiddenByHand} and ${ON_SHOW.item}`;

/** Sold out or not, and the item itself among them. */
export async function variantsOf(db: Db, { shopId, looks }: ItemRow): Promise<StockedItem[]> {
  if (!looks?.product_title) return [];
  const isVariant = and(eq(items.shopId, shopId), eq(PRODUCT_TITLE, looks.product_title), IS_OFFERED);
  return selectItems(db, isVariant, MAX_VARIANTS);
}

/** By item id, for those that are variants. */
export async function countVariants(db: Db, some: ItemRow[]): Promise<Map<string, number>> {
  const variants = some.filter(({ looks }) => looks?.product_title);
  if (variants.length === 0) return new Map();
  const areVariants = variants.map(({ shopId, looks }) =>
    and(eq(items.shopId, shopId), eq(PRODUCT_TITLE, looks?.product_title)),
  );
  const products = await db
    .select({ ids: sql<string[]>`array_agg(${items.id}::text)` })
    .from(items)
    .innerJoin(shops, IS_CURRENT)
    .where(and(or(...areVariants), IS_OFFERED))
    .groupBy(items.shopId, PRODUCT_TITLE);
  return new Map(
    products.flatMap(({ ids }) => ids.map((id) => [id, Math.min(ids.length, MAX_VARIANTS)] as const)),
  );
}

/** Read in pieces, between which other requests run. They fit together while the shop's revision is still `shop`'s. */
export async function wholeCatalog(
  db: Db,
  shopId: string,
): Promise<{ shop: ShopRow; items: ItemOnHand[]; readAt: Date }> {
  const { shop, readAt } = onlyRow(
    await db
      .select({ shop: shops, readAt: sql`now()::timestamptz(3)`.mapWith(shops.createdAt) })
      .from(shops)
      .where(eq(shops.id, shopId)),
  );
  const all: ItemOnHand[] = [];
  for (;;) {
    const rows = await db
      .select({ item: STORED_COLUMNS, gone: unitsWhere(TAKEN.gone) })
      .from(items)
      .innerJoin(shops, IS_CURRENT)
      .where(and(eq(items.shopId, shopId), gt(items.key, all.at(-1)?.item.key ?? '')))
      .orderBy(items.key)
      .limit(ROWS_A_READ);
    for (const { item, gone } of rows)
      all.push({ item, onHand: stockOf(item.countedStock, { reserved: 0, committed: 0, gone }).onHand });
    if (rows.length < ROWS_A_READ) return { shop, items: all, readAt };
    await letOthersRun();
  }
}

/** The shop's items that have this SKU or, with none, this title; and any that uses the key. */
export async function findNamesakes(
  db: Db,
  shopId: string,
  { key, sku, title }: Pick<ItemRow, 'key' | 'sku' | 'title'>,
): Promise<ItemRow[]> {
  const isNamesake = or(
    eq(items.key, key),
    eq(items.stockKey, key),
    sku === null ? sql`lower(${items.title}) = lower(${title})` : sql`lower(${items.sku}) = lower(${sku})`,
  );
  const rows = await db
    .select({ item: allButSearch })
    .from(items)
    .innerJoin(shops, IS_CURRENT)
    .where(and(eq(items.shopId, shopId), isNamesake));
  return rows.map(({ item }) => item);
}

export async function insertItem(db: Db, item: ItemRow): Promise<void> {
  await db.insert(items).values(item);
}

export async function deleteItem(db: Db, id: string): Promise<void> {
  await db.delete(items).where(eq(items.id, id));
}

export async function updateItem(db: Db, item: ItemRow): Promise<void> {
  await db
    .update(items)
    .set(item)
    .where(and(eq(items.id, item.id), eq(items.fromVersion, item.fromVersion)));
}

export async function recountStock(
  db: Db,
  { shopId, stockKey }: ItemRow,
  countedStock: number | null,
): Promise<void> {
  await db
    .update(items)
    .set({ countedStock, countedAt: sql`now()` })
    .where(and(eq(items.shopId, shopId), eq(items.stockKey, stockKey)));
}
