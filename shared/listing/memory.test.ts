import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PLATFORMS } from './kinds.ts';
import { learn } from './memory.ts';

const sold = (ratio, platform = 'olx') => ({
  ending: 'sold',
  platform,
  askingPaise: 1_000_00,
  finalPaise: ratio * 1_000_00,
  days: 4,
});
const unsold = (days = 60) => ({
  ending: 'unsold',
  platform: 'olx',
  askingPaise: 1_000_00,
  finalPaise: null,
  days,
});
const times = (count, outcome) => Array(count).fill(outcome);

test('with no past, the defaults stand and nothing is said', () => {
  expect(learn('mobiles', [])).toEqual({ markup: 1.1, closingRatio: 0.85, platform: 'olx', notes: [] });
});

test('sales well under asking raise asking a little and lower the closing ratio, and say from how many', () => {
  const lessons = learn('mobiles', times(8, sold(0.75)));
  expect(lessons).toMatchObject({ markup: 1.13, closingRatio: 0.8 });
  expect(lessons.notes[0]).toBe(
    'From your 8 sales in mobiles, your agent asks 113% of the estimate instead of 110%, to leave room for haggling.',
  );
});

test('unsold items bring asking down and move the recommendation, unless they were taken down at once', () => {
  expect(learn('mobiles', times(2, unsold()))).toMatchObject({ markup: 1.06, platform: 'facebook' });
  expect(learn('mobiles', times(5, unsold(0.1))).notes).toEqual([]);
});

test('a platform that keeps bringing buyers is recommended', () => {
  expect([1, 2].map((count) => learn('mobiles', times(count, sold(0.85, 'quikr'))).platform)).toEqual([
    'olx',
    'quikr',
  ]);
});

test('any past stays within bounds, and one more ending of any kind moves things by three points at most', () => {
  const outcome = fc.oneof(
    fc.constant(unsold()),
    fc
      .tuple(fc.double({ min: 0, max: 3, noNaN: true }), fc.constantFrom(...PLATFORMS))
      .map((sale) => sold(...sale)),
  );
  const check = (past, odd) => {
    const [before, after] = [learn('books', past), learn('books', [odd, ...past])];
    expect([
      after.markup >= 1,
      after.markup <= 1.2,
      after.closingRatio >= 0.75,
      after.closingRatio <= 0.95,
    ]).not.toContain(false);
    expect(
      Math.max(Math.abs(after.markup - before.markup), Math.abs(after.closingRatio - before.closingRatio)),
    ).toBeLessThan(0.031);
  };
  fc.assert(fc.property(fc.array(outcome, { maxLength: 29, size: 'max' }), outcome, check), {
    seed: 7,
    numRuns: 1_000,
  });
});
