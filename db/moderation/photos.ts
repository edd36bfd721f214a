import { sql } from 'drizzle-orm';
import type { Db } from '../database.ts';
import { photos } from '../schema/listings.ts';
import { COVERS_ITEM } from './bars.ts';

/** Those who may still see a photo of goods that were taken down: its owner, and who has bought them. Null for any other photo. */
export async function keepersOfPhoto(db: Db, id: string): Promise<string[] | null> {
  const isOfListing = sql`exists (select from listings
    where owner_id = photos.owner_id and taken_down_for is not null and photos.id = any(photo_ids))`;
  const isOfItem = sql`exists (select from shops where owner_id = photos.owner_id
    and (taken_down_for is not null or exists (select from item_takedowns where shop_id = shops.id))
    and exists (select from items where shop_id = shops.id and starts_with(looks ->> 'image_url', '/api/photos/' || photos.id)
      and (shops.taken_down_for is not null or exists (select from item_takedowns where ${COVERS_ITEM}))))`;
  const buyers = sql`array(select buyer_id from deals where seller_id = photos.owner_id and goods ->> 'photoId' = photos.id::text)`;
  const [photo] = await db
    .select({ keepers: sql<string[]>`to_jsonb(photos.owner_id || ${buyers})` })
    .from(photos)
    .where(sql`photos.id = ${id} and (${isOfListing} or ${isOfItem})`);
  return photo?.keepers ?? null;
}
