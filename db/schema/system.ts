import { boolean, index, integer, jsonb, pgTable, primaryKey, text, unique, uuid } from 'drizzle-orm/pg-core';
import type { Happening } from '../../shared/events.ts';
import { createdAt, instant } from './columns.ts';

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

/** Unlogged (see the migration): a request does not wait for the disk to count it, and a crash forgets the counts. */
export const counters = pgTable('counters', {
  key: text().primaryKey(),
  count: integer().notNull(),
  resetsAt: instant().notNull(),
});

/** One row for each Idempotency-Key in use. Neither the key nor the answer can be read without the key itself. */
export const requests = pgTable(
  'requests',
  {
    keyHash: text().primaryKey(),
    /** Names whatever the request makes, so that a second try after a crash makes nothing more. */
    id: uuid().notNull().defaultRandom(),
    fingerprint: text().notNull(),
    /** Until then one process is working on it. */
    leasedUntil: instant().notNull(),
    sealedAnswer: text(),
    createdAt: createdAt(),
  },
  (table) => [index().on(table.createdAt)],
);

/** Its one row is written when a site first starts with a live key, and stays for good. */
export const liveSince = pgTable('live_since', {
  isLive: boolean().primaryKey().default(true),
  createdAt: createdAt(),
});
