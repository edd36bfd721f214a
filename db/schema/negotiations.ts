import { sql } from 'drizzle-orm';
import { boolean, index, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import type { Market } from '../../shared/market/types.ts';
import type { NegotiationRequest } from '../../shared/negotiation/schemas.ts';
import { users } from './auth.ts';
import { createdAt } from './columns.ts';

export const negotiations = pgTable(
  'negotiations',
  {
    id: uuid().primaryKey(),
    /** Null when it was made with no sign-in: it then belongs to whoever holds its id. */
    ownerId: text().references(() => users.id),
    /** Kept for real auctions only, whose limits count by it. */
    clientAddress: text(),
    request: jsonb().$type<NegotiationRequest>().notNull(),
    /** From its start until it has a result. */
    isBidding: boolean().notNull().default(false),
    /** Both sides' secrets as they were at the start, kept while rounds wait for a model. */
    market: jsonb().$type<Market>(),
    createdAt: createdAt(),
  },
  (table) => [
    index().on(table.ownerId, table.createdAt, table.id),
    index().on(table.clientAddress, table.createdAt),
    index('negotiations_bidding')
      .on(table.id)
      .where(sql`is_bidding`),
  ],
);
