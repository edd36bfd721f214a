import { expect, test } from 'vitest';
import { MAX_PRICE_PAISE, MIN_PRICE_PAISE, toPaise } from '../money.ts';
import { aBuyer } from './fixtures.ts';
import { DEFAULT_SEED, drawSellers } from './simulated-sellers.ts';
import { audit } from './simulation/audit.ts';
import { runMarket } from './simulation/run.ts';
import { normaliseWeights } from './score.ts';
import type { Buyer } from './types.ts';

function marketFor(seed: string, changes: Partial<Buyer>) {
  const buyer = aBuyer(changes);
  return { seed, buyer, sellers: drawSellers(seed, buyer.referencePricePaise) };
}

test.each([
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
  [6, 2.5, 1.5],
  [1, 1, 1],
])(
  'by default ₹45,000 buys a ₹50,000 item and ₹30,000 does not, with weights %d, %d, %d',
  (price, delivery, warranty) => {
    const weights = normaliseWeights({ price, delivery, warranty });
    const dealAt = (budgetPaise: number) =>
      runMarket(marketFor(DEFAULT_SEED, { referencePricePaise: 50_000_00, budgetPaise, weights })).deal;
    expect(dealAt(45_000_00)).not.toBeNull();
    expect(dealAt(30_000_00)).toBeNull();
  },
);

test.each([MIN_PRICE_PAISE, 1_23, 999_00, MAX_PRICE_PAISE])(
  'sellers of an item of %i paise keep the rules',
  (retailPaise) => {
    for (let seed = 0; seed < 25; seed++) {
      const market = marketFor(String(seed), { referencePricePaise: retailPaise, budgetPaise: retailPaise });
      for (const seller of market.sellers) {
        expect(seller.costPaise).toBeLessThan(seller.floorPaise);
        expect(seller.floorPaise).toBeLessThan(seller.openingPaise);
      }
      const outcome = runMarket(market);
      expect(audit(market, outcome).faults).toEqual([]);
      expect(toPaise(outcome.deal?.price ?? 0)).toBeGreaterThanOrEqual(MIN_PRICE_PAISE);
    }
  },
);

test('a seed always draws the same sellers, and another seed draws others', () => {
  expect(drawSellers('one', 50_000_00)).toEqual(drawSellers('one', 50_000_00));
  expect(drawSellers('one', 50_000_00)).not.toEqual(drawSellers('two', 50_000_00));
});
