import type { Paise } from '../money.ts';
import { percent, plural } from '../words.ts';
import { PLATFORM_NAMES, type Category, type OutsidePlatform, type Platform } from './kinds.ts';
import type { ListingStatus, ListingStep } from './states.ts';

/** How one spell on sale ended. */
export interface Outcome {
  ending: 'sold' | 'unsold' | 'sold_elsewhere' | 'lost';
  /** Where the buyer came from. With no buyer, where the agent had recommended posting. */
  platform: Platform;
  askingPaise: Paise;
  finalPaise: Paise | null;
  days: number;
}

/** What a seller's earlier listings in one category suggest for the next. */
export interface Lessons {
  /** Asking, as a share of the estimate. */
  markup: number;
  /** The share of asking at which the agent settles once it has countered. */
  closingRatio: number;
  platform: OutsidePlatform;
  notes: string[];
}

export const REMEMBERED_OUTCOMES = 30;
const DEFAULT_MARKUP = 1.1;
const DEFAULT_CLOSING_RATIO = 0.85;
/** The defaults count as this many sales, so the first few move things only a little. */
const WEIGHT_OF_DEFAULTS = 8;
/** A giveaway counts as this and no lower. */
const LOWEST_COUNTED_RATIO = 0.7;
/** Taken down sooner than this, an item says nothing about its price. */
const DAYS_BEFORE_UNSOLD_COUNTS = 3;
const LEAD_TO_CHANGE_PLATFORM = 2;

/** Best first. */
const PLATFORMS_BY_CATEGORY: Record<Category, readonly [OutsidePlatform, ...OutsidePlatform[]]> = {
  mobiles: ['olx', 'facebook', 'quikr'],
  electronics: ['olx', 'facebook', 'quikr'],
  vehicles: ['olx', 'quikr', 'facebook'],
  appliances: ['quikr', 'olx', 'facebook'],
  books: ['quikr', 'facebook', 'olx'],
  furniture: ['facebook', 'olx', 'quikr'],
  clothing: ['facebook', 'olx', 'quikr'],
  sports: ['facebook', 'olx', 'quikr'],
  toys: ['facebook', 'olx', 'quikr'],
  other: ['olx', 'facebook', 'quikr'],
};

const within = (low: number, high: number, value: number): number =>
  Math.round(Math.min(high, Math.max(low, value)) * 100) / 100;

export function endingOf(step: ListingStep | 'deal', status: ListingStatus): Outcome['ending'] {
  if (step === 'deal') return status === 'DELIVERED' ? 'sold' : 'lost';
  return step === 'sell_elsewhere' ? 'sold_elsewhere' : 'unsold';
}

export function learn(category: Category, outcomes: Outcome[]): Lessons {
  const sales = outcomes.filter((outcome) => outcome.ending === 'sold');
  const unsold = outcomes.filter(
    (outcome) => outcome.ending === 'unsold' && outcome.days >= DAYS_BEFORE_UNSOLD_COUNTS,
  );

  const ratios = sales.map((sale) =>
    Math.min(1, Math.max(LOWEST_COUNTED_RATIO, (sale.finalPaise ?? 0) / sale.askingPaise)),
  );
  const total = ratios.reduce((sum, ratio) => sum + ratio, DEFAULT_CLOSING_RATIO * WEIGHT_OF_DEFAULTS);
  const closingRatio = within(0.75, 0.95, total / (sales.length + WEIGHT_OF_DEFAULTS));

  const room = Math.max(0, DEFAULT_CLOSING_RATIO - closingRatio) * 0.6;
  const caution = (0.2 * unsold.length) / (unsold.length + sales.length + WEIGHT_OF_DEFAULTS);
  const markup = within(1, 1.2, DEFAULT_MARKUP + room - caution);

  const [usual, ...others] = PLATFORMS_BY_CATEGORY[category];
  const countOn = (list: Outcome[], platform: Platform): number =>
    list.filter((each) => each.platform === platform).length;
  const record = (platform: Platform): number => countOn(sales, platform) - countOn(unsold, platform);
  const [best = usual] = others.toSorted((a, b) => record(b) - record(a));
  const platform = record(best) - record(usual) >= LEAD_TO_CHANGE_PLATFORM ? best : usual;

  const evidence = `your ${plural(sales.length, 'sale')}${unsold.length > 0 ? ` and ${plural(unsold.length, 'unsold item')}` : ''} in ${category}`;
  const changes = [
    markup > DEFAULT_MARKUP &&
      `asks ${percent(markup)} of the estimate instead of ${percent(DEFAULT_MARKUP)}, to leave room for haggling`,
    markup < DEFAULT_MARKUP &&
      `asks ${percent(markup)} of the estimate instead of ${percent(DEFAULT_MARKUP)}, since items went unsold`,
    closingRatio !== DEFAULT_CLOSING_RATIO &&
      `settles at ${percent(closingRatio)} of asking instead of ${percent(DEFAULT_CLOSING_RATIO)}`,
    platform !== usual && `recommends ${PLATFORM_NAMES[platform]} instead of ${PLATFORM_NAMES[usual]}`,
  ];
  const notes = changes.flatMap((change) => (change ? [`From ${evidence}, your agent ${change}.`] : []));
  return { markup, closingRatio, platform, notes };
}
