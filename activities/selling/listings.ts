import type { Db } from '../../db/database.ts';
import { stepListing, type Step } from '../../db/listing-steps.ts';
import {
  getListing,
  redraftWithMemory,
  updateListing,
  withListing,
  type ListingRow,
  type Occasion,
} from '../../db/listings.ts';
import { factsRequest, missingFields, withPricesFixed, type Appraisal } from '../../shared/listing/draft.ts';
import type { DealStep, ListingStatus, ListingStep } from '../../shared/listing/states.ts';
import { STEP_WORDS } from '../../shared/listing/step-words.ts';

export interface ListingActivities {
  /** Also stores the deadline, which applies while no deal holds the item. */
  syncListing(listingId: string, expiresAtMs: number): Promise<ListingStatus>;
  /** Returns why the step was refused, or null. */
  takeListingStep(listingId: string, step: ListingStep, occasion: Occasion): Promise<string | null>;
  draftListing(listingId: string, shortfall: Appraisal['shortfall'], occasion: Occasion): Promise<void>;
  /** Does nothing unless this deal holds the item. */
  takeDealStep(listingId: string, dealId: string, step: DealStep, atMs: number): Promise<void>;
}

function publishing({ draft }: ListingRow, atMs: number): Partial<Step> {
  const missing = missingFields(draft);
  return {
    refusal: missing.length > 0 ? `Publishing still needs: ${missing.join(', ')}.` : null,
    changes: { draft: withPricesFixed(draft), publishedAt: new Date(atMs) },
  };
}

export function listingActivities(db: Db): ListingActivities {
  return {
    async syncListing(listingId, expiresAtMs) {
      await updateListing(db, listingId, { expiresAt: new Date(expiresAtMs) });
      return (await getListing(db, listingId)).status;
    },

    takeListingStep: (listingId, step, occasion) =>
      withListing(db, listingId, (tx, listing) =>
        stepListing(tx, listing, {
          ...occasion,
          step,
          ...(step === 'publish' ? publishing(listing, occasion.atMs) : {}),
        }),
      ),

    draftListing: (listingId, shortfall, occasion) =>
      withListing(db, listingId, async (tx, listing) => {
        const draft = await redraftWithMemory(tx, listing, { ...listing.draft, shortfall });
        const text = factsRequest(draft) ?? [STEP_WORDS.draft, ...draft.pricingNotes].join(' ');
        await stepListing(tx, listing, { ...occasion, step: 'draft', changes: { draft }, text });
      }),

    takeDealStep: (listingId, dealId, step, atMs) =>
      withListing(db, listingId, async (tx, listing) => {
        if (listing.dealId === dealId)
          await stepListing(tx, listing, { step, key: `${dealId}/${step}`, atMs });
      }),
  };
}
