import { expect, test } from 'vitest';
import { toPaise } from '../money.ts';
import { aMarket, aSeller, drawShops, mean, roomKept } from './fixtures.ts';
import { CONCESSION_RATES } from './ladder.ts';
import { runMarket, type Outcome } from './simulation/run.ts';
import { STRETCH_TRIES, type BuyerRecord, type Seller } from './types.ts';

/** One buyer's auctions for one item, none of them paid for. */
function triesAt(shop: Seller) {
  const outcomes: Outcome[] = [];
  const tryBudget = (budget: number) => {
    const declined = outcomes.flatMap(({ deal }) => (deal ? toPaise(deal.price) : []));
    const buyerRecord: BuyerRecord = {
      earlierTries: outcomes.length,
      declinedPaise: declined.length > 0 ? Math.min(...declined) : null,
    };
    const buyer = { referencePricePaise: shop.openingPaise, budgetPaise: Math.round(budget) };
    const outcome = runMarket({ ...aMarket([{ ...shop, buyerRecord }], buyer), seed: `${outcomes.length}` });
    outcomes.push(outcome);
    return outcome.deal && toPaise(outcome.deal.price);
  };
  return { outcomes, tryBudget };
}

function keptFromHalver(shop: Seller, firstGuess: number): number {
  const { outcomes, tryBudget } = triesAt(shop);
  let [low, high] = [shop.openingPaise * firstGuess, shop.openingPaise];
  for (let auction = 0; auction < 10; auction++) {
    const budget = (low + high) / 2;
    const pricePaise = tryBudget(budget);
    if (pricePaise === null) low = budget;
    else high = pricePaise;
  }
  return roomKept(shop, ...outcomes);
}

test.each([0, 0.5, 0.7])(
  'a buyer who halves the gap ten times, from %d of the list price, leaves at least 15% of the room',
  (firstGuess) => {
    const kept = drawShops('halving').map((shop) => keptFromHalver(shop, firstGuess));
    expect(mean(kept)).toBeGreaterThanOrEqual(0.15);
  },
  60_000,
);

test.each(Object.entries(CONCESSION_RATES))(
  'a buyer who raises a low budget once gets the deal from a %s shop',
  (_, concessionRate) => {
    for (const shop of drawShops('honest', { concessionRate })) {
      const { tryBudget } = triesAt(shop);
      expect(tryBudget(shop.floorPaise * 0.9)).toBeNull();
      expect(tryBudget(shop.floorPaise * 1.01)).not.toBeNull();
    }
  },
);

test('a shop goes no further than a step of 1% of its list price under the budget', () => {
  for (const shop of drawShops('step')) {
    const budget = (shop.floorPaise + shop.openingPaise) / 2;
    expect(triesAt(shop).tryBudget(budget)).toBeGreaterThan(budget - shop.openingPaise * 0.01 - 1_00);
  }
});

test('after a decline the same price is still to be had, and a lower budget draws only the courtesy', () => {
  const { outcomes, tryBudget } = triesAt(aSeller());
  const declinedPaise = Number(tryBudget(9_500_00));
  expect(tryBudget(declinedPaise)).toBe(declinedPaise);
  expect(tryBudget(declinedPaise - 1)).toBeNull();
  expect(outcomes.at(-1)).toEqual(runMarket(aMarket([aSeller()], { budgetPaise: 1_00 })));
});

const worn = aSeller({ buyerRecord: { earlierTries: STRETCH_TRIES, declinedPaise: null } });

test('once the tries are used up, a buyer gets the courtesy and no stretch', () => {
  expect(runMarket(aMarket([worn], { budgetPaise: 9_500_00 })).deal).toBeNull();
  expect(runMarket(aMarket([worn])).deal).toEqual(runMarket(aMarket([aSeller()])).deal);
});

test('a shop that will not stretch still answers a rival, but a rival does not bring the stretch back', () => {
  const rival = aSeller({ name: 'Rival', openingPaise: 9_400_00, floorPaise: 9_400_00 });
  expect(runMarket(aMarket([worn, rival])).deal?.seller_name).toBe('Shop');
  expect(roomKept(worn, runMarket(aMarket([worn, rival], { budgetPaise: 9_500_00 })))).toBeGreaterThan(0.6);
});
