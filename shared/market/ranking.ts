import type { Bid, Buyer, Quote, Violation } from './types.ts';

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

/** Best first. The last two steps only choose among one seller's own offers. */
export function compareBids(first: Bid, second: Bid): number {
  return (
    second.score - first.score ||
    first.pricePaise - second.pricePaise ||
    first.deliveryDays - second.deliveryDays ||
    second.warrantyMonths - first.warrantyMonths ||
    compareNames(first.sellerName, second.sellerName) ||
    second.addons.length - first.addons.length ||
    second.roundNumber - first.roundNumber
  );
}

export function rankValidBids(bids: Bid[]): Bid[] {
  return bids.filter(isValid).toSorted(compareBids);
}
