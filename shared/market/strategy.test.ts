import { expect, test } from 'vitest';
import { CONCESSION_RATES } from './ladder.ts';
import { aMarket, aSeller, drawShops, mean, roomKept } from './fixtures.ts';
import { runMarket } from './simulation/run.ts';
import type { Seller } from './types.ts';

interface Setting {
  rivals?: (shop: Seller) => Seller[];
  budget?: (shop: Seller) => number;
}

function play(shop: Seller, { rivals = () => [], budget = () => shop.openingPaise * 3 }: Setting = {}) {
  const buyer = { referencePricePaise: shop.openingPaise, budgetPaise: Math.round(budget(shop)) };
  return runMarket(aMarket([shop, ...rivals(shop)], buyer));
}

const rivalAt = (times: number) => (shop: Seller) => {
  const openingPaise = Math.round(shop.openingPaise * times);
  return [aSeller({ name: 'Rival', openingPaise, floorPaise: Math.round(openingPaise * 0.9), costPaise: 0 })];
};

const keptBy = (concessionRate: number, setting?: Setting) =>
  drawShops('strategy', { concessionRate }).map((shop) => roomKept(shop, play(shop, setting)));

const NO_CONTEST: [string, Setting][] = [
  ['alone', {}],
  ['against a rival at twice its price', { rivals: rivalAt(2) }],
  ['against a rival at a tenth of its price', { rivals: rivalAt(0.1) }],
  ['under a budget of ₹1', { budget: () => 1_00 }],
  ['under a budget just below its floor', { budget: (shop) => shop.floorPaise - 1 }],
];

test.each(NO_CONTEST)('a balanced shop gives about a quarter of its room %s', (_, setting) => {
  const kept = keptBy(CONCESSION_RATES.balanced, setting);
  expect(mean(kept)).toBeCloseTo(0.75, 1);
  expect(Math.min(...kept)).toBeGreaterThan(0.67);
});

test.each(NO_CONTEST)('a firm shop gives nothing %s', (_, setting) => {
  expect(new Set(keptBy(CONCESSION_RATES.firm, setting))).toEqual(new Set([1]));
});

test('an eager shop gives a larger courtesy than a balanced one', () => {
  expect(mean(keptBy(CONCESSION_RATES.eager))).toBeLessThan(mean(keptBy(CONCESSION_RATES.balanced)) - 0.05);
});

test.each(Object.entries(CONCESSION_RATES))(
  'against its equal, a %s shop gives most of its room',
  (_, rate) => {
    expect(mean(keptBy(rate, { rivals: (shop) => [{ ...shop, name: 'Rival' }] }))).toBeLessThan(0.2);
  },
);

test('a shop stops cutting once its rival can no longer beat it', () => {
  const rival = aSeller({ name: 'Rival', floorPaise: 9_600_00 });
  const { deal } = runMarket(aMarket([aSeller(), rival]));
  expect(deal?.seller_name).toBe('Shop');
  expect(Number(deal?.price)).toBeGreaterThan(9_250);
});

test("a courtesy is the same in every auction, and its share of the room depends on the item's secret", () => {
  const priceFor = (privateSeed: string, seed: string) =>
    Number(runMarket({ ...aMarket([aSeller({ privateSeed })]), seed }).deal?.price);
  const seeds = Array.from({ length: 50 }, (_, index) => String(index));
  expect(new Set(seeds.map((seed) => priceFor('secret', seed))).size).toBe(1);
  const prices = seeds.map((secret) => priceFor(secret, 'market'));
  expect(Math.max(...prices) - Math.min(...prices)).toBeGreaterThan(100);
});
