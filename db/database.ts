import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';

/** A connection pool or a transaction. */
export type Db = PgDatabase<PgQueryResultHKT>;

export const CHANGES_CHANNEL = 'underbid_changes';

/** Called with the id of what changed, or with null when changes may have been missed. */
export type ChangeListener = (id: string | null) => void;

export interface Database {
  db: Db;
  /** Few enough to leave room for other queries. */
  searchesAtOnce: number;
  /** On the disk that holds it. */
  freeBytes: () => Promise<number>;
  migrate(migrationsFolder: string): Promise<void>;
  listen(listener: ChangeListener): Promise<void>;
  close(): Promise<void>;
}

export function onlyRow<Row>([row]: Row[]): Row {
  if (row === undefined) throw new Error('The query returned no row');
  return row;
}
