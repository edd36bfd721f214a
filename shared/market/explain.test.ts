import { expect, test } from 'vitest';
import { openAuction, playRound, rankValidOffers } from './auction.ts';
import { explainWin } from './explain.ts';
import { aMarket, aSeller } from './fixtures.ts';
import type { Weights } from './types.ts';

type Contract = [rupees: number, days: number, months: number];

function explain(contracts: Contract[], weights: Weights = { price: 0.6, delivery: 0.25, warranty: 0.15 }) {
  const sellers = contracts.map(([rupees, days, months], index) =>
    aSeller({
      name: index === 0 ? 'A' : 'B',
      floorPaise: rupees * 100,
      openingPaise: rupees * 100,
      deliveryOptions: [{ days, costPaise: 0 }],
      warrantyOptions: [{ months, costPaise: 0 }],
    }),
  );
  const market = aMarket(sellers, { weights });
  const [winner, runnerUp = null] = rankValidOffers(playRound(openAuction(market), {}).auction);
  return winner && explainWin(market.buyer, winner, runnerUp);
}

test('a winner with no runner-up', () => {
  expect(explain([[9000, 3, 12]])).toBe('A was the only seller to make an offer within your limits.');
});

test('a winner that is better in every way', () => {
  expect(
    explain([
      [9000, 2, 24],
      [10_200, 3, 12],
    ]),
  ).toBe(
    'A beat B because its offer costs ₹1,200 less, arrives 1 day sooner and has 12 months more warranty.',
  );
});

test("the winner's drawbacks are named", () => {
  expect(
    explain([
      [9000, 5, 12],
      [9500, 1, 6],
    ]),
  ).toBe(
    'B beat A because its offer arrives 4 days sooner. It costs ₹500 more and has 6 months less warranty, which counts for less by your weights.',
  );
});

test('an advantage that scored nothing is not given as a reason', () => {
  expect(
    explain(
      [
        [9000, 2, 36],
        [9100, 3, 24],
      ],
      { price: 0.5, delivery: 0, warranty: 0.5 },
    ),
  ).toBe('A beat B because its offer costs ₹100 less.');
});

test('a tie names what broke it', () => {
  expect(
    explain(
      [
        [9000, 3, 24],
        [9000, 2, 6],
      ],
      { price: 1, delivery: 0, warranty: 0 },
    ),
  ).toBe('B and A scored the same. The tie went to B, whose offer arrives 1 day sooner.');
  expect(
    explain([
      [9000, 3, 12],
      [9000, 3, 12],
    ]),
  ).toMatch(
    /^([AB]) and [AB] offered the same price, delivery and warranty\. Lots were drawn, and \1 won\.$/,
  );
});
