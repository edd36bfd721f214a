import { and, eq, gte, inArray, sql } from 'drizzle-orm';
import type { Deal } from '../shared/deal/deal.ts';
import type { Line } from '../shared/ledger/postings.ts';
import type { Paise } from '../shared/money.ts';
import { onlyRow, type Db } from './database.ts';
import { deals } from './schema/deals.ts';
import { ledger } from './schema/ledger.ts';

/** Writes the entry of the deal's latest event, if it has one. */
export async function enter(tx: Db, { id: dealId, seq }: Deal, at: string, lines: Line[]): Promise<void> {
  const rows = lines.map((line) => ({ ...line, dealId, seq, at: new Date(at) }));
  if (rows.length > 0) await tx.insert(ledger).values(rows);
}

/** A seller's sales less what was given back. */
export async function soldSince(db: Db, sellerId: string, since: Date): Promise<Paise> {
  const rows = await db
    .select({ paise: sql`coalesce(-sum(${ledger.amountPaise}), 0)`.mapWith(Number) })
    .from(ledger)
    .innerJoin(deals, eq(deals.id, ledger.dealId))
    .where(
      and(
        eq(deals.sellerId, sellerId),
        eq(ledger.account, 'seller'),
        inArray(ledger.kind, ['sale', 'refund', 'chargeback']),
        gte(ledger.at, since),
      ),
    );
  return onlyRow(rows).paise;
}
