import { scalePaise, toPaise } from '../../money.ts';
import { between, pick, seededRandom } from '../../random.ts';
import { drawSellers } from '../simulated-sellers.ts';
import type { Weights } from '../types.ts';
import type { NamedMarket } from './run.ts';

const DELIVERY_LIMITS_DAYS = [1, 2, 3, 4, 5, 7] as const;

const WEIGHTS: [Weights, ...Weights[]] = [
  { price: 0.7, delivery: 0.15, warranty: 0.15 },
  { price: 0.6, delivery: 0.25, warranty: 0.15 },
  { price: 0.5, delivery: 0.2, warranty: 0.3 },
  { price: 0.43, delivery: 0.44, warranty: 0.13 },
  { price: 0.35, delivery: 0.25, warranty: 0.4 },
];

/** A buyer and the three simulated sellers. Many budgets are too low for any deal, on purpose. */
export function drawMarket(runSeed: string, id: number): NamedMarket {
  const seed = `${runSeed}/${id}`;
  const random = seededRandom(`buyer/${seed}`);
  const referencePricePaise = toPaise(Math.round(between(random, 10_000, 1_00_000)));
  return {
    id,
    seed,
    buyer: {
      referencePricePaise,
      budgetPaise: scalePaise(referencePricePaise, between(random, 0.6, 1.2)),
      maxDeliveryDays: pick(random, DELIVERY_LIMITS_DAYS),
      weights: pick(random, WEIGHTS),
    },
    sellers: drawSellers(seed, referencePricePaise),
  };
}
