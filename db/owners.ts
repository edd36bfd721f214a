import { eq } from 'drizzle-orm';
import type { Db } from './database.ts';
import { agentKeys } from './schema/auth.ts';
import { deals } from './schema/deals.ts';
import { conversations, listings, photos, profiles } from './schema/listings.ts';
import { negotiations } from './schema/negotiations.ts';
import { notices } from './schema/notices.ts';

/** Gives a guest's records to the account they signed up or in as. No workflow holds a user's id, so deals carry on. */
export async function transferOwnership(db: Db, guestId: string, accountId: string): Promise<void> {
  await db.transaction(async (tx) => {
    await tx.update(negotiations).set({ ownerId: accountId }).where(eq(negotiations.ownerId, guestId));
    await tx.update(agentKeys).set({ ownerId: accountId }).where(eq(agentKeys.ownerId, guestId));
    await tx.update(photos).set({ ownerId: accountId }).where(eq(photos.ownerId, guestId));
    await tx.update(listings).set({ ownerId: accountId }).where(eq(listings.ownerId, guestId));
    await tx.update(conversations).set({ buyerId: accountId }).where(eq(conversations.buyerId, guestId));
    await tx.update(deals).set({ sellerId: accountId }).where(eq(deals.sellerId, guestId));
    await tx.update(deals).set({ buyerId: accountId }).where(eq(deals.buyerId, guestId));
    await tx.update(notices).set({ userId: accountId }).where(eq(notices.userId, guestId));

    // An account that already has a profile keeps its own.
    const [profile] = await tx.delete(profiles).where(eq(profiles.ownerId, guestId)).returning();
    if (profile)
      await tx
        .insert(profiles)
        .values({ ...profile, ownerId: accountId })
        .onConflictDoNothing();
  });
}
