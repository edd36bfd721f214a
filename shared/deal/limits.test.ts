import { expect, test } from 'vitest';
import { MINUTE_MS } from '../time.ts';
import { refuseHold } from './limits.ts';

const holds = (count, facts = {}) =>
  Array.from({ length: count }, (_, index) => ({
    itemId: `item ${index}`,
    quantity: 1,
    isBuyersOwn: false,
    isOpen: true,
    heldMs: 5 * MINUTE_MS,
    ...facts,
  }));
const lapsed = { isOpen: false, heldMs: 30 * MINUTE_MS };

test.each([
  ['two hundred colleagues each buy something', holds(200), 1],
  ['two hundred colleagues buy an item with 500 in stock', holds(200, { itemId: 'wanted' }), 500],
  ['two hundred colleagues buy an item that is not counted', holds(200, { itemId: 'wanted' }), null],
  ['a quarter of two hundred colleagues walked away', [...holds(150), ...holds(50, lapsed)], 1],
  ['a colleague let an order for a thousand run out', holds(1, { ...lapsed, quantity: 1_000 }), 1],
  ['an order for all twelve ran out once', holds(1, { ...lapsed, itemId: 'wanted', quantity: 12 }), 12],
  ['two colleagues hold two of three units', holds(2, { itemId: 'wanted' }), 3],
  [
    'the buyer has two unpaid deals and let three holds of the item run out',
    [...holds(2, { isBuyersOwn: true }), ...holds(3, { ...lapsed, itemId: 'wanted', isBuyersOwn: true })],
    1,
  ],
])('no limit is met when %s', (_case, unpaid, onHand) => {
  expect(refuseHold(unpaid, { itemId: 'wanted', onHand })).toBeNull();
});

test.each([
  ['one guest holds three things', holds(3, { isBuyersOwn: true }), 1, '3 unpaid deals'],
  [
    'one guest has kept the item for two hours',
    holds(4, { ...lapsed, itemId: 'wanted', isBuyersOwn: true }),
    500,
    'for 2 hours',
  ],
  [
    'one guest has held and dropped the item ten times',
    holds(10, { isOpen: false, itemId: 'wanted', isBuyersOwn: true }),
    500,
    '10 times',
  ],
  ['guests at one address hold half of the stock', holds(5, { itemId: 'wanted' }), 10, 'half of'],
  [
    'guests at one address have kept a listing for two hours',
    holds(4, { ...lapsed, itemId: 'wanted' }),
    1,
    'too long',
  ],
  ['guests at one address have let two hundred holds run out', holds(200, lapsed), 1, 'too long'],
  ['one order holds half of the stock', holds(1, { itemId: 'wanted', quantity: 6 }), 12, 'half of'],
  [
    'all of the stock was held for an hour',
    holds(2, { ...lapsed, itemId: 'wanted', quantity: 12 }),
    12,
    'too long',
  ],
  ['guests at one address hold ten items in bulk', holds(10, { quantity: 500 }), 500, '250 unpaid'],
  [
    'guests at one address let eight bulk orders run out',
    holds(8, { ...lapsed, quantity: 500 }),
    500,
    'too long',
  ],
  ['guests at one address hold 250 things', holds(250), 1, '250 unpaid'],
])('a hold is refused, with its limit named, when %s', (_case, unpaid, onHand, words) => {
  expect(refuseHold(unpaid, { itemId: 'wanted', onHand })).toContain(words);
});

test('hand-overs cost a buyer no time, so an address may ask for only so many, and can still buy by courier', () => {
  const unpaid = holds(20, { isInPerson: true, heldMs: 20 * 60 * MINUTE_MS });
  expect(refuseHold(unpaid, { itemId: 'wanted', onHand: 1, isInPerson: true })).toContain('20 hand-overs');
  expect(refuseHold(unpaid, { itemId: 'wanted', onHand: 1 })).toBeNull();
});
