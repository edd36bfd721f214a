import { eq, sql } from 'drizzle-orm';
import type { Sanction } from '../../shared/moderation/sanctions.ts';
import type { Db } from '../database.ts';
import { deals, reservations } from '../schema/deals.ts';
import { COVERS_ITEM } from './bars.ts';

const SANCTION = sql<Sanction | null>`case
  when exists (select from users where users.id = deals.seller_id and suspended_for is not null) then 'suspended'
  when exists (select from listings where listings.id = deals.listing_id and taken_down_for is not null) then 'listing'
  when exists (select from shops where shops.id = reservations.source_id and taken_down_for is not null) then 'shop'
  when exists (select from item_takedowns where item_takedowns.shop_id = reservations.source_id
    and (reservations.item_id = any(item_ids)
      or exists (select from items where items.id = reservations.item_id and ${COVERS_ITEM}))) then 'item'
  end`;

/** What stands now against a deal's seller or goods. */
export async function sanctionOn(db: Db, dealId: string): Promise<Sanction | null> {
  const [row] = await db
    .select({ sanction: SANCTION })
    .from(deals)
    .leftJoin(reservations, eq(reservations.dealId, deals.id))
    .where(eq(deals.id, dealId));
  return row?.sanction ?? null;
}
