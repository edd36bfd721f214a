import { desc, sql, type SQL } from 'drizzle-orm';
import type { Query } from '../../shared/search/terms.ts';
import type { Db } from '../database.ts';
import { LISTING_COLUMNS, type ListingRow } from '../listings.ts';
import { ON_SHOW } from '../moderation/bars.ts';
import { listings } from '../schema/listings.ts';
import { needsEveryMatch, takenFor, type Wanted } from './items.ts';

const BOUNDS = { looked: 1_000, taken: 96 };
const ON_SALE = sql`status in ('WAITING_FOR_BUYER', 'NEGOTIATING') and ${ON_SHOW.listing}`;
const PRICE = sql`(draft #>> '{details,asking_price}')::bigint`;

export function matchingListings(query: SQL, limit: number | null): SQL {
  return sql`select id from ${listings} where ${ON_SALE} and listing_terms(draft -> 'details') @@ (select ${query}) limit ${limit}`;
}

/** With no query, from the newest. */
export function findListings(db: Db, query: Query | null, wanted: Wanted): Promise<ListingRow[]> {
  const { min_price = 0, max_price = Number.MAX_SAFE_INTEGER, sort = 'best' } = wanted;
  const most = needsEveryMatch(wanted) ? null : BOUNDS.looked;
  const looked =
    query === null
      ? sql`select id from ${listings} where ${ON_SALE} order by created_at desc limit ${most}`
      : matchingListings(sql`${query}::tsquery`, most);
  const byPrice = { price_asc: [PRICE], price_desc: [desc(PRICE)], best: [], fastest: [] };
  return db
    .select(LISTING_COLUMNS)
    .from(listings)
    .where(sql`id = any(array(${looked})) and ${PRICE} between ${min_price} and ${max_price}`)
    .orderBy(...byPrice[sort], desc(listings.createdAt))
    .limit(takenFor(wanted, BOUNDS.taken));
}
