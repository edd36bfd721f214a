import { describe, expect, test } from 'vitest';
import { closestMiss, isOver, openAuction, playRound, rankValidOffers } from './auction.ts';
import { aMarket, always, aSeller } from './fixtures.ts';
import { runMarket } from './simulation/run.ts';
import type { Market, Seller } from './types.ts';

const FIXED_PRICE = { floorPaise: 10_000_00 };
const EXPRESS = {
  deliveryOptions: [
    { days: 3, costPaise: 0 },
    { days: 1, costPaise: 200_00 },
  ],
};

const offersOf = (market: Market, choose?: ReturnType<typeof always>) =>
  runMarket(market, choose).rounds.flatMap((round) => round.offers);

function playOut(market: Market) {
  let auction = openAuction(market);
  while (!isOver(auction)) auction = playRound(auction, {}).auction;
  return auction;
}

describe('tactics', () => {
  const seller = aSeller({
    ...EXPRESS,
    warrantyOptions: [
      { months: 12, costPaise: 0 },
      { months: 24, costPaise: 100_00 },
    ],
    addons: [{ name: 'setup', costPaise: 50_00 }],
  });
  const listed = { price: '10000.00', delivery_days: 3, warranty_months: 12, addons: [] };

  test.each([
    ['HOLD', {}],
    ['CONCEDE_PRICE', { price: expect.stringMatching(/^97\d\d\.00$/) }],
    ['IMPROVE_TERMS', { delivery_days: 1 }],
    ['ADD_VALUE', { warranty_months: 24 }],
  ] as const)('%s changes only what it names', (tactic, change) => {
    expect(offersOf(aMarket([seller]), always(tactic, 'My words.'))[0]).toMatchObject({
      ...listed,
      ...change,
      strategy_action: tactic,
      strategy_rationale: 'My words.',
      strategy_source: 'model',
    });
  });

  test('when the tactic that a model picks is not open, the rules take over', () => {
    const [, second] = offersOf(aMarket([seller]), always('ADD_VALUE', 'My words.'));
    expect(second).toMatchObject({
      strategy_action: 'IMPROVE_TERMS',
      strategy_source: 'rules',
      strategy_rationale: 'Offers delivery in 1 day at a higher price.',
    });
  });

  test("a model's tactic without a rationale is given the rules' words", () => {
    expect(offersOf(aMarket([seller]), always('HOLD', null))[0]).toMatchObject({
      strategy_action: 'HOLD',
      strategy_source: 'model',
      strategy_rationale: 'Opens with no cut from its list price.',
    });
  });

  test('only a seller that trails throws in an add-on, and it stays in the deal', () => {
    const generous = aSeller({ addons: seller.addons });
    const rival = aSeller({ name: 'Rival', openingPaise: 9_600_00, floorPaise: 9_600_00 });
    expect(runMarket(aMarket([generous]), always('ADD_VALUE')).deal?.addons).toEqual([]);
    expect(runMarket(aMarket([generous, rival]), always('ADD_VALUE')).deal?.addons).toEqual(['setup']);
  });

  test('the rules buy no upgrade that costs more than the buyer values it', () => {
    const dear = aSeller({
      warrantyOptions: [
        { months: 12, costPaise: 0 },
        { months: 13, costPaise: 500_00 },
      ],
    });
    expect(runMarket(aMarket([dear])).deal?.warranty_months).toBe(12);
  });

  test('a seller that a model holds over budget still meets it in the last round', () => {
    const { deal } = runMarket(aMarket([aSeller(EXPRESS)], { budgetPaise: 9_050_00 }), always('HOLD'));
    expect(deal).toMatchObject({ round_number: 5, delivery_days: 3, strategy_source: 'rules' });
  });
});

describe('real shops', () => {
  test('a shop with no room holds its price', () => {
    const offers = offersOf(aMarket([aSeller(FIXED_PRICE)]), always('CONCEDE_PRICE'));
    expect(offers.map((offer) => [offer.price, offer.strategy_action])).toEqual(
      Array.from({ length: 5 }, () => ['10000.00', 'HOLD']),
    );
  });

  test('a shop with no room charges for an upgrade, unless that is over budget', () => {
    const dealAt = (budgetPaise: number) =>
      runMarket(aMarket([aSeller({ ...FIXED_PRICE, ...EXPRESS })], { budgetPaise })).deal;
    expect(dealAt(10_200_00)).toMatchObject({ price: '10200.00', delivery_days: 1 });
    expect(dealAt(10_100_00)).toMatchObject({ price: '10000.00', delivery_days: 3 });
  });

  test('a shop that lists no warranty bids with none', () => {
    expect(runMarket(aMarket([aSeller({ warrantyOptions: [] })])).deal?.warranty_months).toBe(0);
  });

  test.each(['__proto__', 'constructor'])('a shop named %s is like any other', (name) => {
    const market = aMarket([aSeller({ name })]);
    expect(offersOf(market)[0]).toMatchObject({ seller_name: name, strategy_source: 'rules' });
    expect(offersOf(market, always('HOLD'))[0]).toMatchObject({
      seller_name: name,
      strategy_source: 'model',
    });
  });
});

