import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';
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

/**
 * For the commonest queries, which Drizzle takes longer to build than the database takes to run. Their values come
 * by `sql.placeholder`. A connection's transactions share its session, and so its queries.
 */
export function builtOnce<Query>(build: (db: Db) => { prepare(name: string): Query }): (db: Db) => Query {
  const built = new WeakMap<object, Query>();
  return (db) => {
    // The connection gives it its name.
    const query = built.get(db._.session) ?? build(db).prepare('');
    built.set(db._.session, query);
    return query;
  };
}

export function onlyRow<Row>([row]: Row[]): Row {
  if (row === undefined) throw new Error('The query returned no row');
  return row;
}

/** One trip for several writes and calls. They run in no set order, and none sees what another has written. */
export async function writeTogether(db: Db, writes: SQLWrapper[], calls: SQL[]): Promise<void> {
  const named = writes.map((write, index) => sql`${sql.raw(`write_${index}`)} as (${write.getSQL()})`);
  await db.execute(sql`with ${sql.join(named, sql`, `)} select ${sql.join(calls, sql`, `)}`);
}
