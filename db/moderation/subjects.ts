// Listings, items, shops and chats, as the one kind of thing that is reported and ruled on.
import { createHash } from 'node:crypto';
import { eq, sql, type SQL } from 'drizzle-orm';
import type { Bar } from '../../shared/moderation/bars.ts';
import { HELD_ITEMS_PATH } from '../../shared/moderation/paths.ts';
import type { Decision } from '../../shared/moderation/schemas.ts';
import {
  wordingOfItem,
  wordingOfListing,
  wordingOfShop,
  type Wording,
} from '../../shared/moderation/screen.ts';
import { findThread, type Thread } from '../conversations.ts';
import type { Db } from '../database.ts';
import { findItems, type ItemRow } from '../items.ts';
import { findListing, type ListingRow } from '../listings.ts';
import { reports } from '../schema/moderation.ts';
import { findShop } from '../shops.ts';
import { PRODUCT_NAME, WAITS } from './bars.ts';
import { dealsOfGoods } from './deals.ts';
import type { OwnPage } from './holds.ts';

interface Goods extends OwnPage {
  id: string;
  /** Its own, without those of an item's shop. */
  bars: Bar[];
  wording: Wording;
  deals: SQL;
}

export type SoldSubject = Goods &
  ({ kind: 'listing'; listing: ListingRow } | { kind: 'item'; item: ItemRow } | { kind: 'shop' });
export type Subject = { id: string; title: string } & (
  | SoldSubject
  | ({ kind: 'chat' } & Thread)
  /** Deleted since it was reported. */
  | { kind: null }
);

/** All of an item's product, by the name that a take-down goes by. */
export function variantsSql({ shopId, title, looks }: ItemRow): SQL {
  return sql`items.shop_id = ${shopId} and ${PRODUCT_NAME} = lower(${looks?.product_title ?? title})`;
}

export async function findSubject(db: Db, id: string): Promise<Subject | undefined> {
  const listing = await findListing(db, id);
  if (listing) {
    const { ownerId, bars, draft } = listing;
    const [title, wording] = [draft.details.title, wordingOfListing(draft.details)];
    return {
      kind: 'listing',
      id,
      title,
      ownerId,
      path: `/sell/${id}`,
      bars,
      wording,
      deals: dealsOfGoods(id),
      listing,
    };
  }
  const shop = await findShop(db, id);
  if (shop) {
    const { ownerId, bars, settings } = shop;
    return {
      kind: 'shop',
      id,
      title: settings.name,
      ownerId,
      path: '/shop',
      bars,
      wording: wordingOfShop(settings),
      deals: dealsOfGoods(id),
    };
  }
  const [stocked] = await findItems(db, [id]);
  if (stocked) {
    const {
      item,
      bars,
      shop: { ownerId },
    } = stocked;
    const deals = dealsOfGoods(item.shopId, sql`(select id from items where ${variantsSql(item)})`);
    return {
      kind: 'item',
      id,
      title: item.title,
      ownerId,
      path: HELD_ITEMS_PATH,
      bars,
      wording: wordingOfItem(item),
      deals,
      item,
    };
  }
  const thread = await findThread(db, id);
  if (thread)
    return { kind: 'chat', id, title: `A chat about ${thread.listing.draft.details.title}`, ...thread };
  const [report] = await db.select().from(reports).where(eq(reports.subjectId, id)).limit(1);
  return report && { kind: null, id, title: report.title };
}

export function barOf<Kind extends Bar['kind']>(
  subject: Subject,
  kind: Kind,
): Extract<Bar, { kind: Kind }> | undefined {
  return ('bars' in subject ? subject.bars : []).find(
    (bar): bar is Extract<Bar, { kind: Kind }> => bar.kind === kind,
  );
}

/** So that nobody approves words that were changed after they read them. */
export function doubtsKeyOf(subject: Subject): string | null {
  const held = barOf(subject, 'held');
  return held ? createHash('sha256').update(JSON.stringify(held)).digest('hex').slice(0, 32) : null;
}

export function decisionsFor(subject: Subject, isReported: boolean): Decision[] {
  const isDown = barOf(subject, 'taken_down') !== undefined;
  const open: [Decision, boolean][] = [
    ['approve', !isDown && barOf(subject, 'held') !== undefined],
    ['take_down', !isDown && 'bars' in subject],
    ['put_back', isDown],
    ['dismiss', isReported],
  ];
  return open.flatMap(([decision, isOpen]) => (isOpen ? decision : []));
}

/** What is reported comes first, and shops take turns with their items. */
export async function subjectsInNeed(db: Db, limit: number): Promise<{ ids: string[]; total: number }> {
  const waiting = sql`
    select subject_id as id, 0 as turn, created_at as since from reports where is_open
    union all select id, 1, created_at from listings where ${WAITS.listing}
    union all select id, 1, created_at from shops where ${WAITS.shop}
    union all select min(items.id::text)::uuid, row_number() over (partition by shops.id order by min(items.key)), shops.created_at
      from items join shops on shops.id = items.shop_id
      where from_version <= version and coalesce(to_version > version, true) and ${WAITS.item}
      group by shops.id, items.doubts`;
  const rows = await db
    .select({ id: sql<string>`id`, total: sql<number>`count(*) over ()::int` })
    .from(sql`(${waiting}) waiting group by id order by min(turn), min(since), id limit ${limit}`);
  return { ids: rows.map(({ id }) => id), total: rows[0]?.total ?? 0 };
}
