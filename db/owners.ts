import { eq } from 'drizzle-orm';
import type { Db } from './database.ts';
import { negotiations } from './schema/negotiations.ts';

/** Gives a guest's records to the account they signed up or in as. No workflow holds a user's id, so deals carry on. */
export async function transferOwnership(db: Db, guestId: string, accountId: string): Promise<void> {
  await db.transaction(async (tx) => {
    await tx.update(negotiations).set({ ownerId: accountId }).where(eq(negotiations.ownerId, guestId));
  });
}
