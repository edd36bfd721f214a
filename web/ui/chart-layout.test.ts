import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_PRICE_PAISE } from '../../shared/money.ts';
import { nearnessTo, roundTicks, spreadLabels, wrapLabel } from './chart-layout.ts';

test('the axis holds every price in a handful of ticks', () => {
  const prices = fc.array(fc.integer({ min: 100, max: MAX_PRICE_PAISE }), { minLength: 1 });
  fc.assert(
    fc.property(prices, (values) => {
      const ticks = roundTicks(values, 5);
      expect(ticks[0]).toBeLessThanOrEqual(Math.min(...values));
      expect(ticks.at(-1)).toBeGreaterThanOrEqual(Math.max(...values));
      expect(ticks.length).toBeGreaterThan(1);
      expect(ticks.length).toBeLessThan(8);
    }),
    { seed: 1 },
  );
});

test('labels neither overlap nor leave the chart', () => {
  const labels = [200, 50, 198, 52].map((y) => ({ y }));
  expect(spreadLabels(labels, 16, 200).map(({ y }) => y)).toEqual([50, 66, 184, 200]);
});

test.each([
  [
    [1_000, 1_050, 90_000],
    [1_000, 1_050],
  ],
  [
    [2, 1_000, 1_050],
    [1_000, 1_050],
  ],
  [[1_000, 5_000], [1_000]],
])('of bids that open at %j, only %j set the axis', (opening, near) => {
  expect(opening.filter(nearnessTo(opening))).toEqual(near);
});

test('a long label takes a second line before any of it is cut', () => {
  expect(wrapLabel('Your budget', 12)).toEqual(['Your budget']);
  expect(wrapLabel('Demo Express Store', 12)).toEqual(['Demo Express', 'Store']);
  expect(wrapLabel('Ramachandranagar', 12)).toEqual(['Ramachandra…']);
});
