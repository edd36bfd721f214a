import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatPaise, MAX_PRICE_PAISE, parseTypedAmount, scalePaise, toPaise, toRupees } from './money.ts';

test.each([
  ['45000', 45_000_00],
  [' 45,000 ', 45_000_00],
  ['₹45k', 45_000_00],
  ['Rs. 45,000/-', 45_000_00],
  ['38.5K', 38_500_00],
  ['1.2 lakh', 1_20_000_00],
  ['1,20,000.50', 1_20_000_50],
  ['120,000 rupees', 1_20_000_00],
  ['2 Cr', 2_00_00_000_00],
])('%s is read as people mean it', (text, paise) => {
  expect(parseTypedAmount(text)).toBe(paise);
});

test.each(['', '45,5', '45.000,50', '1.234', '-5', '1e5', '$45', '45 000 000x', '4 5'])(
  '"%s" is refused, not guessed at',
  (text) => {
    expect(parseTypedAmount(text)).toBeNull();
  },
);

test('rupees are grouped the Indian way, with paise only when there are some', () => {
  expect([999_00, 1_20_000_00, 44_327_60, 1_23_45_678_00].map(formatPaise)).toEqual([
    '₹999',
    '₹1,20,000',
    '₹44,327.60',
    '₹1,23,45,678',
  ]);
});

test('any amount survives being written out and read back', () => {
  const survives = (paise) => {
    expect([toPaise(toRupees(paise)), parseTypedAmount(formatPaise(paise))]).toEqual([paise, paise]);
  };
  fc.assert(fc.property(fc.integer({ min: 0, max: MAX_PRICE_PAISE }), survives), { seed: 1 });
});

test('halves round up where binary fractions would round down', () => {
  expect([toPaise('1.005'), scalePaise(1_005, 0.1), scalePaise(46_200_00, 0.95, 500_00)]).toEqual([
    101, 101, 44_000_00,
  ]);
});
