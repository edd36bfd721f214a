import { toPaise } from '../../money.ts';
import { compareNames } from '../ranking.ts';
import { audit, type Audit } from './audit.ts';
import type { NamedMarket, Outcome } from './run.ts';

/** What the summary needs of one market, so that a long run does not keep every offer. */
export interface Tally extends Audit {
  id: NamedMarket['id'];
  lastRound: number;
  sellerNames: string[];
  deal: { sellerName: string; price: string; shareOfRetail: number } | null;
}

export interface Spread {
  mean: number;
  median: number;
  p95: number;
}

/** A spread or share is null when there is nothing to take it over. */
export interface Summary {
  markets: number;
  deals: number;
  possibleDeals: number;
  closedShare: number | null;
  bestSellerShare: number | null;
  shareOfRetail: Spread | null;
  winnerMargin: Spread | null;
  lastRound: Spread | null;
  distinctPrices: number;
  /** Most wins first. */
  wins: [sellerName: string, count: number][];
}

export function tally(market: NamedMarket, outcome: Outcome): Tally {
  const { deal, rounds } = outcome;
  return {
    ...audit(market, outcome),
    id: market.id,
    lastRound: rounds.length,
    sellerNames: market.sellers.map(({ name }) => name),
    deal: deal && {
      sellerName: deal.seller_name,
      price: deal.price,
      shareOfRetail: toPaise(deal.price) / market.buyer.referencePricePaise,
    },
  };
}

/** Percentiles are by nearest rank. */
function spreadOf(values: number[]): Spread | null {
  const sorted = values.toSorted((first, second) => first - second);
  const [median, p95] = [0.5, 0.95].map((share) => sorted[Math.ceil(share * sorted.length) - 1]);
  if (median === undefined || p95 === undefined) return null;
  return { mean: sorted.reduce((sum, value) => sum + value, 0) / sorted.length, median, p95 };
}

function shareOf(part: number, whole: number): number | null {
  return whole === 0 ? null : part / whole;
}

export function summarise(tallies: Tally[]): Summary {
  const deals = tallies.flatMap(({ deal }) => deal ?? []);
  const possibleDeals = tallies.filter(({ dealPossible }) => dealPossible).length;
  const wins = new Map(tallies.flatMap(({ sellerNames }) => sellerNames.map((name) => [name, 0])));
  for (const { sellerName } of deals) wins.set(sellerName, (wins.get(sellerName) ?? 0) + 1);
  return {
    markets: tallies.length,
    deals: deals.length,
    possibleDeals,
    closedShare: shareOf(deals.length, possibleDeals),
    bestSellerShare: shareOf(tallies.filter(({ bestSellerWon }) => bestSellerWon).length, deals.length),
    shareOfRetail: spreadOf(deals.map(({ shareOfRetail }) => shareOfRetail)),
    winnerMargin: spreadOf(tallies.flatMap(({ winnerMargin }) => winnerMargin ?? [])),
    lastRound: spreadOf(tallies.map(({ lastRound }) => lastRound)),
    distinctPrices: new Set(deals.map(({ price }) => price)).size,
    wins: [...wins].toSorted((first, second) => second[1] - first[1] || compareNames(first[0], second[0])),
  };
}
