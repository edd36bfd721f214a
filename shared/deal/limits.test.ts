import { expect, test } from 'vitest';
import { HOUR_MS, MINUTE_MS } from '../time.ts';
import { refuseHold } from './limits.ts';

const holds = (count, facts = {}) =>
  Array.from({ length: count }, (_, index) => ({
    sourceId: `shop ${index}`,
    sellerId: `seller ${index}`,
    itemId: `item ${index}`,
    quantity: 1,
    isBuyersOwn: false,
    isOpen: true,
    heldMs: 5 * MINUTE_MS,
    endsInMs: 25 * MINUTE_MS,
    ...facts,
  }));
const lapsed = { isOpen: false, heldMs: 30 * MINUTE_MS, endsInMs: -HOUR_MS };
const BIG = { sellerId: 'wanted', sellerHas: 302, siteHas: 302 };

test.each([
  ['three hundred colleagues each buy three things', holds(899), 1],
  ['two hundred colleagues buy an item with 500 in stock', holds(200, { itemId: 'wanted' }), 500],
  ['two hundred colleagues buy an item that is not counted', holds(200, { itemId: 'wanted' }), null],
  ['three hundred colleagues walked away, and try again', [...holds(299), ...holds(300, lapsed)], 1],
  ['two hundred colleagues each let three auctions run out', holds(600, lapsed), 1],
  ['a neighbour let 24 bulk orders run out', holds(24, { ...lapsed, quantity: 1_000 }), 1],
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
    'for 2 hours',
  ],
  ['one order holds half of the stock', holds(1, { itemId: 'wanted', quantity: 6 }), 12, 'half of'],
  [
    'all of the stock was held for an hour',
    holds(2, { ...lapsed, itemId: 'wanted', quantity: 12 }),
    12,
    'for 2 hours',
  ],
  ['guests at one address hold 36 items in bulk', holds(36, { quantity: 500 }), 500, '900 units'],
  ['guests at one address hold 900 things', holds(900), 1, '900 units'],
])('a hold is refused, with its limit named, when %s', (_case, unpaid, onHand, words) => {
  expect(refuseHold(unpaid, { itemId: 'wanted', onHand }).reason).toContain(words);
});

test.each([
  [300, {}, () => BIG, '300 listings'],
  [200, {}, (held) => ({ siteHas: 400 - held }), "half of this site's"],
  [10, {}, (held) => ({ siteHas: 12 - held }), "half of this site's"],
  [20, { sellerId: 'wanted' }, (held) => ({ sellerHas: 40 - held }), "half of this seller's"],
  [3, { sellerId: 'wanted' }, (held) => ({ sellerHas: 4 - held }), "half of this seller's"],
])(
  'an address may wait for %i hand-overs and no more, and can still buy by courier',
  (most, facts, left, words) => {
    const asked = (count) => holds(count, { isInPerson: true, heldMs: 20 * HOUR_MS, ...facts });
    const oneMore = (count) =>
      refuseHold(asked(count), { itemId: 'wanted', onHand: 1, handOver: { ...BIG, ...left(count) } });
    expect(oneMore(most - 1)).toBeNull();
    expect(oneMore(most).reason).toContain(words);
    expect(refuseHold(asked(most), { itemId: 'wanted', onHand: 1 })).toBeNull();
  },
);

test('an address that has kept an item for a day by asking for hand-overs must leave it for a day', () => {
  const unpaid = holds(1, { ...lapsed, itemId: 'wanted', isInPerson: true, heldMs: 24 * HOUR_MS });
  expect(refuseHold(unpaid, { itemId: 'wanted', onHand: 1, handOver: BIG }).waitMs).toBe(23 * HOUR_MS);
});

test('a refusal says when enough holds will have stopped counting, by the limit that lifts last', () => {
  const own = (minutes, facts = {}) =>
    holds(1, { isBuyersOwn: true, endsInMs: minutes * MINUTE_MS, ...facts });
  const open = [20, 7, 12].flatMap((minutes) => own(minutes));
  const wanted = { itemId: 'wanted', onHand: 500 };
  expect(refuseHold(open, wanted)).toMatchObject({
    waitMs: 7 * MINUTE_MS,
    reason:
      'You have 3 unpaid deals under Orders, which is the limit. Try again in 7 minutes, or as soon as one is paid for or called off.',
  });
  const worn = [1, 2, 3, 4, 5].flatMap((hours) =>
    own(0, { ...lapsed, itemId: 'wanted', endsInMs: -hours * HOUR_MS }),
  );
  expect(refuseHold([...open, ...worn], wanted)).toMatchObject({
    waitMs: 20 * HOUR_MS,
    reason: expect.stringContaining('for 2 hours within a day, which is the limit. Try again in 20 hours.'),
  });
});
