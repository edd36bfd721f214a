import { lt, sql } from 'drizzle-orm';
import { onlyRow, type Db } from './database.ts';
import { counters } from './schema/system.ts';

/** Adds to a count that starts again every `windowMs`. Limits keep their counts here, so all processes share them. */
export async function addToCounter(
  db: Db,
  key: string,
  amount: number,
  windowMs: number,
): Promise<{ count: number; resetsAt: Date }> {
  const isCurrent = sql`${counters.resetsAt} > now()`;
  const rows = await db
    .insert(counters)
    .values({ key, count: amount, resetsAt: sql`now() + ${windowMs} * interval '1 millisecond'` })
    .onConflictDoUpdate({
      target: counters.key,
      set: {
        count: sql`excluded.count + case when ${isCurrent} then ${counters.count} else 0 end`,
        resetsAt: sql`case when ${isCurrent} then ${counters.resetsAt} else excluded.resets_at end`,
      },
    })
    .returning();
  return onlyRow(rows);
}

export async function dropStaleCounters(db: Db): Promise<void> {
  await db.delete(counters).where(lt(counters.resetsAt, sql`now()`));
}
