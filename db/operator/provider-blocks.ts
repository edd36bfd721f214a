import { eq, min } from 'drizzle-orm';
import type { Db } from '../database.ts';
import { providerBlocks } from '../schema/operator.ts';
import { tellOperators } from './operators.ts';

export function noteBlock(db: Db, activity: string, message: string): Promise<void> {
  return db.transaction(async (tx) => {
    const isKnown = (await tx.$count(providerBlocks, eq(providerBlocks.message, message))) > 0;
    const [added] = await tx
      .insert(providerBlocks)
      .values({ activity, message })
      .onConflictDoNothing()
      .returning();
    if (added && !isKnown)
      await tellOperators(
        tx,
        { title: 'A provider is refusing us', path: '/operator' },
        `block/${added.createdAt.getTime()}`,
        message,
      );
  });
}

/** With no activity named, all of them. */
export async function clearBlocks(db: Db, activity?: string): Promise<void> {
  await db
    .delete(providerBlocks)
    .where(activity === undefined ? undefined : eq(providerBlocks.activity, activity));
}

export function readBlocks(db: Db): Promise<{ message: string; since: Date | null }[]> {
  return db
    .select({ message: providerBlocks.message, since: min(providerBlocks.createdAt) })
    .from(providerBlocks)
    .groupBy(providerBlocks.message);
}
