import { MIN_PRICE_PAISE, scalePaise, type Paise } from '../money.ts';
import { between, seededRandom } from '../random.ts';
import type { Personality, Seller } from './types.ts';

export const DEFAULT_SEED = 'underbid';

type Range = [low: number, high: number];

/** Amounts are shares of the retail price. */
interface Profile {
  name: string;
  personality: Personality;
  cost: Range;
  floor: Range;
  opening: Range;
  concessionRate: Range;
  standardDays: number;
  warrantyMonths: number[];
}

const PROFILES: Profile[] = [
  {
    name: 'SELLER A',
    personality: 'aggressive',
    cost: [0.68, 0.76],
    floor: [0.8, 0.88],
    opening: [0.98, 1.08],
    concessionRate: [0.04, 0.09],
    standardDays: 4,
    warrantyMonths: [6, 12],
  },
  {
    name: 'SELLER B',
    personality: 'accommodating',
    cost: [0.7, 0.79],
    floor: [0.82, 0.9],
    opening: [0.99, 1.1],
    concessionRate: [0.1, 0.19],
    standardDays: 5,
    warrantyMonths: [6, 12, 18],
  },
  {
    name: 'SELLER C',
    personality: 'value',
    cost: [0.72, 0.81],
    floor: [0.85, 0.93],
    opening: [1.01, 1.14],
    concessionRate: [0.025, 0.07],
    standardDays: 3,
    warrantyMonths: [12, 18, 24],
  },
];

export const SIMULATED_NAMES = PROFILES.map(({ name }) => name);

const MIN_FLOOR_ABOVE_COST = 0.04;
const MIN_OPENING_ABOVE_FLOOR = 0.05;
const WHOLE_RUPEES_FROM_PAISE = 100_00;
const EXPRESS_DAYS_SAVED = 2;
const EXPRESS_COST: Range = [0.005, 0.018];
const SETUP_COST: Range = [0.003, 0.009];
const SUPPORT_COST: Range = [0.005, 0.014];

/** Three sellers for an item. They depend on its retail price and never on the budget. */
export function drawSellers(seed: string, referencePricePaise: Paise): Seller[] {
  const random = seededRandom(`sellers/${seed}`);
  const draw = (range: Range): number => between(random, ...range);
  const ofRetail = (share: number): Paise => scalePaise(referencePricePaise, share);
  const listPriceStepPaise = referencePricePaise >= WHOLE_RUPEES_FROM_PAISE ? 100 : 1;
  return PROFILES.map((profile) => {
    const cost = draw(profile.cost);
    const floor = Math.max(draw(profile.floor), cost + MIN_FLOOR_ABOVE_COST);
    const opening = Math.max(draw(profile.opening), floor + MIN_OPENING_ABOVE_FLOOR);
    return {
      name: profile.name,
      personality: profile.personality,
      costPaise: ofRetail(cost),
      floorPaise: ofRetail(floor),
      openingPaise: Math.max(MIN_PRICE_PAISE, scalePaise(referencePricePaise, opening, listPriceStepPaise)),
      concessionRate: draw(profile.concessionRate),
      deliveryOptions: [
        { days: profile.standardDays, costPaise: 0 },
        { days: profile.standardDays - EXPRESS_DAYS_SAVED, costPaise: ofRetail(draw(EXPRESS_COST)) },
      ],
      warrantyOptions: profile.warrantyMonths.map((months) => ({ months, costPaise: 0 })),
      addons: [
        { name: 'setup', costPaise: ofRetail(draw(SETUP_COST)) },
        { name: 'support', costPaise: ofRetail(draw(SUPPORT_COST)) },
      ],
    };
  });
}
