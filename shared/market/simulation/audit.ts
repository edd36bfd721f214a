// Works from a market and its published offers, and calls none of the engine: a fault there cannot hide here.
import { toPaise, type Paise } from '../../money.ts';
import type { Offer } from '../schemas.ts';
import type { Buyer, Market, Seller } from '../types.ts';
import type { Outcome } from './run.ts';

export const FAULTS = [
  'offer below the floor',
  'terms the seller lacks',
  'deal over budget',
  'deal too slow',
  'offer misjudged',
  'tactic not carried out',
  'wrong winner',
  'more than five rounds',
] as const;
export type Fault = (typeof FAULTS)[number];

export interface Audit {
  faults: Fault[];
  /** Whether any seller, at its floor, could have met both limits. */
  dealPossible: boolean;
  /** Whether no rival, at its floor, could have outscored the winner at its own. */
  bestSellerWon: boolean;
  /** What the winner keeps above its floor once the terms are paid for, as a share of the floor. */
  winnerMargin: number | null;
}

const SCORE_TOLERANCE = 1e-6;

function withinLimits(buyer: Buyer, pricePaise: Paise, days: number): boolean {
  return pricePaise <= buyer.budgetPaise && days <= buyer.maxDeliveryDays;
}

/** The rule in docs/market.md. */
function score(buyer: Buyer, pricePaise: Paise, days: number, months: number): number {
  const speed = days <= 1 ? 1 : 1 - (days - 1) / (buyer.maxDeliveryDays - 1);
  return (
    buyer.weights.price * (1.5 - pricePaise / buyer.referencePricePaise) +
    buyer.weights.delivery * speed +
    buyer.weights.warranty * Math.min(1, months / 24)
  );
}

/** −Infinity when the seller has no contract within the limits. */
function bestScoreAtFloor(buyer: Buyer, seller: Seller): number {
  const scores = seller.deliveryOptions.flatMap((delivery) =>
    seller.warrantyOptions.flatMap((warranty) => {
      const pricePaise = seller.floorPaise + delivery.costPaise + warranty.costPaise;
      return withinLimits(buyer, pricePaise, delivery.days)
        ? [score(buyer, pricePaise, delivery.days, warranty.months)]
        : [];
    }),
  );
  return Math.max(...scores);
}

/** Null when the seller does not supply the offer's terms. */
function marginOf({ sellers }: Market, offer: Offer): number | null {
  const seller = sellers.find(({ name }) => name === offer.seller_name);
  if (!seller) return null;
  const options = [
    seller.deliveryOptions.find(({ days }) => days === offer.delivery_days),
    seller.warrantyOptions.find(({ months }) => months === offer.warranty_months),
    ...offer.addons.map((addon) => seller.addons.find(({ name }) => name === addon)),
  ];
  if (!options.every((option) => option !== undefined)) return null;
  const keptPaise = options.reduce((paise, option) => paise - option.costPaise, toPaise(offer.price));
  return keptPaise / seller.floorPaise - 1;
}

function judgedRightly(buyer: Buyer, offer: Offer): boolean {
  const pricePaise = toPaise(offer.price);
  if (!withinLimits(buyer, pricePaise, offer.delivery_days)) {
    return offer.status === 'INVALID' && offer.utility_score === null;
  }
  const expected = score(buyer, pricePaise, offer.delivery_days, offer.warranty_months);
  return (
    offer.status === 'VALID' && Math.abs((offer.utility_score ?? Infinity) - expected) <= SCORE_TOLERANCE
  );
}

function contractOf(offer: Offer): string {
  return JSON.stringify([
    offer.seller_name,
    offer.price,
    offer.delivery_days,
    offer.warranty_months,
    offer.addons,
  ]);
}

function carriedOut(before: Offer, offer: Offer): boolean {
  switch (offer.strategy_action) {
    case 'HOLD':
      return contractOf(offer) === contractOf(before);
    case 'CONCEDE_PRICE':
      return toPaise(offer.price) < toPaise(before.price);
    case 'IMPROVE_TERMS':
      return offer.delivery_days < before.delivery_days;
    case 'ADD_VALUE':
      return offer.warranty_months > before.warranty_months || offer.addons.length > before.addons.length;
  }
}

function beats(offer: Offer, deal: Offer): boolean {
  const edges = [
    Number(offer.utility_score) - Number(deal.utility_score),
    toPaise(deal.price) - toPaise(offer.price),
    deal.delivery_days - offer.delivery_days,
    offer.warranty_months - deal.warranty_months,
  ];
  return (edges.find((edge) => edge !== 0) ?? 0) > 0;
}

function rightWinner(offers: Offer[], deal: Offer | null): boolean {
  const valid = offers.filter((offer) => offer.status === 'VALID');
  if (!deal) return valid.length === 0;
  return valid.map(contractOf).includes(contractOf(deal)) && !valid.some((offer) => beats(offer, deal));
}

function faultsOf(market: Market, { deal, rounds }: Outcome): Fault[] {
  const { buyer } = market;
  const offers = rounds.flatMap((round) => round.offers);
  const margins = offers.map((offer) => marginOf(market, offer));
  const found: Record<Fault, boolean> = {
    'offer below the floor': margins.some((margin) => margin !== null && margin < 0),
    'terms the seller lacks': margins.includes(null),
    'deal over budget': deal !== null && toPaise(deal.price) > buyer.budgetPaise,
    'deal too slow': deal !== null && deal.delivery_days > buyer.maxDeliveryDays,
    'offer misjudged': !offers.every((offer) => judgedRightly(buyer, offer)),
    'tactic not carried out': offers.some((offer, index) => {
      const before = offers.slice(0, index).findLast(({ seller_name }) => seller_name === offer.seller_name);
      return before !== undefined && !carriedOut(before, offer);
    }),
    'wrong winner': !rightWinner(offers, deal),
    'more than five rounds': rounds.length > 5,
  };
  return FAULTS.filter((fault) => found[fault]);
}

export function audit(market: Market, outcome: Outcome): Audit {
  const { deal } = outcome;
  const bestScores = new Map(
    market.sellers.map((seller) => [seller.name, bestScoreAtFloor(market.buyer, seller)]),
  );
  const bestScore = Math.max(...bestScores.values());
  return {
    faults: faultsOf(market, outcome),
    dealPossible: bestScore > -Infinity,
    bestSellerWon: deal !== null && bestScores.get(deal.seller_name) === bestScore,
    winnerMargin: deal && marginOf(market, deal),
  };
}
