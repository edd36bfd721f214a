import { and, eq, ne, sql } from 'drizzle-orm';
import type { ConversationEventBody } from '../shared/conversation/state.ts';
import { keyed } from '../shared/events.ts';
import type { Outcome } from '../shared/listing/memory.ts';
import {
  availabilityOf,
  describeRefusal,
  isOver,
  LISTING_TRANSITIONS,
  type ListingStep,
} from '../shared/listing/states.ts';
import { STEP_WORDS } from '../shared/listing/step-words.ts';
import type { TimelineEvent } from '../shared/listing/timeline.ts';
import { DAY_MS } from '../shared/time.ts';
import type { Db } from './database.ts';
import { findEvent } from './events.ts';
import { addToTimeline, updateListing, type ListingRow, type Occasion } from './listings.ts';
import { conversations, outcomes } from './schema/listings.ts';

export interface Step extends Occasion {
  step: ListingStep;
  changes?: Partial<ListingRow>;
  text?: string;
  /** A reason to refuse it that the table does not know of. */
  refusal?: string | null;
}

const NOT_HELD = { heldBy: null, dealId: null, dealPaise: null, heldAt: null };
const ENDINGS: Partial<Record<ListingStep, Outcome['ending']>> = {
  deliver: 'sold',
  hand_over: 'sold',
  sell_elsewhere: 'sold_elsewhere',
  lose: 'lost',
};

/** Adds an event to every chat about a listing, except the one that holds it. */
export async function tellBuyers(
  tx: Db,
  listing: ListingRow,
  news: ConversationEventBody,
  { key, atMs }: Occasion,
): Promise<void> {
  const batch = JSON.stringify([keyed(news, key, atMs)]);
  await tx
    .select({ told: sql`append_events(${conversations.id}, ${batch}::text::jsonb)` })
    .from(conversations)
    .where(
      and(
        eq(conversations.listingId, listing.id),
        listing.heldBy === null ? undefined : ne(conversations.id, listing.heldBy),
      ),
    );
}

async function recordOutcome(tx: Db, listing: ListingRow, { step, atMs }: Step): Promise<void> {
  const { publishedAt, heldBy, heldAt, dealPaise, draft } = listing;
  const { category, asking_price: askingPaise } = draft.details;
  if (listing.isSample || publishedAt === null || category === null || askingPaise === null) return;
  const [buyer] =
    heldBy === null ? [] : await tx.select().from(conversations).where(eq(conversations.id, heldBy));
  const days = Math.max(0, (heldAt?.getTime() ?? atMs) - publishedAt.getTime()) / DAY_MS;
  const outcome = {
    ending: ENDINGS[step] ?? 'unsold',
    platform: buyer?.platform ?? draft.lessons.platform,
    askingPaise,
    finalPaise: dealPaise,
    days,
  };
  await tx
    .insert(outcomes)
    .values({ listingId: listing.id, publishedAt, category, ...outcome })
    .onConflictDoNothing();
}

/**
 * The only way that a listing changes state. Call it inside `withListing`. Returns why the step was refused, or null.
 * Either way it shows in the timeline, and repeating the occasion gives the same answer.
 */
export async function stepListing(tx: Db, listing: ListingRow, taken: Step): Promise<string | null> {
  const { step, key } = taken;
  const earlier = await findEvent<TimelineEvent>(tx, listing.id, [
    `LISTING_MOVED/${key}`,
    `STEP_REFUSED/${key}`,
  ]);
  if (earlier) return earlier.event_type === 'STEP_REFUSED' ? earlier.text : null;

  const status = LISTING_TRANSITIONS[listing.status][step];
  if (status === undefined || taken.refusal) {
    const text =
      status !== undefined && taken.refusal ? taken.refusal : describeRefusal(listing.status, step);
    await addToTimeline(tx, listing, { event_type: 'STEP_REFUSED', step, text }, taken);
    return text;
  }

  const availability = availabilityOf(status);
  const isHeld = availability === 'held' || availability === 'sold';
  const changes = {
    ...(isHeld ? {} : NOT_HELD),
    ...(status === 'LISTING' ? { publishedAt: null } : {}),
    ...taken.changes,
    status,
  };
  await updateListing(tx, listing.id, changes);
  await addToTimeline(
    tx,
    listing,
    { event_type: 'LISTING_MOVED', step, status, text: taken.text ?? STEP_WORDS[step] },
    taken,
  );

  if (isOver(status)) await recordOutcome(tx, listing, taken);
  if (availability !== availabilityOf(listing.status)) {
    await tx
      .update(conversations)
      .set({ escalatedUntil: null })
      .where(eq(conversations.listingId, listing.id));
    await tellBuyers(
      tx,
      { ...listing, ...changes },
      { event_type: 'AVAILABILITY_CHANGED', availability },
      taken,
    );
  }
  return null;
}
