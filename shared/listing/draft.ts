import { formatPaise, MAX_PRICE_PAISE, MIN_PRICE_PAISE, scalePaise, type Paise } from '../money.ts';
import { between, type Random } from '../random.ts';
import { percent } from '../words.ts';
import { keptWithAge, yearsOld } from './age.ts';
import { drawFacts } from './facts.ts';
import { carryChange, inStep } from './in-step.ts';
import {
  CONDITION_NAMES,
  FACT_NAMES,
  type Category,
  type Condition,
  type Facts,
  type Pace,
} from './kinds.ts';
import { learn, type Lessons } from './memory.ts';
import type { ListingEdit } from './schemas.ts';
import { writeListing } from './writing.ts';

/** Everything about an item that its seller can change. Prices are paise. Older listings lack the optional fields. */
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
  allows_courier?: boolean;
  pace?: Pace;
  facts?: Facts;
  /** What the seller told one buyer, and kept for the others. */
  answers?: { question: string; answer: string }[];
}

/** What the agent made of the photos. */
export interface Appraisal {
  facts: Partial<Pick<Details, 'brand' | 'model' | 'category' | 'condition' | 'defects' | 'original_price'>>;
  seenFacts?: Facts;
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
  seenFacts?: Facts;
  /** The facts that the seller has corrected. The others go on following the description. */
  givenFacts?: Facts;
  /** The suggested floor as a share of the estimate. Drawn for each listing, so that asking does not give it away. */
  floorShare?: number;
  /** What earlier buyers last saw, while a relisted item is a draft again. */
  lastPublished?: Details;
  lastPhotoIds?: string[];
  /** Its deals and chats can still be read, and nothing else. */
  isDeleted?: true;
}

const VALUE_KEPT: Record<Condition, number> = {
  brand_new: 0.9,
  like_new: 0.75,
  good: 0.6,
  fair: 0.45,
  poor: 0.3,
};
const FLOOR_SHARES = { lowest: 0.6, usual: 0.7, highest: 0.8 };
const NEEDED_TO_PUBLISH = ['title', 'category', 'condition', 'asking_price', 'floor_price'] as const;

const FACTS_REQUESTS = {
  no_model: 'No photo model is set up here, so your agent cannot tell what this is.',
  outage: 'The photo model did not answer.',
  unsure: 'Your agent is not sure enough of what this is to put a price on it.',
};

export function emptyDraft(profile: Pick<Details, 'seller_name' | 'city'>, random: Random): Draft {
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
    floorShare: between(random, FLOOR_SHARES.lowest, FLOOR_SHARES.highest),
  };
}

function wholeRupees(amount: Paise, share: number): Paise {
  return Math.min(MAX_PRICE_PAISE, Math.max(MIN_PRICE_PAISE, scalePaise(amount, share, 100)));
}

/** To three figures, as a person would name it. Any coarser, and asking would leave few floors to guess from. */
function roundPrice(amount: Paise, share: number): Paise {
  const paise = wholeRupees(amount, share);
  const step = paise < 200_00 ? 100 : Math.max(10_00, 10 ** (String(paise).length - 3));
  return scalePaise(paise, 1, step);
}

/** The seller's own facts outrank the model's price. With neither there is no estimate: a price is never invented. */
function estimate(
  { details, resalePaise, handSet }: Draft,
  nowMs: number,
): { paise: Paise; how: string } | null {
  const { original_price, condition, category, facts } = details;
  const isCorrected = handSet.includes('original_price') || handSet.includes('condition');
  if (original_price !== null && condition !== null && (resalePaise === null || isCorrected)) {
    const kept = keptWithAge(category, yearsOld(facts?.age ?? '', nowMs) ?? 0);
    const paise = wholeRupees(original_price, VALUE_KEPT[condition] * kept);
    const forAge = kept < 1 ? `, less ${percent(1 - kept)} for its age` : '';
    const share = `${percent(VALUE_KEPT[condition])} of the original ${formatPaise(original_price)}`;
    return {
      paise,
      how: `The estimate is ${formatPaise(paise)}: ${share}, for an item in ${CONDITION_NAMES[condition]} condition${forAge}.`,
    };
  }
  if (resalePaise === null) return null;
  return {
    paise: resalePaise,
    how: `The estimate is ${formatPaise(resalePaise)}: the photo model's resale price. Check that it looks right.`,
  };
}

/** Writes and prices the draft from its facts, leaving alone what the seller has set by hand. */
export function redraft(draft: Draft, notes: string, lessons: Lessons, nowMs: number): Draft {
  const { handSet, seenFacts = {}, givenFacts = {}, floorShare = FLOOR_SHARES.usual } = draft;
  const propose = (details: Details, proposed: Partial<Details>): Details => {
    for (const field of handSet) delete proposed[field];
    return { ...details, ...proposed };
  };
  const written = inStep(propose(draft.details, writeListing(draft.details, notes)));
  const details = { ...written, facts: drawFacts(written, seenFacts, givenFacts) };
  const found = estimate({ ...draft, details }, nowMs);
  const prices = {
    asking_price: found && roundPrice(found.paise, lessons.markup),
    floor_price: found && roundPrice(found.paise, floorShare),
  };
  const rule = `Your agent suggests asking ${percent(lessons.markup)} of that, with a floor at ${percent(floorShare)}. Buyers never see the floor, and its share differs for each listing.`;
  return {
    ...draft,
    details: propose(details, prices),
    estimatePaise: found?.paise ?? null,
    pricingNotes: [...(found ? [found.how, rule] : []), ...lessons.notes],
    lessons,
  };
}

export function withAppraisal(draft: Draft, { facts, ...appraised }: Appraisal): Draft {
  return { ...draft, ...appraised, details: { ...draft.details, ...facts } };
}

export function withEdit(draft: Draft, { facts, ...edit }: Omit<ListingEdit, 'photo_ids'>): Draft {
  const corrected = FACT_NAMES.filter(
    (name) => facts && (facts[name] ?? '') !== (draft.details.facts?.[name] ?? ''),
  );
  const fields = Object.keys(edit) as (keyof Details)[];
  const edited = { ...draft.details, ...edit };
  return {
    ...draft,
    details: { ...edited, description: carryChange(draft.details, edited) },
    givenFacts: {
      ...draft.givenFacts,
      ...Object.fromEntries(corrected.map((name) => [name, facts?.[name] ?? ''])),
    },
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
