import { eq } from 'drizzle-orm';
import type { Db } from './database.ts';
import { profiles } from './schema/listings.ts';

type Profile = Omit<typeof profiles.$inferSelect, 'ownerId'>;

export async function readProfile(db: Db, ownerId: string): Promise<Profile> {
  const [profile] = await db.select().from(profiles).where(eq(profiles.ownerId, ownerId));
  return profile ?? { name: '', city: '', pickupAddress: null };
}

export async function saveProfile(db: Db, ownerId: string, changes: Partial<Profile>): Promise<void> {
  await db
    .insert(profiles)
    .values({ ownerId, ...changes })
    .onConflictDoUpdate({ target: profiles.ownerId, set: changes });
}
