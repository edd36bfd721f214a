import { and, desc, eq, getTableColumns, sql } from 'drizzle-orm';
import { keyed } from '../shared/events.ts';
import { redraft, type Details, type Draft } from '../shared/listing/draft.ts';
import { learn, REMEMBERED_OUTCOMES } from '../shared/listing/memory.ts';
import { availabilityOf, type Availability } from '../shared/listing/states.ts';
import type { TimelineEventBody } from '../shared/listing/timeline.ts';
import type { Bar } from '../shared/moderation/bars.ts';
import { onlyRow, type Db } from './database.ts';
import { announceChange, appendEvents } from './events.ts';
import { BARS, LISTING_LACKS, ON_SHOW } from './moderation/bars.ts';
import { olderThan } from './paging.ts';
import { listings, outcomes } from './schema/listings.ts';

export type ListingChanges = Partial<typeof listings.$inferSelect>;
/** `lacks` is what its seller needs to sell online. */
export type ListingRow = typeof listings.$inferSelect & { bars: Bar[]; lacks: Bar[] };

export const LISTING_COLUMNS = { ...getTableColumns(listings), bars: BARS.listing, lacks: LISTING_LACKS };

export function isPublic({ publishedAt, bars }: ListingRow): boolean {
  return publishedAt !== null && bars.length === 0;
}

/** What a listing's status means to a buyer, once its bars are counted. */
export function availabilityNow({ status, bars }: ListingRow): Availability {
  const availability = availabilityOf(status);
  return bars.length > 0 && availability !== 'sold' ? 'withdrawn' : availability;
}

/** Its details, with only the ways of delivery that a buyer can have. */
export function detailsOnOffer({ draft: { details }, lacks }: ListingRow): Details {
  return lacks.length > 0 ? { ...details, allows_courier: false } : details;
}

/** Tells a write from every other, so that repeating it changes nothing, and says when it was decided. */
export interface Stamp {
  key: string;
  atMs: number;
}

export async function insertListing(db: Db, listing: typeof listings.$inferInsert): Promise<void> {
  await db.insert(listings).values(listing).onConflictDoNothing();
}

export async function findListing(db: Db, id: string): Promise<ListingRow | undefined> {
  const [row] = await db.select(LISTING_COLUMNS).from(listings).where(eq(listings.id, id));
  return row;
}

export async function getListing(db: Db, id: string): Promise<ListingRow> {
  return onlyRow(await db.select(LISTING_COLUMNS).from(listings).where(eq(listings.id, id)));
}

/** Every write to a listing or its chats, but for storing a message, takes this lock first. So they cannot deadlock. */
export function withListing<Result>(
  db: Db,
  id: string,
  work: (tx: Db, listing: ListingRow) => Promise<Result>,
): Promise<Result> {
  return db.transaction(async (tx) =>
    work(
      tx,
      onlyRow(await tx.select(LISTING_COLUMNS).from(listings).where(eq(listings.id, id)).for('update')),
    ),
  );
}

export async function updateListing(tx: Db, id: string, changes: ListingChanges): Promise<void> {
  await tx.update(listings).set(changes).where(eq(listings.id, id));
}

export async function addToTimeline(
  tx: Db,
  listing: ListingRow,
  entry: TimelineEventBody,
  { key, atMs }: Stamp,
): Promise<void> {
  await appendEvents(tx, listing.id, [keyed(entry, key, atMs)]);
  await announceChange(tx, listing.ownerId);
}

/**
 * Rewrites and reprices a draft by what this seller's own listings have taught. No one else's count: every payment
 * is a test and every hand-over is self-reported, so a stranger could teach anything.
 */
export async function redraftWithMemory(
  db: Db,
  { ownerId, notes }: ListingRow,
  draft: Draft,
): Promise<Draft> {
  const category = draft.details.category ?? 'other';
  const past = await db
    .select({ outcome: outcomes })
    .from(outcomes)
    .innerJoin(listings, eq(listings.id, outcomes.listingId))
    .where(and(eq(listings.ownerId, ownerId), eq(outcomes.category, category)))
    .orderBy(desc(outcomes.publishedAt))
    .limit(REMEMBERED_OUTCOMES);
  return redraft(
    draft,
    notes,
    learn(
      category,
      past.map((row) => row.outcome),
    ),
    Date.now(),
  );
}

/** One seller's listings, or with null everyone's that are on sale. Newest first. */
export function listListings(
  db: Db,
  ownerId: string | null,
  beforeId: string | undefined,
  limit: number,
): Promise<ListingRow[]> {
  const whose =
    ownerId === null
      ? sql`status in ('WAITING_FOR_BUYER', 'NEGOTIATING') and ${ON_SHOW.listing}`
      : and(eq(listings.ownerId, ownerId), sql`draft -> 'isDeleted' is null`);
  return db
    .select(LISTING_COLUMNS)
    .from(listings)
    .where(and(whose, olderThan(listings, beforeId)))
    .orderBy(desc(listings.createdAt), desc(listings.id))
    .limit(limit);
}
