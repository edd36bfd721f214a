import { expect, test } from 'vitest';
import { openAuction, playRound, rankValidOffers } from '../market/auction.ts';
import { aMarket, aSeller } from '../market/fixtures.ts';
import type { Seller } from '../market/types.ts';
import { resultFor } from './results.ts';

/** What the winner and the loser are told, when only the price is scored and neither has room. */
function summariesFor(changes: Partial<Seller>) {
  const shop = aSeller({ floorPaise: 10_000_00 });
  const market = aMarket([shop, { ...shop, name: 'Rival', ...changes }], {
    weights: { price: 1, delivery: 0, warranty: 0 },
  });
  const best = rankValidOffers(playRound(openAuction(market), {}).auction);
  return best.map(
    (offer) => resultFor(offer.seller_name, { best, last: best, winner: best[0] }, 1_000_00).summary,
  );
}

test('both shops in a dead heat are told that lots were drawn', () => {
  expect(summariesFor({})).toEqual([
    'You and the runner-up offered the same price, delivery and warranty. Lots were drawn, and you won.',
    'You and the winner offered the same price, delivery and warranty. Lots were drawn, and you lost.',
  ]);
});

test('a shop that loses on level scores is told what broke the tie', () => {
  expect(summariesFor({ deliveryOptions: [{ days: 2, costPaise: 0 }] })[1]).toMatch(
    /^Against the winner you were 1 day slower\. The scores were level, and a tie goes to/,
  );
});

test('a plain loss mentions no tie', () => {
  expect(summariesFor({ openingPaise: 10_100_00, floorPaise: 10_100_00 })[1]).toBe(
    'Against the winner you were ₹100 dearer.',
  );
});
