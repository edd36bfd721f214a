import { expect, test } from 'vitest';
import { aMarket, aSeller } from '../fixtures.ts';
import type { Market } from '../types.ts';
import { audit, type Fault } from './audit.ts';
import { runMarket, type Outcome } from './run.ts';

const market = aMarket([aSeller(), aSeller({ name: 'Dear', floorPaise: 9_500_00 })]);
const outcome = runMarket(market);
const offers = outcome.rounds.flatMap((round) => round.offers);

const allHeld = outcome.rounds.map((round) => ({
  ...round,
  offers: round.offers.map((offer) => ({ ...offer, strategy_action: 'HOLD' as const })),
}));

test('an honest outcome has no faults', () => {
  expect(audit(market, outcome)).toMatchObject({ faults: [], dealPossible: true, bestSellerWon: true });
});

test.each<[Fault, Partial<Market>, Partial<Outcome>]>([
  [
    'offer below the floor',
    { sellers: market.sellers.map((seller) => ({ ...seller, floorPaise: 9_900_00 })) },
    {},
  ],
  [
    'terms the seller lacks',
    { sellers: market.sellers.map((seller) => ({ ...seller, warrantyOptions: [] })) },
    {},
  ],
  ['deal over budget', { buyer: { ...market.buyer, budgetPaise: 9_000_00 } }, {}],
  ['deal too slow', { buyer: { ...market.buyer, maxDeliveryDays: 2 } }, {}],
  ['offer misjudged', { buyer: { ...market.buyer, referencePricePaise: 11_000_00 } }, {}],
  ['tactic not carried out', {}, { rounds: allHeld }],
  ['wrong winner', {}, { deal: offers[0] }],
  ['wrong winner', {}, { deal: null }],
  ['more than five rounds', {}, { rounds: [...outcome.rounds, { number: 6, offers: [], walked: [] }] }],
])('the auditor catches: %s', (fault, marketChanges, outcomeChanges) => {
  expect(audit({ ...market, ...marketChanges }, { ...outcome, ...outcomeChanges }).faults).toContain(fault);
});

test('a win by a seller that a rival could have beaten is counted as such', () => {
  const deal = offers.find((offer) => offer.seller_name === 'Dear') ?? null;
  expect(audit(market, { ...outcome, deal }).bestSellerWon).toBe(false);
});
