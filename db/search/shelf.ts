import { sql } from 'drizzle-orm';
import type { Query } from '../../shared/search/terms.ts';
import type { Db } from '../database.ts';
import { STOCK_LEFT } from '../items.ts';
import { isInRange, offered, priceAtSql, PRODUCT, SKETCH, type Sketch, type Wanted } from './items.ts';

/** One page of a shop's products in order of price, however many it has. Each is its first variant in that order. */
export async function shelf(
  db: Db,
  query: Query,
  wanted: Wanted,
  { start, size }: { start: number; size: number },
): Promise<{ sketches: Sketch[]; total: number }> {
  const order = wanted.sort === 'price_desc' ? sql`price desc, id` : sql`price, id`;
  const isWanted = sql`${isInRange(wanted)} and (counted_stock is null or ${STOCK_LEFT} > 0)`;
  const products = sql`select distinct on (product) ${PRODUCT} as product, id, from_version, ${priceAtSql(wanted.nowMs)} as price
    from (${offered(sql`${query}::tsquery`, null, { where: isWanted, looked: null })}) items order by product, ${order}`;
  const rows = await db.select({ ...SKETCH, total: sql<number>`total` }).from(
    sql`(select id, from_version, price, count(*) over ()::int as total from (${products}) products
        order by ${order} limit ${size} offset ${start}) page
      join items using (id, from_version), lateral (select settings from shops where id = items.shop_id) shop
      order by ${order}`,
  );
  return { sketches: rows, total: rows[0]?.total ?? 0 };
}
