import { and, eq, isNull, lt, sql } from 'drizzle-orm';
import type { Db } from './database.ts';
import { requests } from './schema/system.ts';

export type RequestRow = typeof requests.$inferSelect;

/** The row, if this call has become the one to work on it: it is new, or was left unanswered. */
export async function leaseRequest(
  db: Db,
  keyHash: string,
  fingerprint: string,
  leaseMs: number,
): Promise<RequestRow | undefined> {
  const leasedUntil = sql`now() + ${leaseMs} * interval '1 millisecond'`;
  const isFree = and(
    isNull(requests.sealedAnswer),
    lt(requests.leasedUntil, sql`now()`),
    eq(requests.fingerprint, fingerprint),
  );
  const [row] = await db
    .insert(requests)
    .values({ keyHash, fingerprint, leasedUntil })
    .onConflictDoUpdate({ target: requests.keyHash, set: { leasedUntil }, setWhere: isFree })
    .returning();
  return row;
}

export async function findRequest(db: Db, keyHash: string): Promise<RequestRow | undefined> {
  const [row] = await db.select().from(requests).where(eq(requests.keyHash, keyHash));
  return row;
}

/** With no answer, the next try takes it up. */
export async function endLease(db: Db, keyHash: string, sealedAnswer: string | null): Promise<void> {
  await db
    .update(requests)
    .set({ sealedAnswer, leasedUntil: new Date(0) })
    .where(and(eq(requests.keyHash, keyHash), isNull(requests.sealedAnswer)));
}

export async function dropOldRequests(db: Db): Promise<void> {
  await db.delete(requests).where(lt(requests.createdAt, sql`now() - interval '1 day'`));
}
