import { and, eq, gte, ne, sql, type SQL } from 'drizzle-orm';
import type { DayOfAuctions } from '../shared/shop/figures.ts';
import type { Db } from './database.ts';
import { deals } from './schema/deals.ts';
import { ledger } from './schema/ledger.ts';
import { auctionResults } from './schema/shops.ts';

const rupeesOf = (field: string): SQL =>
  sql`(${auctionResults.result} ->> ${sql.raw(`'${field}'`)})::numeric`;
const isResult = (result: string): SQL => sql`${auctionResults.result} ->> 'result' = ${result}`;
const count = (where: SQL): SQL<number> => sql`count(*) filter (where ${where})`.mapWith(Number);
const sum = (value: SQL, where: SQL): SQL<number> =>
  sql`coalesce(sum(${value}) filter (where ${where}), 0)`.mapWith(Number);

/** A shop's auctions added up by Indian day, so that the work does not leave the database. */
export function daysOfAuctions(db: Db, shopId: string, since: Date): Promise<DayOfAuctions[]> {
  const date = sql<string>`to_char(${auctionResults.createdAt} at time zone 'UTC' + interval '330 minutes', 'YYYY-MM-DD')`;
  const [ours, winning, list] = [rupeesOf('your_price'), rupeesOf('winning_price'), rupeesOf('list_price')];
  const kept = sql`(select -sum(amount_paise) from ${ledger} where deal_id = ${deals.id} and account = 'seller' and kind in ('sale', 'refund', 'chargeback'))`;
  const isSale = sql`${kept} > 0`;
  const wasDearer = sql`${isResult('lost')} and ${ours} > ${winning}`;
  return db
    .select({
      date,
      auctions: count(sql`true`),
      wins: count(isResult('won')),
      sales: count(isSale),
      revenuePaise: sum(kept, isSale),
      discounts: sum(sql`1 - ${ours} / ${list}`, isSale),
      losses: count(isResult('lost')),
      lossesOnPrice: count(wasDearer),
      gaps: sum(sql`${ours} / ${winning} - 1`, wasDearer),
    })
    .from(auctionResults)
    .leftJoin(
      deals,
      and(
        eq(deals.negotiationId, auctionResults.negotiationId),
        isResult('won'),
        ne(deals.status, 'DECLINED'),
      ),
    )
    .where(and(eq(auctionResults.shopId, shopId), gte(auctionResults.createdAt, since)))
    .groupBy(date);
}
