import { desc, eq, sql } from 'drizzle-orm';
import type { Db } from '../database.ts';
import { olderThan } from '../paging.ts';
import { users } from '../schema/auth.ts';
import { auditLog } from '../schema/operator.ts';

export type AuditRow = typeof auditLog.$inferSelect;

/** One request of one operator. */
export interface Act {
  id: string;
  operatorId: string;
}

/** Call it in the transaction of the action. */
export async function writeAudit(
  tx: Db,
  { operatorId, ...entry }: Act & Pick<AuditRow, 'action' | 'subject' | 'path' | 'reason'>,
): Promise<void> {
  const operator = sql`(select email from ${users} where id = ${operatorId})`;
  await tx
    .insert(auditLog)
    .values({ ...entry, operator })
    .onConflictDoNothing();
}

/** True for a request that is being repeated. */
export async function isAudited(db: Db, actId: string): Promise<boolean> {
  return (await db.$count(auditLog, eq(auditLog.id, actId))) > 0;
}

/** Newest first. */
export function readAuditLog(db: Db, beforeId: string | undefined, limit: number): Promise<AuditRow[]> {
  return db
    .select()
    .from(auditLog)
    .where(olderThan(auditLog, beforeId))
    .orderBy(desc(auditLog.createdAt), desc(auditLog.id))
    .limit(limit);
}
