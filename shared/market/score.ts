import type { Quote, ScoringRule, Weights } from './types.ts';

/** Warranty beyond this adds nothing to the score, though it still breaks a tie. */
const FULL_WARRANTY_MONTHS = 24;

const MARK_AT_RETAIL = 0.5;
const SCORE_PRECISION = 1e6;

type Scored = Omit<Quote, 'addons'>;

export interface ScoreParts {
  price: number;
  delivery: number;
  warranty: number;
}

export function normaliseWeights(raw: Weights): Weights {
  const total = raw.price + raw.delivery + raw.warranty;
  if (!(total > 0)) throw new RangeError('at least one weight must be above zero');
  return { price: raw.price / total, delivery: raw.delivery / total, warranty: raw.warranty / total };
}

/** The weighted parts whose sum is the score. */
export function scoreParts(buyer: ScoringRule, terms: Scored): ScoreParts {
  const { referencePricePaise, maxDeliveryDays, weights } = buyer;
  // Not clamped, so that a rupee saved counts the same however far the bids are from retail.
  const priceMark = MARK_AT_RETAIL + (1 - terms.pricePaise / referencePricePaise);
  const deliveryMark =
    terms.deliveryDays <= 1
      ? 1
      : Math.max(0, maxDeliveryDays - terms.deliveryDays) / Math.max(1, maxDeliveryDays - 1);
  const warrantyMark = Math.min(1, terms.warrantyMonths / FULL_WARRANTY_MONTHS);
  return {
    price: weights.price * priceMark,
    delivery: weights.delivery * deliveryMark,
    warranty: weights.warranty * warrantyMark,
  };
}

/** Rounded before it is compared, so that the published figure is the one that picks the winner. */
export function scoreOf(buyer: ScoringRule, terms: Scored): number {
  const { price, delivery, warranty } = scoreParts(buyer, terms);
  // Adding zero turns −0, which JSON cannot carry, into 0.
  return Math.round((price + delivery + warranty) * SCORE_PRECISION) / SCORE_PRECISION + 0;
}
