import { integer, jsonb, pgTable, primaryKey, text, unique, uuid } from 'drizzle-orm/pg-core';
import type { Happening } from '../../shared/events.ts';
import { instant } from './columns.ts';

export const events = pgTable(
  'events',
  {
    streamId: uuid().notNull(),
    seq: integer().notNull(),
    key: text().notNull(),
    event: jsonb().$type<Happening>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.streamId, table.seq] }), unique().on(table.streamId, table.key)],
);

/** Made on first use, so that every process shares them and none has a default. */
export const secrets = pgTable('secrets', {
  name: text().primaryKey(),
  value: text().notNull(),
});

export const counters = pgTable('counters', {
  key: text().primaryKey(),
  count: integer().notNull(),
  resetsAt: instant().notNull(),
});
