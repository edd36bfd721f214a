// Reads a bounded number of rows whatever is asked, since on the embedded database every other read waits meanwhile.
import { and, desc, eq, gt, ne, or, sql, type SQL } from 'drizzle-orm';
import type { Sale } from '../../shared/catalog/types.ts';
import type { Paise } from '../../shared/money.ts';
import type { SearchQuery } from '../../shared/search/schemas.ts';
import { allOf, DESCRIBED_LENGTH, labelled, type Query } from '../../shared/search/terms.ts';
import type { Looks } from '../../shared/shop/looks.ts';
import type { Db } from '../database.ts';
import { STOCK_LEFT } from '../items.ts';
import { ON_SHOW } from '../moderation/bars.ts';
import { items, shops } from '../schema/shops.ts';

/** Rows looked at; of them, rows on sale and in the price range; of them, rows handed over. */
const BOUNDS = { looked: 10_000, weighed: 1_000, taken: 240, takenLater: 48, rounds: 3 };
const BROWSED_SHOPS = 24;
const SKIPPED_SHOPS = 50;

/** Enough of an item to rank it by. It has no floor and no cost. */
export interface Sketch {
  id: string;
  shopId: string;
  title: string;
  sku: string | null;
  description: string;
  looks: Partial<Looks> | null;
  regularPricePaise: Paise;
  sale: Sale | null;
  stock: number | null;
  deliveryDays: number;
}

export interface Wanted extends Partial<Pick<SearchQuery, 'min_price' | 'max_price' | 'sort'>> {
  unitBudgetPaise?: Paise;
}

/** The query is a subquery so that the planner, which cannot then judge it common, always takes the index. */
export function matching(query: SQL, limit: number): SQL {
  return sql`select * from ${items} where search @@ (select ${query}) limit ${limit}`;
}

/** What a buyer may be shown, though it may be sold out. */
export function offered(query: SQL, limit: number, where: SQL = sql`true`): SQL {
  return sql`select items.*, shop.settings from (${matching(query, BOUNDS.looked)}) items,
    lateral (select version, is_paused, settings from ${shops} where id = items.shop_id and ${ON_SHOW.shop} limit 1) shop
    where from_version <= version and coalesce(to_version > version, true)
      and not is_paused and is_listed and not is_hidden_by_hand and ${ON_SHOW.item} and ${where} limit ${limit}`;
}

export const SKETCH = {
  id: sql<string>`id`,
  shopId: sql<string>`shop_id`,
  title: sql<string>`title`,
  sku: sql<string | null>`sku`,
  description: sql<string>`left(description, ${DESCRIBED_LENGTH})`,
  looks: sql<Partial<Looks> | null>`looks - 'image_url'`,
  regularPricePaise: sql`regular_price_paise`.mapWith(Number),
  sale: sql<Sale | null>`sale`,
  // Wrapped, or a selection would strip its columns of their tables' names.
  stock: sql<number | null>`${STOCK_LEFT}`,
  deliveryDays: sql<number>`(select min((each ->> 'days')::int) from jsonb_array_elements(settings -> 'delivery_options') each)`,
};

const LOWEST_PRICE = sql`coalesce((sale ->> 'pricePaise')::bigint, regular_price_paise)`;

function preference({ sort, unitBudgetPaise }: Wanted): SQL {
  if (sort === 'price_asc') return LOWEST_PRICE;
  if (sort === 'price_desc') return sql`regular_price_paise desc`;
  return sql`${LOWEST_PRICE} > ${unitBudgetPaise ?? null}::bigint, octet_length(title)`;
}

/** Shops take turns, and so do a shop's products before their further variants. */
function oneRound(
  db: Db,
  query: Query,
  wanted: Wanted,
  limit: number,
): Promise<(Sketch & { weighed: number; ofShop: number })[]> {
  const { min_price = 0, max_price = Number.MAX_SAFE_INTEGER } = wanted;
  const isInRange = sql`regular_price_paise >= ${min_price} and ${LOWEST_PRICE} <= ${max_price}`;
  const order = sql`counted_stock is not distinct from 0, ${preference(wanted)}, id`;
  const weighed = sql`select id, shop_id, title, sku, description, looks, regular_price_paise, sale, stock_key, counted_stock,
      counted_at, settings, row_number() over (partition by shop_id, coalesce(looks ->> 'product_title', id::text) collate "C" order by ${order}) as variant
    from (${offered(sql`${query}::tsquery`, BOUNDS.weighed, isInRange)}) items`;
  return db.select({ ...SKETCH, weighed: sql<number>`weighed`, ofShop: sql<number>`of_shop` }).from(
    sql`(select *, count(*) over ()::int as weighed, count(*) over (partition by shop_id)::int as of_shop
      from (${weighed}) items
      order by row_number() over (partition by shop_id order by variant, ${order}), id limit ${limit}) items`,
  );
}

export const notFrom = (shopIds: string[]): Query[] => shopIds.map((id) => `!${labelled('shop', id)}`);

/** When a few large shops fill a round, the next is without them, so that they cannot crowd out their rivals. */
export async function sketchItems(db: Db, query: Query, wanted: Wanted): Promise<Sketch[]> {
  const found: Sketch[] = [];
  const crowding: string[] = [];
  for (let round = 0; round < BOUNDS.rounds; round++) {
    const limit = round === 0 ? BOUNDS.taken : BOUNDS.takenLater;
    const rows = await oneRound(db, allOf([query, ...notFrom(crowding)]), wanted, limit);
    found.push(...rows);
    const large = rows.filter(({ weighed, ofShop }) => weighed === BOUNDS.weighed && ofShop >= weighed / 4);
    if (large.length === 0) break;
    crowding.push(...large.map(({ shopId }) => shopId));
  }
  return found.filter(({ stock }) => stock === null || stock > 0);
}

/** The viewer's own, and paused or barred ones whose imported rows could use up a search's bounds. */
export async function shopsToSkip(db: Db, viewerId: string | null): Promise<string[]> {
  const isOwn = eq(shops.ownerId, viewerId ?? '');
  const rows = await db
    .select({ id: shops.id })
    .from(shops)
    .where(or(isOwn, and(sql`(is_paused or not ${ON_SHOW.shop})`, gt(shops.version, 0))))
    .orderBy(desc(isOwn))
    .limit(SKIPPED_SHOPS);
  return rows.map(({ id }) => id);
}

export async function newestShops(db: Db, viewerId: string | null): Promise<string[]> {
  const rows = await db
    .select({ id: shops.id })
    .from(shops)
    .where(
      and(
        eq(shops.isPaused, false),
        ON_SHOW.shop,
        sql`exists (select from ${items} where shop_id = ${shops}.id)`,
        ne(shops.ownerId, viewerId ?? ''),
      ),
    )
    .orderBy(desc(shops.createdAt))
    .limit(BROWSED_SHOPS);
  return rows.map(({ id }) => id);
}
