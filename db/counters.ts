import { lt, sql } from 'drizzle-orm';
import { builtOnce, type Db } from './database.ts';
import { counters } from './schema/system.ts';

const adding = builtOnce((db) => {
  const isCurrent = sql`${counters.resetsAt} > now()`;
  const resetsAt = sql`now() + ${sql.placeholder('windowMs')} * interval '1 millisecond'`;
  return db
    .insert(counters)
    .select(
      sql`select unnest(${sql.placeholder('keys')}::text[]), ${sql.placeholder('amount')}::integer, ${resetsAt}`,
    )
    .onConflictDoUpdate({
      target: counters.key,
      set: {
        count: sql`greatest(0, excluded.count + case when ${isCurrent} then ${counters.count} else 0 end)`,
        resetsAt: sql`case when ${isCurrent} then ${counters.resetsAt} else excluded.resets_at end`,
      },
    })
    .returning({
      key: counters.key,
      count: counters.count,
      leftMs: sql`extract(epoch from ${counters.resetsAt} - now()) * 1000`.mapWith(Number),
    });
});

/** Adds to counts that start again every `windowMs`. Limits keep their counts here, so all processes share them. */
export function addToCounters(
  db: Db,
  keys: string[],
  amount: number,
  windowMs: number,
): Promise<{ key: string; count: number; leftMs: number }[]> {
  // In one order, or two requests could each wait for a row that the other has.
  return adding(db).execute({ keys: keys.toSorted(), amount, windowMs });
}

export async function dropStaleCounters(db: Db): Promise<void> {
  await db.delete(counters).where(lt(counters.resetsAt, sql`now()`));
}