describe('walking', () => {
  test('a seller that is too slow walks before it bids', () => {
    const market = aMarket([aSeller()], { maxDeliveryDays: 2 });
    expect(runMarket(market).rounds).toEqual([
      {
        number: 1,
        offers: [],
        walked: [{ sellerName: 'Shop', reason: 'Cannot deliver within the delivery limit.' }],
      },
    ]);
    expect(closestMiss(playOut(market))).toBeNull();
  });

  test('a seller that is behind with nothing to give walks, and its valid offer stands', () => {
    const market = aMarket([aSeller({ name: 'Firm', ...FIXED_PRICE }), aSeller()]);
    expect(runMarket(market).rounds[1]?.walked).toEqual([
      { sellerName: 'Firm', reason: 'Will go no further. Its best valid offer stands.' },
    ]);
    expect(rankValidOffers(playOut(market)).at(-1)).toMatchObject({ seller_name: 'Firm', round_number: 1 });
  });

  test('with no deal, the closest miss is the cheapest offer', () => {
    const auction = playOut(
      aMarket([aSeller({ name: 'Dear', openingPaise: 11_000_00 }), aSeller()], { budgetPaise: 9_000_00 }),
    );
    expect(rankValidOffers(auction)).toEqual([]);
    expect(closestMiss(auction)).toMatchObject({
      seller_name: 'Shop',
      violations: ['OVER_BUDGET'],
      utility_score: null,
    });
  });
});

describe('the winner', () => {
  const fixedAt = (paise: number) => ({ floorPaise: paise, openingPaise: paise });
  const days = (count: number) => ({ deliveryOptions: [{ days: count, costPaise: 0 }] });
  const months = (count: number) => ({ warrantyOptions: [{ months: count, costPaise: 0 }] });
  const priceOnly = { price: 1, delivery: 0, warranty: 0 };

  test.each<[string, typeof priceOnly, Partial<Seller>, string]>([
    ['the lower price', { price: 0, delivery: 0, warranty: 1 }, { ...fixedAt(9_999_99), ...days(5) }, 'B'],
    ['then faster delivery', priceOnly, { ...days(2), ...months(6) }, 'B'],
    ['then the longer warranty', priceOnly, months(13), 'B'],
  ])('a tie goes to %s', (_, weights, changes, winner) => {
    const sellers = [
      aSeller({ name: 'B', ...FIXED_PRICE, ...changes }),
      aSeller({ name: 'A', ...FIXED_PRICE }),
    ];
    expect(runMarket(aMarket(sellers, { weights })).deal?.seller_name).toBe(winner);
  });

  test('a dead heat goes to each of three shops about as often', () => {
    const market = aMarket(['A', 'B', 'C'].map((name) => aSeller({ name, ...FIXED_PRICE })));
    const winners = Array.from(
      { length: 600 },
      (_, seed) => runMarket({ ...market, seed: String(seed) }).deal?.seller_name,
    );
    for (const { name } of market.sellers)
      expect(winners.filter((winner) => winner === name).length).toBeGreaterThan(160);
  });

  test('a price equal to the budget is valid, and one paisa more is not', () => {
    const dealAt = (budgetPaise: number) => runMarket(aMarket([aSeller(FIXED_PRICE)], { budgetPaise })).deal;
    expect(dealAt(10_000_00)?.price).toBe('10000.00');
    expect(dealAt(9_999_99)).toBeNull();
  });
});

test('a round leaves the old state alone and gives plain JSON', () => {
  const before = openAuction(aMarket([aSeller(EXPRESS)]));
  const copy = structuredClone(before);
  const played = playRound(before, {});
  expect(before).toStrictEqual(copy);
  expect(JSON.parse(JSON.stringify(played))).toStrictEqual(played);
});

test('no sixth round can be played', () => {
  expect(() => playRound(playOut(aMarket([aSeller()])), {})).toThrow('the auction is over');
});
