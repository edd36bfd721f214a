import { expect, test } from 'vitest';
import { always } from '../fixtures.ts';
import { TACTICS } from '../types.ts';
import { drawMarket } from './draw-market.ts';
import { runMarket } from './run.ts';
import { summarise, tally } from './summary.ts';

const markets = Array.from({ length: 1000 }, (_, id) => drawMarket('targets', id));
const played = markets.map((market) => ({ market, outcome: runMarket(market) }));
const summary = summarise(played.map(({ market, outcome }) => tally(market, outcome)));

test('at least 98% of possible deals close', () => {
  expect(summary.closedShare).toBeGreaterThanOrEqual(0.98);
});

test('the seller able to give the best contract wins at least 90% of deals, and every seller wins some', () => {
  expect(summary.bestSellerShare).toBeGreaterThanOrEqual(0.9);
  expect(summary.wins.filter(([, count]) => count > 0)).toHaveLength(3);
});

test.each(TACTICS)(
  'the best contract wins at least 90% of deals when a model always picks %s',
  (tactic) => {
    const tallies = markets.map((market) => tally(market, runMarket(market, always(tactic))));
    expect(summarise(tallies).bestSellerShare).toBeGreaterThanOrEqual(0.9);
  },
  60_000,
);

test('the winner keeps 3% above its floor on average', () => {
  expect(summary.winnerMargin?.mean).toBeGreaterThanOrEqual(0.03);
});

test('where all three sellers bid, the median price is at most 91% of retail', () => {
  const contested = played.filter(({ outcome }) => outcome.rounds[0]?.offers.length === 3);
  const { shareOfRetail } = summarise(contested.map(({ market, outcome }) => tally(market, outcome)));
  expect(shareOfRetail?.median).toBeLessThanOrEqual(0.91);
});

test('a budget 20% larger raises the price by at most 3% on average', () => {
  const rises = played.flatMap(({ market, outcome: { deal } }) => {
    if (!deal) return [];
    const buyer = { ...market.buyer, budgetPaise: Math.round(market.buyer.budgetPaise * 1.2) };
    return [Number(runMarket({ ...market, buyer }).deal?.price) / Number(deal.price) - 1];
  });
  expect(rises.reduce((sum, rise) => sum + rise) / rises.length).toBeLessThanOrEqual(0.03);
}, 60_000);
