import { and, eq, inArray } from 'drizzle-orm';
import type { Db } from './database.ts';
import { photos } from './schema/listings.ts';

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
