import { eq, sql } from 'drizzle-orm';
import type { Address } from '../shared/address.ts';
import type { Db } from './database.ts';
import { profiles } from './schema/listings.ts';

type Profile = Omit<typeof profiles.$inferSelect, 'ownerId'>;

export async function readProfile(db: Db, ownerId: string): Promise<Profile> {
  const [profile] = await db.select().from(profiles).where(eq(profiles.ownerId, ownerId));
  return profile ?? { name: '', city: '', pickupAddress: null, pickupAddressGivenAt: null };
}

/** The address that the seller gave last stands, however late the courier takes an earlier one. */
export async function savePickupAddress(
  db: Db,
  ownerId: string,
  address: Address,
  givenAt: Date,
): Promise<void> {
  const set = { pickupAddress: address, pickupAddressGivenAt: givenAt };
  await db
    .insert(profiles)
    .values({ ownerId, ...set })
    .onConflictDoUpdate({
      target: profiles.ownerId,
      set,
      setWhere: sql`(${profiles.pickupAddressGivenAt} > excluded.pickup_address_given_at) is not true`,
    });
}

export async function saveProfile(
  db: Db,
  ownerId: string,
  changes: Pick<Profile, 'name' | 'city'>,
): Promise<void> {
  await db
    .insert(profiles)
    .values({ ownerId, ...changes })
    .onConflictDoUpdate({ target: profiles.ownerId, set: changes });
}
