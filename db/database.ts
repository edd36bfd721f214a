import { getTableColumns, sql, type SQL } from 'drizzle-orm';
import type { PgDatabase, PgQueryResultHKT, PgTable } from 'drizzle-orm/pg-core';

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

interface Prepared<Result> {
  execute(values: Record<string, unknown>): Promise<Result>;
}

/** A placeholder for each of a row's values. */
export type Slots<Row> = { [Key in keyof Row]: SQL };

function slotsFor<Row>(table: PgTable, keys: string[]): Slots<Row> {
  const columns = getTableColumns(table);
  const slots = keys.map((key) => {
    // Drizzle would store a placeholder's null as JSON, and fail on it as a time.
    const mapToDriverValue = (value: unknown): unknown =>
      value === null ? null : columns[key]?.mapToDriverValue(value);
    return [key, sql`${sql.param(sql.placeholder(key), { mapToDriverValue })}`];
  });
  return Object.fromEntries(slots) as Slots<Row>;
}

/** The same for a write, built once for each set of columns that it is given. `more` fills its other placeholders. */
export function builtOnceToWrite<Row extends object, Result>(
  table: PgTable,
  build: (db: Db, row: Slots<Row>) => { prepare(name: string): Prepared<Result> },
): (db: Db, row: Row, more?: Record<string, unknown>) => Promise<Result> {
  const byColumns = new Map<string, (db: Db) => Prepared<Result>>();
  return (db, row, more) => {
    const keys = Object.entries(row).flatMap(([key, value]) => (value === undefined ? [] : key));
    const query = byColumns.get(keys.join()) ?? builtOnce((each) => build(each, slotsFor<Row>(table, keys)));
    byColumns.set(keys.join(), query);
    return query(db).execute({ ...row, ...more });
  };
}

export function onlyRow<Row>([row]: Row[]): Row {
  if (row === undefined) throw new Error('The query returned no row');
  return row;
}
