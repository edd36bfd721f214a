// The screen's part in a write. Call these in its transaction.
import { randomUUID } from 'node:crypto';
import { and, eq, isNotNull, ne, sql } from 'drizzle-orm';
import type { Details } from '../../shared/listing/draft.ts';
import { explainBar } from '../../shared/moderation/bars.ts';
import { describeDoubts, type Doubt } from '../../shared/moderation/doubts.ts';
import { HELD_ITEMS_PATH, subjectPathOf } from '../../shared/moderation/paths.ts';
import { screenItem, screenWording, wordingOfListing } from '../../shared/moderation/screen.ts';
import type { StoredItem } from '../../shared/shop/item.ts';
import { plural } from '../../shared/words.ts';
import type { Db } from '../database.ts';
import type { ListingRow } from '../listings.ts';
import { notify } from '../notices.ts';
import { tellOperators } from '../operator/operators.ts';
import { listings } from '../schema/listings.ts';
import { items } from '../schema/shops.ts';
import type { ShopRow } from '../shops.ts';

/** The seller's own page for something. */
export interface OwnPage {
  ownerId: string;
  title: string;
  path: string;
}

export function tellSeller(tx: Db, { ownerId, title, path }: OwnPage, text: string): Promise<void> {
  return notify(tx, ownerId, { title, path }, { key: randomUUID(), kind: 'account', text, ask: null });
}

/** At most once a day for each `cause`, so that nobody can fill the operators' mailboxes. */
export function callOperators(
  tx: Db,
  cause: string,
  about: { title: string; path: string },
  text: string,
): Promise<void> {
  return tellOperators(tx, about, `${cause}/${new Date().toDateString()}`, text);
}

/** Says nothing when the same things were noticed before. */
export async function tellOfHold(
  tx: Db,
  page: OwnPage & { id: string },
  doubts: Doubt[] | null,
  earlier?: Doubt[] | null,
): Promise<void> {
  const noticed = describeDoubts(doubts ?? []).join(' ');
  if (!doubts || noticed === describeDoubts(earlier ?? []).join(' ')) return;
  await tellSeller(tx, page, `Buyers cannot see it. ${explainBar({ kind: 'held', detail: doubts })}`);
  await callOperators(
    tx,
    `held/${page.ownerId}`,
    { title: page.title, path: subjectPathOf(page.id) },
    `It waits for your approval. ${noticed}`,
  );
}

export async function screenTypedItem(
  tx: Db,
  { ownerId }: ShopRow,
  item: StoredItem,
  earlier?: StoredItem,
): Promise<Doubt[] | null> {
  const doubts = screenItem(item, earlier);
  await tellOfHold(
    tx,
    { id: item.id, ownerId, title: item.title, path: HELD_ITEMS_PATH },
    doubts,
    earlier?.doubts,
  );
  return doubts;
}

export async function tellOfHeldImport(tx: Db, { id, ownerId, version, settings }: ShopRow): Promise<void> {
  const held = await tx.$count(
    items,
    and(eq(items.shopId, id), eq(items.fromVersion, version), isNotNull(items.doubts)),
  );
  if (held === 0) return;
  const text = `The screen held ${plural(held, 'imported item')} for the operator.`;
  const title = settings.name;
  await tellSeller(
    tx,
    { ownerId, title, path: HELD_ITEMS_PATH },
    `${text} Each says what was noticed, and mending that puts it on show.`,
  );
  await callOperators(tx, `held/${ownerId}`, { title, path: '/operator' }, text);
}

/** The doubts about a listing that is to be on sale with these details. */
export async function screenListing(tx: Db, listing: ListingRow, details: Details): Promise<Doubt[] | null> {
  const { id, ownerId, draft, publishedAt } = listing;
  const { title } = details;
  const shown = publishedAt ? draft.details : draft.lastPublished;
  const noticed = screenWording(wordingOfListing(details), shown && wordingOfListing(shown), listing.doubts);
  const isNamesake = sql`lower(draft #>> '{details,title}') = lower(${title})`;
  const isRepeat =
    title !== shown?.title &&
    (await tx.$count(
      listings,
      and(eq(listings.ownerId, ownerId), ne(listings.id, id), isNotNull(listings.takenDownFor), isNamesake),
    )) > 0;
  const doubts: Doubt[] | null = isRepeat
    ? [...(noticed ?? []), { kind: 'repeat', passage: title, words: title }]
    : noticed;
  await tellOfHold(tx, { id, ownerId, title, path: `/sell/${id}` }, doubts, listing.doubts);
  return doubts;
}
