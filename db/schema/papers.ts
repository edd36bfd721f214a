import { integer, jsonb, pgTable, primaryKey, text, unique, uuid } from 'drizzle-orm/pg-core';
import type { Paper } from '../../shared/papers/paper.ts';
import { deals } from './deals.ts';

/** Invoices and credit notes. A row holds all that is printed, and never changes. */
export const papers = pgTable(
  'papers',
  {
    dealId: uuid()
      .notNull()
      .references(() => deals.id),
    /** Among its deal's papers, from 1. */
    position: integer().notNull(),
    gstin: text().notNull(),
    series: text().notNull(),
    /** Within its series, from 1 and with no gaps. */
    serial: integer().notNull(),
    paper: jsonb().$type<Paper>().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.dealId, table.position] }),
    unique().on(table.gstin, table.series, table.serial),
  ],
);
