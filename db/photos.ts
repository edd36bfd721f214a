import { and, eq, inArray, lte, not, or, sql, type SQL } from 'drizzle-orm';
import type { PgTable } from 'drizzle-orm/pg-core';
import type { Db } from './database.ts';
import { deals, remarks } from './schema/deals.ts';
import { listings, photos } from './schema/listings.ts';
import { catalogImports, importChunks, items, PICTURE_ID, shops } from './schema/shops.ts';

const PHOTOS_A_STEP = 50;

/** Every table that can name a photo, and its rows that keep the one at hand. A test finds any that is missing. */
export const PHOTO_USES: { table: PgTable; rows: SQL }[] = [
  {
    table: listings,
    rows: sql`${listings} where owner_id = photos.owner_id and photos.id = any(photo_ids)`,
  },
  { table: remarks, rows: sql`${remarks} where photo_ids @> array[photos.id]` },
  {
    table: items,
    rows: sql`${items} join ${shops} on shops.id = shop_id where owner_id = photos.owner_id and ${PICTURE_ID} = photos.id::text`,
  },
  {
    table: deals,
    rows: sql`${deals} where seller_id = photos.owner_id and goods ->> 'photoId' = photos.id::text`,
  },
];

/** Such a file is too large to look through for each photo, so it keeps all of its shop's from the sweep. */
export const IMPORT_USE = {
  table: importChunks,
  rows: sql`${catalogImports} join ${shops} on shops.id = shop_id where owner_id = photos.owner_id and not is_done`,
};

// The offset has each looked up by its index, where the planner might rather read a whole table once.
const isKeptBy = (uses: { rows: SQL }[]): SQL =>
  sql`${or(...uses.map(({ rows }) => sql`exists (select from ${rows} offset 0)`))}`;

export async function insertPhoto(db: Db, photo: typeof photos.$inferInsert): Promise<void> {
  await db.insert(photos).values(photo).onConflictDoNothing();
}

export async function readPhoto(db: Db, id: string, size: 'full' | 'thumbnail'): Promise<Buffer | undefined> {
  const [row] = await db.select({ jpeg: photos[size] }).from(photos).where(eq(photos.id, id));
  return row?.jpeg;
}

/** Whether they are all the owner's. Call it before naming them anywhere: the sweep then spares them for a day at least. */
export async function claimPhotos(db: Db, ownerId: string, ids: string[]): Promise<boolean> {
  const claimed = await db
    .update(photos)
    .set({ wasUnused: false })
    .where(and(eq(photos.ownerId, ownerId), inArray(photos.id, ids)))
    .returning({ id: photos.id });
  return claimed.length === ids.length;
}

/** Erases at once those of `ids` that nothing uses. */
export async function dropUnusedPhotos(tx: Db, ids: string[]): Promise<void> {
  // Waits for whoever is attaching one, so that the next statement sees what they did.
  await tx.select({ id: photos.id }).from(photos).where(inArray(photos.id, ids)).for('update');
  await tx.delete(photos).where(and(inArray(photos.id, ids), not(isKeptBy(PHOTO_USES))));
}

/**
 * Looks at some of the photos that are due, and says whether there may be more. One goes only when it is found unused
 * twice, a day apart, so a use that was being written at the first look is seen at the second.
 */
export function sweepSomePhotos(db: Db): Promise<boolean> {
  return db.transaction(async (tx) => {
    const due = await tx
      .select({ id: photos.id })
      .from(photos)
      .where(lte(photos.lookAt, sql`now()`))
      .orderBy(photos.lookAt)
      .limit(PHOTOS_A_STEP)
      .for('update', { skipLocked: true });
    const isDue = inArray(
      photos.id,
      due.map(({ id }) => id),
    );
    const isUnused = not(isKeptBy([...PHOTO_USES, IMPORT_USE]));
    await tx.delete(photos).where(and(isDue, eq(photos.wasUnused, true), isUnused));
    await tx
      .update(photos)
      .set({ wasUnused: isUnused, lookAt: sql`now() + interval '1 day'` })
      .where(isDue);
    return due.length === PHOTOS_A_STEP;
  });
}
