import { index, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { createdAt } from './columns.ts';

/** A trigger refuses any change to it. It names no other row, so that it outlasts them all. */
export const auditLog = pgTable(
  'audit_log',
  {
    id: uuid().primaryKey(),
    /** Their email at the time. */
    operator: text().notNull(),
    action: text().notNull(),
    subject: text().notNull(),
    /** The subject's page. */
    path: text(),
    reason: text().notNull(),
    createdAt: createdAt(),
  },
  (table) => [index().on(table.createdAt, table.id)],
);

/** The activities that a provider refuses, for a cause that only the operator can mend. */
export const providerBlocks = pgTable('provider_blocks', {
  activity: text().primaryKey(),
  message: text().notNull(),
  createdAt: createdAt(),
});
