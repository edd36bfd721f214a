import { describe, expect, test } from 'vitest';
import { toPaise } from '../money.ts';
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

  test('ADD_VALUE gives an add-on once the warranty is at its longest, and then the rules take over', () => {
    const [, second, third] = offersOf(aMarket([seller]), always('ADD_VALUE', 'My words.'));
    expect(second).toMatchObject({ price: '10000.00', addons: ['setup'], strategy_source: 'model' });
    expect(third).toMatchObject({
      strategy_action: 'IMPROVE_TERMS',
      strategy_source: 'rules',
      strategy_rationale: 'Offers delivery in 1 day at no extra charge, to stay in front.',
    });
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

  test('a seller over budget may not hold in the last round, and drops to its cheapest terms', () => {
    const { deal } = runMarket(aMarket([aSeller(EXPRESS)], { budgetPaise: 9_050_00 }), (auction) =>
      always(auction.roundsPlayed === 0 ? 'IMPROVE_TERMS' : 'HOLD')(auction),
    );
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

  test('a shop with no room charges for an upgrade, and takes it back when that is over budget', () => {
    const offers = offersOf(aMarket([aSeller({ ...FIXED_PRICE, ...EXPRESS })], { budgetPaise: 10_100_00 }));
    expect(offers.map((offer) => offer.price)).toEqual([
      '10200.00',
      '10000.00',
      '10000.00',
      '10000.00',
      '10000.00',
    ]);
  });

  test('a shop alone still concedes, and more when it is eager', () => {
    const priceAt = (concessionRate: number) =>
      Number(runMarket(aMarket([aSeller({ concessionRate })])).deal?.price);
    expect(priceAt(0)).toBeLessThan(9_500);
    expect(priceAt(0.3)).toBeLessThan(priceAt(0));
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

  test('with no deal, the closest miss is the cheapest offer, less than 1% above its floor', () => {
    const auction = playOut(
      aMarket([aSeller({ name: 'Dear', floorPaise: 9_500_00 }), aSeller()], { budgetPaise: 9_000_00 }),
    );
    const miss = closestMiss(auction);
    expect(rankValidOffers(auction)).toEqual([]);
    expect(miss).toMatchObject({ seller_name: 'Shop', violations: ['OVER_BUDGET'], utility_score: null });
    expect(toPaise(miss?.price ?? 0)).toBeGreaterThan(9_000_00);
    expect(toPaise(miss?.price ?? 0)).toBeLessThan(9_090_00);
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
    ['then the name', priceOnly, {}, 'A'],
  ])('a tie goes to %s', (_, weights, changes, winner) => {
    const sellers = [
      aSeller({ name: 'B', ...FIXED_PRICE, ...changes }),
      aSeller({ name: 'A', ...FIXED_PRICE }),
    ];
    expect(runMarket(aMarket(sellers, { weights })).deal?.seller_name).toBe(winner);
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
