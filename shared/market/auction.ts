import { toRupees } from '../money.ts';
import { plansFor } from './plan.ts';
import { compareBids, compareNames, isValid, rankValidBids, violationsOf } from './ranking.ts';
import { rationaleFor } from './rationale.ts';
import type { Offer } from './schemas.ts';
import { scoreOf } from './score.ts';
import { nextTurns, type Turn, type Walk } from './turns.ts';
import { MAX_ROUNDS, type Auction, type Bid, type Buyer, type Market, type TacticChoice } from './types.ts';

export type { Auction };

export interface Round {
  number: number;
  offers: Offer[];
  walked: Walk[];
}

export function openAuction({ seed, buyer, sellers, quantity = 1 }: Market): Auction {
  const inOrder = sellers.toSorted((first, second) => compareNames(first.name, second.name));
  const market = { seed, buyer, quantity, sellers: inOrder };
  return { ...market, plans: plansFor(market), roundsPlayed: 0, bids: [], walkedSellerNames: [] };
}

export function isOver(auction: Auction): boolean {
  return auction.roundsPlayed >= MAX_ROUNDS || auction.walkedSellerNames.length === auction.sellers.length;
}

function placeBid(buyer: Buyer, { position, moves, byRules }: Turn, choice: TacticChoice | undefined): Bid {
  const chosen = choice && moves.find((move) => move.tactic === choice.tactic);
  const move = chosen ?? byRules;
  const { tactic, quote } = move;
  const rationale = (chosen && choice.rationale) ?? rationaleFor(position, move);
  return {
    sellerName: position.seller.name,
    roundNumber: position.roundNumber,
    violations: violationsOf(buyer, quote),
    score: scoreOf(buyer, quote),
    choice: { tactic, rationale },
    source: chosen ? 'model' : 'rules',
    ...quote,
  };
}

function toOffer({ quantity }: Auction, bid: Bid): Offer {
  return {
    seller_name: bid.sellerName,
    round_number: bid.roundNumber,
    price: toRupees(bid.pricePaise * quantity),
    delivery_days: bid.deliveryDays,
    warranty_months: bid.warrantyMonths,
    addons: bid.addons,
    status: isValid(bid) ? 'VALID' : 'INVALID',
    violations: bid.violations,
    utility_score: isValid(bid) ? bid.score : null,
    strategy_action: bid.choice.tactic,
    strategy_rationale: bid.choice.rationale,
    strategy_source: bid.source,
  };
}

/** Bids are sealed: every seller moves from the same finished rounds. `choices` is keyed by seller name. */
export function playRound(
  auction: Auction,
  choices: Record<string, TacticChoice | undefined>,
): { auction: Auction; round: Round } {
  if (isOver(auction)) throw new Error('the auction is over');
  // A Map, so that a shop named "constructor" finds nothing inherited.
  const choiceOf = new Map(Object.entries(choices));
  const { turns, walked } = nextTurns(auction);
  const bids = turns.map((turn) => placeBid(auction.buyer, turn, choiceOf.get(turn.position.seller.name)));
  const number = auction.roundsPlayed + 1;
  return {
    auction: {
      ...auction,
      roundsPlayed: number,
      bids: [...auction.bids, ...bids],
      walkedSellerNames: [...auction.walkedSellerNames, ...walked.map((walk) => walk.sellerName)],
    },
    round: { number, offers: bids.map((bid) => toOffer(auction, bid)), walked },
  };
}

/** Every valid offer of every round, best first. The first one wins. */
export function rankValidOffers(auction: Auction): Offer[] {
  return rankValidBids(auction).map((bid) => toOffer(auction, bid));
}

/** Each seller's last offer, valid or not. */
export function lastOffers(auction: Auction): Offer[] {
  return [...new Map(auction.bids.map((bid) => [bid.sellerName, bid])).values()].map((bid) =>
    toOffer(auction, bid),
  );
}

/** The invalid offer nearest the limits. A seller that is too slow walks instead of bidding, so that is the cheapest. */
export function closestMiss(auction: Auction): Offer | null {
  const [closest] = auction.bids
    .filter((bid) => !isValid(bid))
    .toSorted((first, second) => first.pricePaise - second.pricePaise || compareBids(auction, first, second));
  return closest ? toOffer(auction, closest) : null;
}
