// What a chat app shows for a shared link. Its crawler runs no script, so the tags must be in the HTML.
import type { Db } from '../../db/database.ts';
import { findItems, isOnShow } from '../../db/items.ts';
import { findListing, isPublic } from '../../db/listings.ts';
import { pictureOfShop } from '../../db/search/items.ts';
import { findShop } from '../../db/shops.ts';
import { maskListingText } from '../../shared/listing/contacts.ts';
import { formatRupees } from '../../shared/money.ts';
import { plural } from '../../shared/words.ts';
import type { Preview, Previews } from '../http/pages.ts';
import { listingCard } from '../listings/views.ts';
import { buyersView, publicShop } from './views.ts';

async function ofProduct(db: Db, id: string): Promise<Preview | null> {
  const [entry] = await findItems(db, [id]);
  if (!entry || !isOnShow(entry)) return null;
  const { title, description, price, shop_name, image_url } = buyersView(entry);
  return { title, description: `${formatRupees(price)} at ${shop_name}. ${description}`, picture: image_url };
}

async function ofShop(db: Db, id: string): Promise<Preview | null> {
  const shop = await findShop(db, id);
  if (!shop || shop.bars.length > 0) return null;
  const { name, delivery_days } = publicShop(shop, null);
  return {
    title: name,
    description: `A shop that bids for your order, with delivery from ${plural(Math.min(...delivery_days), 'day')}.`,
    picture: await pictureOfShop(db, id),
  };
}

async function ofListing(db: Db, id: string): Promise<Preview | null> {
  const listing = await findListing(db, id);
  if (!listing || !isPublic(listing) || listing.draft.isDeleted) return null;
  const { title, asking_price, availability, photos } = listingCard(listing);
  const standing =
    availability === 'open' && asking_price ? `Asking ${formatRupees(asking_price)}` : 'Not on sale now';
  const description = `${standing}. ${maskListingText(listing.draft.details.description)}`;
  return { title, description, picture: photos[0]?.url ?? null };
}

export function previews(db: Db): Previews {
  return {
    '/products/:id': (id) => ofProduct(db, id),
    '/shops/:id': (id) => ofShop(db, id),
    '/items/:id{/chat}': (id) => ofListing(db, id),
  };
}
