import { and, eq, inArray, sql } from 'drizzle-orm';
import type { Db } from './database.ts';
import { deals, remarks } from './schema/deals.ts';
import { listings, photos } from './schema/listings.ts';
import { items, shops } from './schema/shops.ts';

export async function insertPhoto(db: Db, photo: typeof photos.$inferInsert): Promise<void> {
  await db.insert(photos).values(photo).onConflictDoNothing();
}

export async function readPhoto(db: Db, id: string, size: 'full' | 'thumbnail'): Promise<Buffer | undefined> {
  const [row] = await db.select({ jpeg: photos[size] }).from(photos).where(eq(photos.id, id));
  return row?.jpeg;
}

export async function ownsPhotos(db: Db, ownerId: string, ids: string[]): Promise<boolean> {
  return (await db.$count(photos, and(eq(photos.ownerId, ownerId), inArray(photos.id, ids)))) === ids.length;
}

/** Erases those of `ids` that no listing or item shows and no deal names. */
export async function dropUnusedPhotos(tx: Db, ownerId: string, ids: string[]): Promise<void> {
  const isShown = sql`select from ${listings} where ${listings.ownerId} = ${ownerId} and ${photos.id} = any(${listings.photoIds})`;
  const isNamed = sql`select from ${deals} where ${deals.sellerId} = ${ownerId} and ${deals.goods} ->> 'photoId' = ${photos.id}::text`;
  const isEvidence = sql`select from ${remarks} where ${remarks.photoIds} @> array[${photos.id}]`;
  const isPicture = sql`select from ${items} join ${shops} on ${shops.id} = ${items.shopId}
    where ${shops.ownerId} = ${ownerId} and starts_with(looks ->> 'image_url', '/api/photos/' || ${photos.id})`;
  await tx
    .delete(photos)
    .where(
      and(
        inArray(photos.id, ids),
        sql`not exists (${isShown}) and not exists (${isNamed}) and not exists (${isEvidence})`,
        sql`not exists (${isPicture})`,
      ),
    );
}
