import { expect, test } from 'vitest';
import { aBuyer } from './fixtures.ts';
import { normaliseWeights, scoreOf, scoreParts } from './score.ts';

const terms = { pricePaise: 45_000_00, deliveryDays: 2, warrantyMonths: 12 };

test('the worked example in docs/market.md', () => {
  const buyer = aBuyer({ referencePricePaise: 50_000_00 });
  expect(scoreParts(buyer, terms)).toEqual({
    price: expect.closeTo(0.36, 9),
    delivery: expect.closeTo(0.1875, 9),
    warranty: expect.closeTo(0.075, 9),
  });
  expect(scoreOf(buyer, terms)).toBe(0.6225);
  expect(scoreOf(buyer, { pricePaise: 43_000_00, deliveryDays: 4, warrantyMonths: 18 })).toBe(0.559);
});

test.each([1_00, 5_000_00, 10_00_000_00])(
  'prices are told apart against a retail price of %i paise',
  (referencePricePaise) => {
    const buyer = aBuyer({ referencePricePaise });
    expect(scoreOf(buyer, terms)).toBeGreaterThan(scoreOf(buyer, { ...terms, pricePaise: 45_010_00 }));
  },
);

test.each([
  [1, 1, 1],
  [0, 5, 1],
  [5, 5, 0],
  [9, 5, 0],
])('delivery in %i days against a limit of %i marks %i', (deliveryDays, maxDeliveryDays, mark) => {
  const buyer = aBuyer({ maxDeliveryDays, weights: { price: 0, delivery: 1, warranty: 0 } });
  expect(scoreOf(buyer, { ...terms, deliveryDays })).toBe(mark);
});

test('weights are scaled to add up to 1, and cannot all be zero', () => {
  expect(normaliseWeights({ price: 6, delivery: 2, warranty: 0 })).toEqual({
    price: 0.75,
    delivery: 0.25,
    warranty: 0,
  });
  expect(() => normaliseWeights({ price: 0, delivery: 0, warranty: 0 })).toThrow('at least one weight');
});
