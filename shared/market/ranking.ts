import { seededRandom } from '../random.ts';
import { scoreOf } from './score.ts';
import type { Auction, Bid, Buyer, Market, Quote, ScoringRule, Violation } from './types.ts';

/** A quote with its seller: an offer that was made, or one that could be. */
export type Entry = Quote & { sellerName: string };

export function violationsOf(buyer: Buyer, quote: Quote): Violation[] {
  const violations: Violation[] = [];
  if (quote.pricePaise > buyer.budgetPaise) violations.push('OVER_BUDGET');
  if (quote.deliveryDays > buyer.maxDeliveryDays) violations.push('TOO_SLOW');
  return violations;
}

export function isValid(bid: Bid): boolean {
  return bid.violations.length === 0;
}

/** By code unit, because a locale's order can differ between the machines that replay a workflow. */
export function compareNames(first: string, second: string): number {
  return Number(first > second) - Number(first < second);
}

/** Best first. */
export function compareQuotes(rule: ScoringRule, first: Quote, second: Quote): number {
  return (
    scoreOf(rule, second) - scoreOf(rule, first) ||
    first.pricePaise - second.pricePaise ||
    first.deliveryDays - second.deliveryDays ||
    second.warrantyMonths - first.warrantyMonths
  );
}

export function bestQuote(rule: ScoringRule, quotes: Quote[]): Quote | undefined {
  return quotes.toSorted((first, second) => compareQuotes(rule, first, second))[0];
}

/** Best first. A dead heat goes by lots drawn for this market, so no name is always ahead. */
export function compareEntries({ buyer, seed }: Market, first: Entry, second: Entry): number {
  const lotOf = ({ sellerName }: Entry): number => seededRandom(JSON.stringify(['lot', seed, sellerName]))();
  return (
    compareQuotes(buyer, first, second) ||
    lotOf(first) - lotOf(second) ||
    compareNames(first.sellerName, second.sellerName)
  );
}

/** Best first. The last two steps only choose among one seller's own offers. */
export function compareBids(market: Market, first: Bid, second: Bid): number {
  return (
    compareEntries(market, first, second) ||
    second.addons.length - first.addons.length ||
    second.roundNumber - first.roundNumber
  );
}

export function rankValidBids(auction: Auction): Bid[] {
  return auction.bids.filter(isValid).toSorted((first, second) => compareBids(auction, first, second));
}
