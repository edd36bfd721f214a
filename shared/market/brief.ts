import { toRupees, type Rupees } from '../money.ts';
import { isOver } from './auction.ts';
import type { Move } from './moves.ts';
import { isPlainer } from './pricing.ts';
import { isValid } from './ranking.ts';
import { nextTurns, type Turn } from './turns.ts';
import {
  MAX_ROUNDS,
  type Auction,
  type Personality,
  type Quote,
  type Tactic,
  type Weights,
} from './types.ts';

interface BriefOffer {
  priceRupees: Rupees;
  deliveryDays: number;
  warrantyMonths: number;
  addonCount: number;
}

/** What a model is told. Apart from `sellerName`, which is not sent, it holds no text that a user typed. */
export interface TacticBrief {
  sellerName: string;
  round: number;
  lastRound: number;
  personality: Personality;
  openTactics: { tactic: Tactic; effect: string }[];
  buyerWeights: Weights;
  maxDeliveryDays: number;
  yourOffers: (BriefOffer & { round: number; tactic: Tactic; withinBuyerLimits: boolean })[];
  youLead: boolean;
  rivalsLatestOffers: BriefOffer[];
}

function toBriefOffer(quote: Quote, quantity: number): BriefOffer {
  return {
    priceRupees: toRupees(quote.pricePaise * quantity),
    deliveryDays: quote.deliveryDays,
    warrantyMonths: quote.warrantyMonths,
    addonCount: quote.addons.length,
  };
}

/** Gives no new price, since the size of a cut says how much room the seller has. */
function effectOf(from: Quote, { tactic, quote: to }: Move): string {
  const price = to.pricePaise > from.pricePaise ? 'at a higher price' : 'at the same price';
  switch (tactic) {
    case 'HOLD':
      return 'change nothing';
    case 'CONCEDE_PRICE':
      return isPlainer(to, from) ? 'lower your price by dropping to cheaper terms' : 'lower your price';
    case 'IMPROVE_TERMS':
      return `shorten delivery from ${from.deliveryDays} days to ${to.deliveryDays}, ${price}`;
    case 'ADD_VALUE':
      return to.warrantyMonths > from.warrantyMonths
        ? `lengthen the warranty from ${from.warrantyMonths} months to ${to.warrantyMonths}, ${price}`
        : 'include a free add-on, which does not raise your score';
  }
}

function toBrief({ position, moves }: Turn, quantity: number): TacticBrief {
  return {
    sellerName: position.seller.name,
    round: position.roundNumber,
    lastRound: MAX_ROUNDS,
    personality: position.seller.personality,
    openTactics: moves.map((move) => ({ tactic: move.tactic, effect: effectOf(position.current, move) })),
    buyerWeights: position.rule.weights,
    maxDeliveryDays: position.rule.maxDeliveryDays,
    yourOffers: position.ownBids.map((bid) => ({
      round: bid.roundNumber,
      tactic: bid.choice.tactic,
      ...toBriefOffer(bid, quantity),
      withinBuyerLimits: isValid(bid),
    })),
    youLead: position.leads,
    rivalsLatestOffers: position.rivalQuotes.map((quote) => toBriefOffer(quote, quantity)),
  };
}

/** One for each seller that will bid in the next round. */
export function briefsFor(auction: Auction): TacticBrief[] {
  return isOver(auction) ? [] : nextTurns(auction).turns.map((turn) => toBrief(turn, auction.quantity));
}
