import { and, eq, inArray, or, sql, type SQL } from 'drizzle-orm';
import { EARNING_KINDS } from '../../shared/ledger/postings.ts';
import type { Paise } from '../../shared/money.ts';
import { onlyRow, type Db } from '../database.ts';
import { selectDeals, type StoredDeal } from '../deals/read.ts';
import { users } from '../schema/auth.ts';
import { dealEvents, deals, payments } from '../schema/deals.ts';
import { ledger } from '../schema/ledger.ts';

export async function dealsNeedingPerson(
  db: Db,
  limit: number,
): Promise<{ found: StoredDeal[]; total: number }> {
  const isInNeed = eq(deals.needsPerson, true);
  const soonest = db
    .select({ id: deals.id })
    .from(deals)
    .where(isInNeed)
    .orderBy(deals.dueAt, deals.createdAt)
    .limit(limit);
  return {
    found: await selectDeals(db, inArray(deals.id, soonest)),
    total: await db.$count(deals, isInNeed),
  };
}

/** By its id or the first eight characters of that, a party's email, or any id that a provider gave it. */
function matching(text: string): SQL | undefined {
  const lower = text.toLowerCase();
  if (text.includes('@')) {
    const person = sql`(select id from ${users} where email = ${lower})`;
    return or(eq(deals.buyerId, person), eq(deals.sellerId, person));
  }
  const digits = lower.replaceAll('-', '');
  const hasId = /^[\da-f]{8,32}$/.test(digits)
    ? sql`${deals.id} between ${digits.padEnd(32, '0')}::uuid and ${digits.padEnd(32, 'f')}::uuid`
    : undefined;
  return or(
    hasId,
    eq(deals.orderId, text),
    eq(deals.linkId, text),
    sql`${deals.id} in (select deal_id from ${payments} where id = ${text})`,
    sql`${deals.id} in (select deal_id from ${dealEvents} where event ->> 'awb' = ${text.toUpperCase()} or event ->> 'awb' = ${text})`,
  );
}

/** With nothing to look for, the latest. */
export function findCases(db: Db, text: string, limit: number): Promise<StoredDeal[]> {
  return selectDeals(db, text === '' ? undefined : matching(text), limit);
}

export async function emailsOf(db: Db, userIds: (string | null)[]): Promise<Map<string | null, string>> {
  const rows = await db
    .select({ id: users.id, email: users.email })
    .from(users)
    .where(
      and(
        inArray(
          users.id,
          userIds.filter((id) => id !== null),
        ),
        sql`${users.isAnonymous} is not true`,
      ),
    );
  return new Map(rows.map(({ id, email }) => [id, email]));
}

export function ledgerOf(db: Db, dealId: string): Promise<(typeof ledger.$inferSelect)[]> {
  return db
    .select()
    .from(ledger)
    .where(eq(ledger.dealId, dealId))
    .orderBy(ledger.seq, ledger.kind, sql`amount_paise desc`);
}

export async function siteTotals(db: Db): Promise<Record<'sales' | 'held' | 'commission', Paise>> {
  const credited = (...conditions: SQL[]): SQL<Paise> =>
    sql`coalesce(-sum(${ledger.amountPaise}) filter (where ${and(...conditions)}), 0)`.mapWith(Number);
  const toSellers = eq(ledger.account, 'seller');
  const rows = await db
    .select({
      sales: credited(toSellers, inArray(ledger.kind, ['sale', 'refund', 'chargeback'])),
      held: credited(
        toSellers,
        inArray(ledger.kind, EARNING_KINDS),
        inArray(deals.payoutStatus, ['WAITING_FOR_ACCOUNT', 'HELD', 'FROZEN']),
      ),
      commission: credited(eq(ledger.account, 'commission')),
    })
    .from(ledger)
    .innerJoin(deals, eq(deals.id, ledger.dealId));
  return onlyRow(rows);
}
