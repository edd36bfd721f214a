import fc from 'fast-check';
import { expect, test } from 'vitest';
import { normaliseWeights, scoreOf } from '../market/score.ts';
import { defaultBudget, percentagesOf, PRIORITIES, PRIORITY_NAMES, priorityOf } from './priorities.ts';

const weightsOf = (name) => {
  const { price_weight: price, delivery_weight: delivery, warranty_weight: warranty } = PRIORITIES[name];
  return normaliseWeights({ price, delivery, warranty });
};

test('the weights always read as 100% together', () => {
  const weight = fc.integer({ min: 0, max: 100 });
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 100 }),
      weight,
      weight,
      (price_weight, delivery_weight, warranty_weight) => {
        const shares = Object.values(percentagesOf({ price_weight, delivery_weight, warranty_weight }));
        expect(shares.reduce((sum, share) => sum + share)).toBe(100);
      },
    ),
    { seed: 1, numRuns: 2_000 },
  );
});

test.each(PRIORITY_NAMES)(
  '%s picks the bid that it names, and is known again from stored weights',
  (name) => {
    const bids = {
      cheapest: { pricePaise: 880_00, deliveryDays: 5, warrantyMonths: 12 },
      fastest: { pricePaise: 980_00, deliveryDays: 3, warrantyMonths: 12 },
      best_cover: { pricePaise: 980_00, deliveryDays: 5, warrantyMonths: 18 },
    };
    const weights = weightsOf(name);
    const score = (each) =>
      scoreOf({ referencePricePaise: 1_000_00, maxDeliveryDays: 7, weights }, bids[each]);
    expect(PRIORITY_NAMES.toSorted((first, second) => score(second) - score(first))[0]).toBe(name);
    expect(
      priorityOf({
        price_weight: weights.price,
        delivery_weight: weights.delivery,
        warranty_weight: weights.warranty,
      }),
    ).toBe(name);
  },
);

test('with no budget, a cheap thing has room for its delivery and a dear one a tenth more', () => {
  expect([defaultBudget([99_00], 1), defaultBudget([9_000_00, 10_000_00], 12)]).toEqual([
    300_00, 1_32_000_00,
  ]);
  expect(defaultBudget([10_00], 100)).toBe(1_200_00);
});
