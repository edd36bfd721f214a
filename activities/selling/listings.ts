import type { Db } from '../../db/database.ts';
import { stepListing } from '../../db/listing-steps.ts';
import {
  getListing,
  redraftWithMemory,
  withListing,
  type ListingChanges,
  type Stamp,
} from '../../db/listings.ts';
import { factsRequest, missingFields, withPricesFixed, type Appraisal } from '../../shared/listing/draft.ts';
import { faultsInPrices } from '../../shared/listing/edit.ts';
import { allows, type ListingStatus, type ListingStep } from '../../shared/listing/states.ts';
import { describeMissing, STEP_WORDS, UNDER_THE_FLOOR } from '../../shared/listing/step-words.ts';

export interface ListingActivities {
  /** The deadline applies while no deal holds the item. */
  readListing(listingId: string): Promise<{ status: ListingStatus; expiresAtMs: number }>;
  /** Returns why the step was refused, or null. */
  takeListingStep(listingId: string, step: ListingStep, stamp: Stamp, lifeMs: number): Promise<string | null>;
  draftListing(listingId: string, shortfall: Appraisal['shortfall'], stamp: Stamp): Promise<void>;
}

export function listingActivities(db: Db): ListingActivities {
  return {
    async readListing(listingId) {
      const { status, expiresAt } = await getListing(db, listingId);
      return { status, expiresAtMs: expiresAt?.getTime() ?? 0 };
    },

    takeListingStep: (listingId, step, stamp, lifeMs) =>
      withListing(db, listingId, async (tx, listing) => {
        const { atMs } = stamp;
        if (step === 'expire' && atMs < (listing.expiresAt?.getTime() ?? 0)) return 'It has not run out yet.';
        const changes: ListingChanges = ['analyze', 'publish', 'relist'].includes(step)
          ? { expiresAt: new Date(atMs + lifeMs) }
          : {};
        if (step === 'publish' && allows(listing.status, step)) {
          const missing = missingFields(listing.draft);
          if (missing.length > 0) return describeMissing(missing);
          if (faultsInPrices(listing.draft).length > 0) return UNDER_THE_FLOOR;
          Object.assign(changes, { draft: withPricesFixed(listing.draft), publishedAt: new Date(atMs) });
        }
        return stepListing(tx, listing, { ...stamp, step, changes });
      }),

    draftListing: (listingId, shortfall, stamp) =>
      withListing(db, listingId, async (tx, listing) => {
        const draft = await redraftWithMemory(tx, listing, { ...listing.draft, shortfall });
        const text = factsRequest(draft) ?? [STEP_WORDS.draft, ...draft.pricingNotes].join(' ');
        await stepListing(tx, listing, { ...stamp, step: 'draft', changes: { draft }, text });
      }),
  };
}
