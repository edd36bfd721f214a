import { and, eq, isNotNull, sql } from 'drizzle-orm';
import type { Db } from './database.ts';
import { announceChange } from './events.ts';
import { courierLogins, labels } from './schema/courier.ts';

/** Only a caller that gets `yours` may try the password, and it then calls `endLogin`. */
export async function beginLogin(
  db: Db,
  fingerprint: string,
  leaseMs: number,
): Promise<'yours' | 'busy' | 'refused'> {
  const leasedUntil = sql`now() + ${leaseMs} * interval '1 millisecond'`;
  const leased = await db
    .insert(courierLogins)
    .values({ fingerprint, leasedUntil })
    .onConflictDoUpdate({
      target: courierLogins.fingerprint,
      set: { leasedUntil },
      setWhere: sql`${courierLogins.refusedAt} is null and ${courierLogins.leasedUntil} < now()`,
    })
    .returning();
  if (leased.length > 0) return 'yours';
  const isRefused = and(eq(courierLogins.fingerprint, fingerprint), isNotNull(courierLogins.refusedAt));
  return (await db.$count(courierLogins, isRefused)) > 0 ? 'refused' : 'busy';
}

export async function endLogin(db: Db, fingerprint: string, wasRefused: boolean): Promise<void> {
  await db
    .update(courierLogins)
    .set(wasRefused ? { refusedAt: sql`now()` } : { leasedUntil: new Date(0) })
    .where(eq(courierLogins.fingerprint, fingerprint));
}

export async function saveLabel(db: Db, dealId: string, awb: string, pdf: Buffer): Promise<void> {
  await db.insert(labels).values({ awb, dealId, pdf }).onConflictDoNothing();
  await announceChange(db, dealId);
}

export async function findLabel(db: Db, dealId: string, awb: string): Promise<Buffer | undefined> {
  const [label] = await db
    .select()
    .from(labels)
    .where(and(eq(labels.awb, awb), eq(labels.dealId, dealId)));
  return label?.pdf;
}
