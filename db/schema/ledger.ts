import { sql } from 'drizzle-orm';
import { check, foreignKey, integer, pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import type { Account, Kind } from '../../shared/ledger/postings.ts';
import { instant, paise } from './columns.ts';
import { dealEvents } from './deals.ts';

/**
 * The lines of one event are one entry. Triggers refuse an entry that does not balance, and any change to a line.
 * Debits are positive and credits negative.
 */
export const ledger = pgTable(
  'ledger',
  {
    dealId: uuid().notNull(),
    seq: integer().notNull(),
    kind: text().$type<Kind>().notNull(),
    account: text().$type<Account>().notNull(),
    amountPaise: paise().notNull(),
    at: instant().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.dealId, table.seq, table.kind, table.account] }),
    foreignKey({ columns: [table.dealId, table.seq], foreignColumns: [dealEvents.dealId, dealEvents.seq] }),
    check('some_money', sql`amount_paise <> 0`),
  ],
);
