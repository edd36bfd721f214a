import { scalePaise, toPaise } from '../money.ts';
import { between, seededRandom } from '../random.ts';
import type { Chooser, Outcome } from './simulation/run.ts';
import type { Buyer, Market, Seller, Tactic } from './types.ts';

/** For tests: a shop with ₹1,000 of room on a ₹10,000 item, and one plain set of terms. */
export function aSeller(changes: Partial<Seller> = {}): Seller {
  return {
    name: 'Shop',
    personality: 'aggressive',
    costPaise: 8_000_00,
    floorPaise: 9_000_00,
    openingPaise: 10_000_00,
    concessionRate: 0.1,
    deliveryOptions: [{ days: 3, costPaise: 0 }],
    warrantyOptions: [{ months: 12, costPaise: 0 }],
    addons: [],
    ...changes,
  };
}

export function aBuyer(changes: Partial<Buyer> = {}): Buyer {
  return {
    referencePricePaise: 10_000_00,
    budgetPaise: 12_000_00,
    maxDeliveryDays: 5,
    weights: { price: 0.6, delivery: 0.25, warranty: 0.15 },
    ...changes,
  };
}

export function aMarket(sellers: Seller[], buyer: Partial<Buyer> = {}): Market {
  return { seed: 'test', buyer: aBuyer(buyer), sellers };
}

/** A model that gives every seller the same answer in every round. */
export function always(tactic: Tactic, rationale: string | null = 'Because.'): Chooser {
  return ({ sellers }) => Object.fromEntries(sellers.map(({ name }) => [name, { tactic, rationale }]));
}

/** Shops with list prices of ₹1,000 to ₹1,00,000, and 5% to 30% of that as room. */
export function drawShops(seed: string, changes: Partial<Seller> = {}): Seller[] {
  const random = seededRandom(seed);
  return Array.from({ length: 300 }, () => {
    const openingPaise = toPaise(Math.round(between(random, 1_000, 1_00_000)));
    const floorPaise = scalePaise(openingPaise, between(random, 0.7, 0.95));
    return aSeller({ openingPaise, floorPaise, costPaise: floorPaise, concessionRate: 0.08, ...changes });
  });
}

/** The share of its room that a shop still had at the lowest price it showed. */
export function roomKept({ name, floorPaise, openingPaise }: Seller, ...outcomes: Outcome[]): number {
  const pricesPaise = outcomes
    .flatMap(({ rounds }) => rounds.flatMap(({ offers }) => offers))
    .filter((offer) => offer.seller_name === name)
    .map((offer) => toPaise(offer.price));
  return (Math.min(...pricesPaise) - floorPaise) / (openingPaise - floorPaise);
}

export function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
