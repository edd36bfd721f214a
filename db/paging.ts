import { sql, type SQL } from 'drizzle-orm';
import type { PgTable } from 'drizzle-orm/pg-core';

/** Rows that come after `beforeId` when the newest are first. It walks an index, so a late page costs no more. */
export function olderThan(table: PgTable, beforeId: string | undefined): SQL | undefined {
  if (beforeId === undefined) return undefined;
  return sql`(created_at, id) < (select created_at, id from ${table} where id = ${beforeId})`;
}
