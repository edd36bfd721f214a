import { eq } from 'drizzle-orm';
import { STATES, STEPS } from '../shared/deal/states.ts';
import type { DealRecord } from '../shared/deal/view.ts';
import { describeEvent } from '../shared/deal/words.ts';
import { endingOf } from '../shared/listing/memory.ts';
import {
  availabilityOf,
  describeRefusal,
  isOver,
  LISTING_TRANSITIONS,
  type ListingStatus,
  type ListingStep,
} from '../shared/listing/states.ts';
import { DELETED, describeAfterDeal, STEP_WORDS } from '../shared/listing/step-words.ts';
import { DAY_MS } from '../shared/time.ts';
import type { Db } from './database.ts';
import { hasEvent } from './events.ts';
import { tellOfChanges, tellOfShowing } from './listing-news.ts';
import {
  addToTimeline,
  getListing,
  updateListing,
  type ListingChanges,
  type ListingRow,
  type Stamp,
} from './listings.ts';
import { screenListing } from './moderation/holds.ts';
import { conversations, outcomes } from './schema/listings.ts';

export interface Step extends Stamp {
  step: ListingStep;
  changes?: ListingChanges;
  text?: string;
}

interface Move extends Omit<Step, 'step'> {
  step: ListingStep | 'deal';
  status: ListingStatus;
  text: string;
  /** When its time on sale ended, if that was before now. */
  soldAtMs?: number;
}

const NOT_HELD = { heldBy: null, dealId: null, dealPaise: null };

async function recordOutcome(
  tx: Db,
  listing: ListingRow,
  { step, status, atMs, soldAtMs }: Move,
): Promise<void> {
  const { publishedAt, heldBy, dealPaise, draft } = listing;
  const { category, asking_price: askingPaise } = draft.details;
  if (listing.isSample || publishedAt === null || category === null || askingPaise === null) return;
  const [buyer] =
    heldBy === null ? [] : await tx.select().from(conversations).where(eq(conversations.id, heldBy));
  const days = Math.max(0, (soldAtMs ?? atMs) - publishedAt.getTime()) / DAY_MS;
  const outcome = {
    ending: endingOf(step, status),
    platform: buyer?.platform ?? draft.lessons.platform,
    askingPaise,
    finalPaise: dealPaise,
    days,
  };
  await tx
    .insert(outcomes)
    .values({ listingId: listing.id, publishedAt, category, ...outcome })
    .onConflictDoUpdate({
      target: [outcomes.listingId, outcomes.publishedAt],
      set: { ending: outcome.ending },
    });
}

async function moveListing(tx: Db, listing: ListingRow, move: Move): Promise<void> {
  const { step, status, text } = move;
  const availability = availabilityOf(status);
  const isHeld = availability === 'held' || availability === 'sold';
  const changes = {
    ...(isHeld ? {} : NOT_HELD),
    ...(status === 'LISTING' ? { publishedAt: null } : {}),
    ...(status === 'LISTING' && listing.publishedAt
      ? { draft: { ...listing.draft, lastPublished: listing.draft.details, lastPhotoIds: listing.photoIds } }
      : {}),
    ...move.changes,
    status,
  };
  const isPublished = Boolean({ ...listing, ...changes }.publishedAt);
  const reworded = isPublished ? move.changes?.draft?.details : undefined;
  const doubts = reworded ? await screenListing(tx, listing, reworded) : listing.doubts;
  await updateListing(tx, listing.id, { ...changes, doubts });
  const moved = await getListing(tx, listing.id);
  const told = availability === 'open' && moved.bars.length > 0 ? `${text} It is not on show.` : text;
  await addToTimeline(tx, listing, { event_type: 'LISTING_MOVED', step, status, text: told }, move);
  if (isOver(status)) await recordOutcome(tx, listing, move);

  const shown = listing.publishedAt ? listing.draft.details : listing.draft.lastPublished;
  const photoIds = (listing.publishedAt ? undefined : listing.draft.lastPhotoIds) ?? listing.photoIds;
  if (shown && reworded)
    await tellOfChanges(tx, moved, { details: shown, photoIds, wasHeld: listing.doubts !== null }, move);
  await tellOfShowing(tx, listing, move);
}

/** Call it inside `withListing`. Returns why the step was refused, or null. Repeating the stamp changes nothing. */
export async function stepListing(tx: Db, listing: ListingRow, taken: Step): Promise<string | null> {
  if (await hasEvent(tx, listing.id, `LISTING_MOVED/${taken.key}`)) return null;
  if (listing.draft.isDeleted) return DELETED;
  const status = LISTING_TRANSITIONS[listing.status]?.[taken.step];
  if (status === undefined) return describeRefusal(listing.status, taken.step);
  await moveListing(tx, listing, { ...taken, status, text: taken.text ?? STEP_WORDS[taken.step] });
  return null;
}

/** Gives a listing the status that follows from the deal that holds it. Call it with the listing locked. */
export async function followDeal(
  tx: Db,
  listingId: string,
  { deal, events }: DealRecord,
  atMs: number,
): Promise<void> {
  const listing = await getListing(tx, listingId);
  const { listing: status, label } = STATES[deal.status];
  if (listing.dealId !== deal.id || listing.status === status) return;
  const cause = events.findLast((event) => STEPS[event.event_type].to);
  const text = [
    (cause && describeEvent(cause, deal, 'seller')) ?? `${label}.`,
    describeAfterDeal(status, listing.bars.length === 0),
  ]
    .filter(Boolean)
    .join(' ');
  const soldAtMs = Date.parse(events[0]?.at ?? '');
  await moveListing(tx, listing, {
    step: 'deal',
    status,
    text,
    key: `${deal.id}/${deal.seq}`,
    atMs,
    soldAtMs,
  });
}
