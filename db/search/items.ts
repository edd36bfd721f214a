// Reads a bounded number of rows, since on the embedded database every other read waits meanwhile.
// Only a sort or a range of prices, which cannot be true otherwise, looks at every match.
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
import { givingWay } from './give-way.ts';

/** Rows looked at; of them, rows on sale and in the price range; of them, rows handed over. */
const BOUNDS = { looked: 10_000, weighed: 1_000, taken: 240, takenLater: 48, deepest: 2_500, rounds: 3 };
const BROWSED_SHOPS = 24;
const SKIPPED_SHOPS = 50;
const DELIVERY_DAYS = sql`(select min((each ->> 'days')::int) from jsonb_array_elements(settings -> 'delivery_options') each)`;
export const PRODUCT = sql`coalesce(looks ->> 'product_title', id::text) collate "C"`;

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
  /** How many results the pages up to the asked one hold. */
  depth?: number;
  nowMs: number;
}

export const isSorted = ({ sort = 'best' }: Wanted): boolean => sort !== 'best';
export const needsEveryMatch = (wanted: Wanted): boolean =>
  isSorted(wanted) || wanted.min_price !== undefined || wanted.max_price !== undefined;

/** A sorted search reads much further once its pages reach the end of the `usual` rows. */
export const takenFor = (wanted: Wanted, usual: number): number =>
  isSorted(wanted) && (wanted.depth ?? 0) > usual * 0.9 ? BOUNDS.deepest : usual;

/** The query is a subquery so that the planner, which cannot then judge it common, always takes the index. */
export function matching(query: SQL, limit: number | null): SQL {
  return sql`select * from ${items} where search @@ (select ${query}) limit ${limit}`;
}

/** What a buyer may be shown, though it may be sold out. */
export function offered(
  query: SQL,
  limit: number | null,
  {
    where = sql`true`,
    order,
    looked = BOUNDS.looked,
  }: { where?: SQL; order?: SQL; looked?: number | null } = {},
): SQL {
  return sql`select items.*, shop.settings, shop.days from (${matching(query, looked)}) items,
    lateral (select version, is_paused, settings, ${DELIVERY_DAYS} as days
      from ${shops} where id = items.shop_id and ${ON_SHOW.shop} limit 1) shop
    where from_version <= version and coalesce(to_version > version, true)
      and not is_paused and is_listed and not is_hidden_by_hand and ${ON_SHOW.item} and ${where}
    ${order && sql`order by ${order}`} limit ${limit}`;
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
  deliveryDays: sql<number>`${DELIVERY_DAYS}`,
};

/** As `priceAt`. Its dates are ISO text, which sorts as time does. */
export function priceAtSql(nowMs: number): SQL {
  const now = sql`${new Date(nowMs).toISOString()}::text collate "C"`;
  return sql`(case when sale ->> 'startsAt' > ${now} or sale ->> 'endsAt' < ${now}
    then regular_price_paise else coalesce((sale ->> 'pricePaise')::bigint, regular_price_paise) end)`;
}

export function isInRange({ min_price = 0, max_price = Number.MAX_SAFE_INTEGER, nowMs }: Wanted): SQL {
  return sql`${priceAtSql(nowMs)} between ${min_price} and ${max_price}`;
}

function preference({ sort = 'best', unitBudgetPaise, nowMs }: Wanted): SQL {
  const price = priceAtSql(nowMs);
  return {
    price_asc: price,
    price_desc: sql`${price} desc`,
    fastest: sql`days, octet_length(title)`,
    best: sql`${price} > ${unitBudgetPaise ?? null}::bigint, octet_length(title)`,
  }[sort];
}

/** Products come before their further variants. Unless it is sorted, shops take turns. */
function oneRound(
  db: Db,
  query: Query,
  wanted: Wanted,
  limit: number,
): Promise<(Sketch & { weighed: number; ofShop: number })[]> {
  const order = sql`counted_stock is not distinct from 0, ${preference(wanted)}, id`;
  const among = offered(sql`${query}::tsquery`, Math.max(limit, BOUNDS.weighed), {
    where: isInRange(wanted),
    ...(needsEveryMatch(wanted) && { looked: null }),
    ...(isSorted(wanted) && { order }),
  });
  const weighed = sql`select id, shop_id, title, sku, description, looks, regular_price_paise, sale, stock_key, counted_stock,
      counted_at, settings, days, row_number() over (partition by shop_id, ${PRODUCT} order by ${order}) as variant
    from (${among}) items`;
  const turn = isSorted(wanted)
    ? sql`variant, ${order}`
    : sql`row_number() over (partition by shop_id order by variant, ${order}), id`;
  return db.select({ ...SKETCH, weighed: sql<number>`weighed`, ofShop: sql<number>`of_shop` }).from(
    sql`(select *, count(*) over ()::int as weighed, count(*) over (partition by shop_id)::int as of_shop
      from (${weighed}) items order by ${turn} limit ${limit}) items`,
  );
}

export const notFrom = (shopIds: string[]): Query[] => shopIds.map((id) => `!${labelled('shop', id)}`);

/** When a few large shops fill a round, the next is without them, so that they cannot crowd out their rivals. */
export async function sketchItems(db: Db, query: Query, wanted: Wanted): Promise<Sketch[]> {
  const found: Sketch[] = [];
  const crowding: string[] = [];
  for (let round = 0; round < BOUNDS.rounds; round++) {
    const limit = round === 0 ? takenFor(wanted, BOUNDS.taken) : BOUNDS.takenLater;
    const rows = await givingWay(oneRound(db, allOf([query, ...notFrom(crowding)]), wanted, limit));
    found.push(...rows);
    const large = rows.filter(({ weighed, ofShop }) => weighed === BOUNDS.weighed && ofShop >= weighed / 4);
    if (large.length === 0 || isSorted(wanted)) break;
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

/** One of its first goods' pictures. It reads too few rows to need a turn among the searches. */
export async function pictureOfShop(db: Db, shopId: string): Promise<string | null> {
  const picture = sql<string>`looks ->> 'image_url'`;
  const bounds = { where: sql`${picture} is not null`, looked: BOUNDS.taken };
  const [row] = await db
    .select({ picture })
    .from(sql`(${offered(sql`${labelled('shop', shopId)}::tsquery`, 1, bounds)}) items`);
  return row?.picture ?? null;
}
