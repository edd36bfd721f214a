// A seller's earnings, as sums over their account in the ledger.
import { and, desc, eq, inArray, min, sql, type SQL } from 'drizzle-orm';
import type { Pile } from '../shared/earnings/totals.ts';
import type { MonthLine } from '../shared/earnings/write-month.ts';
import { EARNING_KINDS, type Earnings, type Kind } from '../shared/ledger/postings.ts';
import { MIN_PRICE_PAISE, type Paise } from '../shared/money.ts';
import type { Db } from './database.ts';
import { olderThan } from './paging.ts';
import { deals } from './schema/deals.ts';
import { ledger } from './schema/ledger.ts';

export interface DealEarnings extends Pick<Pile, 'payoutStatus' | 'isSettled' | 'netPaise'> {
  id: string;
  title: string;
  amountPaise: Paise;
  firstAt: Date;
}

const EARNING: Kind[] = [...EARNING_KINDS];

const debited = (kinds: Kind[]): SQL =>
  sql`coalesce(sum(${ledger.amountPaise}) filter (where ${inArray(ledger.kind, kinds)}), 0)`;
const credited = (kinds: Kind[]): SQL<Paise> => sql`-${debited(kinds)}`.mapWith(Number);

const INDIAN_MONTH = sql<string>`to_char(${ledger.at} at time zone 'UTC' + interval '330 minutes', 'YYYY-MM')`;
const FIRST_AT = sql`${min(ledger.at)}`.mapWith(ledger.at);
const TITLE = sql<string>`${deals.goods} ->> 'title'`;
const PLACE = { payoutStatus: deals.payoutStatus, isSettled: deals.isSettled };
const OWN_LINES = and(eq(ledger.dealId, deals.id), eq(ledger.account, 'seller'));

export function pilesOf(db: Db, sellerId: string): Promise<Pile[]> {
  const each = db
    .select({
      ...PLACE,
      net: credited(EARNING).as('net'),
      sent: debited(['transfer', 'reversal']).as('sent'),
    })
    .from(deals)
    .innerJoin(ledger, OWN_LINES)
    .where(eq(deals.sellerId, sellerId))
    .groupBy(deals.id)
    .as('each');
  const place = { payoutStatus: each.payoutStatus, isSettled: each.isSettled };
  return db
    .select({
      ...place,
      netPaise: sql`sum(net)`.mapWith(Number),
      transferredPaise: sql`sum(sent)`.mapWith(Number),
      // Razorpay takes back no less than a rupee.
      overpaidPaise:
        sql`coalesce(sum(sent - net) filter (where sent - net >= ${MIN_PRICE_PAISE}), 0)`.mapWith(Number),
    })
    .from(each)
    .groupBy(each.payoutStatus, each.isSettled);
}

export function earningsByDeal(
  db: Db,
  sellerId: string,
  beforeId: string | undefined,
  limit: number,
): Promise<DealEarnings[]> {
  return db
    .select({
      ...PLACE,
      id: deals.id,
      title: TITLE,
      amountPaise: deals.amountPaise,
      firstAt: FIRST_AT,
      netPaise: credited(EARNING),
    })
    .from(deals)
    .innerJoin(ledger, OWN_LINES)
    .where(and(eq(deals.sellerId, sellerId), olderThan(deals, beforeId)))
    .groupBy(deals.createdAt, deals.id)
    .orderBy(desc(deals.createdAt), desc(deals.id))
    .limit(limit);
}

export function earningsByMonth(db: Db, sellerId: string): Promise<{ month: string; netPaise: Paise }[]> {
  return db
    .select({ month: INDIAN_MONTH, netPaise: credited(EARNING) })
    .from(deals)
    .innerJoin(ledger, OWN_LINES)
    .where(and(eq(deals.sellerId, sellerId), inArray(ledger.kind, EARNING)))
    .groupBy(INDIAN_MONTH)
    .orderBy(desc(INDIAN_MONTH));
}

/** An entry counts in the month in which it was made, so a month that is over stays as it was. */
export function linesOfMonth(db: Db, sellerId: string, month: string): Promise<MonthLine[]> {
  const sums = Object.fromEntries(EARNING.map((kind) => [kind, credited([kind])])) as Record<
    keyof Earnings,
    SQL<Paise>
  >;
  return db
    .select({
      id: deals.id,
      title: TITLE,
      sku: sql<string | null>`${deals.goods} ->> 'sku'`,
      quantity: deals.quantity,
      firstAt: FIRST_AT,
      earnings: sums,
    })
    .from(deals)
    .innerJoin(ledger, OWN_LINES)
    .where(and(eq(deals.sellerId, sellerId), inArray(ledger.kind, EARNING), eq(INDIAN_MONTH, month)))
    .groupBy(deals.id)
    .orderBy(FIRST_AT, deals.id);
}
