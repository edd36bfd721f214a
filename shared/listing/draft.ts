import { formatPaise, MAX_PRICE_PAISE, MIN_PRICE_PAISE, scalePaise, type Paise } from '../money.ts';
import { percent } from '../words.ts';
import { CONDITION_NAMES, type Category, type Condition } from './kinds.ts';
import { learn, type Lessons } from './memory.ts';
import type { ListingEdit } from './schemas.ts';
import { writeListing } from './writing.ts';

/** Everything about an item that its seller can change. Prices are paise. */
export interface Details {
  title: string;
  description: string;
  tags: string[];
  brand: string | null;
  model: string | null;
  category: Category | null;
  condition: Condition | null;
  defects: string[];
  city: string;
  seller_name: string;
  original_price: Paise | null;
  asking_price: Paise | null;
  floor_price: Paise | null;
  allows_handover: boolean;
}

/** What the agent made of the photos. */
export interface Appraisal {
  facts: Partial<Pick<Details, 'brand' | 'model' | 'category' | 'condition' | 'defects' | 'original_price'>>;
  resalePaise: Paise | null;
  /** Why there is no price, when there is none. */
  shortfall: 'no_model' | 'outage' | 'unsure' | null;
}

export interface Draft {
  details: Details;
  /** The fields that the agent no longer rewrites. */
  handSet: (keyof Details)[];
  resalePaise: Paise | null;
  shortfall: Appraisal['shortfall'];
  estimatePaise: Paise | null;
  pricingNotes: string[];
  lessons: Lessons;
}

const VALUE_KEPT: Record<Condition, number> = {
  brand_new: 0.9,
  like_new: 0.75,
  good: 0.6,
  fair: 0.45,
  poor: 0.3,
};
const FLOOR_SHARE = 0.7;
const NEEDED_TO_PUBLISH = ['title', 'category', 'condition', 'asking_price', 'floor_price'] as const;

const FACTS_REQUESTS = {
  no_model: 'No photo model is set up here, so your agent cannot tell what this is.',
  outage: 'The photo model did not answer.',
  unsure: 'Your agent is not sure enough of what this is to put a price on it.',
};

export function emptyDraft(profile: Pick<Details, 'seller_name' | 'city'>): Draft {
  const words = {
    title: '',
    description: '',
    tags: [],
    defects: [],
    brand: null,
    model: null,
    category: null,
    condition: null,
  };
  return {
    details: {
      ...words,
      ...profile,
      original_price: null,
      asking_price: null,
      floor_price: null,
      allows_handover: false,
    },
    handSet: [],
    resalePaise: null,
    shortfall: null,
    estimatePaise: null,
    pricingNotes: [],
    lessons: learn('other', []),
  };
}

function wholeRupees(amount: Paise, share: number): Paise {
  return Math.min(MAX_PRICE_PAISE, Math.max(MIN_PRICE_PAISE, scalePaise(amount, share, 100)));
}

/** The seller's own facts outrank the model's price. With neither there is no estimate: a price is never invented. */
function estimate({
  details: { original_price, condition },
  resalePaise,
  handSet,
}: Draft): { paise: Paise; how: string } | null {
  const isCorrected = handSet.includes('original_price') || handSet.includes('condition');
  if (original_price !== null && condition !== null && (resalePaise === null || isCorrected)) {
    const paise = wholeRupees(original_price, VALUE_KEPT[condition]);
    const share = `${percent(VALUE_KEPT[condition])} of the original ${formatPaise(original_price)}`;
    return {
      paise,
      how: `The estimate is ${formatPaise(paise)}: ${share}, for an item in ${CONDITION_NAMES[condition]} condition.`,
    };
  }
  if (resalePaise === null) return null;
  return {
    paise: resalePaise,
    how: `The estimate is ${formatPaise(resalePaise)}: the photo model's resale price. Check that it looks right.`,
  };
}

/** Writes and prices the draft from its facts, leaving alone what the seller has set by hand. */
export function redraft(draft: Draft, notes: string, lessons: Lessons): Draft {
  const found = estimate(draft);
  const proposed: Partial<Details> = {
    ...writeListing(draft.details, notes),
    asking_price: found && wholeRupees(found.paise, lessons.markup),
    floor_price: found && wholeRupees(found.paise, FLOOR_SHARE),
  };
  for (const field of draft.handSet) delete proposed[field];
  const rule = `Your agent suggests asking ${percent(lessons.markup)} of that, with a floor at ${percent(FLOOR_SHARE)} that buyers never see.`;
  return {
    ...draft,
    details: { ...draft.details, ...proposed },
    estimatePaise: found?.paise ?? null,
    pricingNotes: [...(found ? [found.how, rule] : []), ...lessons.notes],
    lessons,
  };
}

export function withAppraisal(draft: Draft, { facts, resalePaise, shortfall }: Appraisal): Draft {
  return { ...draft, details: { ...draft.details, ...facts }, resalePaise, shortfall };
}

export function withEdit(draft: Draft, edit: ListingEdit): Draft {
  const fields = Object.keys(edit) as (keyof Details)[];
  return {
    ...draft,
    details: { ...draft.details, ...edit },
    handSet: [...new Set([...draft.handSet, ...fields])],
  };
}

/** The seller has approved these prices, so no later change of facts moves them. */
export function withPricesFixed(draft: Draft): Draft {
  return { ...draft, handSet: [...new Set([...draft.handSet, 'asking_price', 'floor_price'] as const)] };
}

export function missingFields({ details }: Draft): string[] {
  return NEEDED_TO_PUBLISH.filter((field) => !details[field]);
}

export function factsRequest({ shortfall, details }: Draft): string | null {
  if (shortfall === null || details.asking_price !== null) return null;
  return `${FACTS_REQUESTS[shortfall]} Say what it is, its condition and what it cost new, and your agent will do the rest.`;
}
