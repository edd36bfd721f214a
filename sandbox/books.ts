import { randomInt } from 'node:crypto';
import { and, desc, eq, gte, lte, sql } from 'drizzle-orm';
import type { Db } from '../db/database.ts';
import { sandboxRecords } from '../db/schema/sandbox.ts';

export interface Filter {
  reference?: string | undefined;
  fromSeconds?: number | undefined;
  toSeconds?: number | undefined;
  count?: number;
  skip?: number;
  isOldestFirst?: boolean;
}

export function nowSeconds(): number {
  return Math.floor(Date.now() / 1000);
}

export function randomCode(alphabet: string, length: number): string {
  return Array.from({ length }, () => alphabet[randomInt(alphabet.length)]).join('');
}

/** One kind of record in a stand-in's books. They are in the database, so they outlive the process. */
export class Book<Entry extends { id: string }> {
  constructor(
    private readonly kind: string,
    private readonly referenceOf: (entry: Entry) => string | null = () => null,
  ) {}

  async save(db: Db, entry: Entry): Promise<Entry> {
    const changing = { body: entry, reference: this.referenceOf(entry) };
    await db
      .insert(sandboxRecords)
      .values({ id: entry.id, kind: this.kind, createdAtSeconds: nowSeconds(), ...changing })
      .onConflictDoUpdate({ target: sandboxRecords.id, set: changing });
    return entry;
  }

  async find(db: Db, id: string): Promise<Entry | undefined> {
    const [row] = await db
      .select({ entry: sql<Entry>`body` })
      .from(sandboxRecords)
      .where(and(eq(sandboxRecords.kind, this.kind), eq(sandboxRecords.id, id)));
    return row?.entry;
  }

  async list(
    db: Db,
    { reference, fromSeconds, toSeconds, count = 100, skip = 0, isOldestFirst }: Filter,
  ): Promise<Entry[]> {
    const rows = await db
      .select({ entry: sql<Entry>`body` })
      .from(sandboxRecords)
      .where(
        and(
          eq(sandboxRecords.kind, this.kind),
          reference === undefined ? undefined : eq(sandboxRecords.reference, reference),
          fromSeconds === undefined ? undefined : gte(sandboxRecords.createdAtSeconds, fromSeconds),
          toSeconds === undefined ? undefined : lte(sandboxRecords.createdAtSeconds, toSeconds),
        ),
      )
      .orderBy(isOldestFirst ? sandboxRecords.position : desc(sandboxRecords.position))
      .limit(count)
      .offset(skip);
    return rows.map((row) => row.entry);
  }
}

/** Writers take turns across all processes. A stand-in needs to be right more than it needs to be fast. */
export function inTurn<Result>(db: Db, work: (tx: Db) => Promise<Result>): Promise<Result> {
  return db.transaction(async (tx) => {
    await tx.execute(sql`select pg_advisory_xact_lock(hashtext('underbid sandbox'))`);
    return work(tx);
  });
}
