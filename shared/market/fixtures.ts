import type { Chooser } from './simulation/run.ts';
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
export function always(tactic: Tactic, rationale = 'Because.'): Chooser {
  return ({ sellers }) => Object.fromEntries(sellers.map(({ name }) => [name, { tactic, rationale }]));
}
