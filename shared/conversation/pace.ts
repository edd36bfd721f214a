// How fast the agent comes down, from asking to the floor.
import type { Pace } from '../listing/kinds.ts';
import { scalePaise, type Paise } from '../money.ts';

export interface Terms {
  askingPaise: Paise;
  floorPaise: Paise;
  closingRatio: number;
  pace: Pace;
  daysOnSale: number;
}

/** `kept` is the part of the room between the closing price and the floor that only the seller may give away. */
const PLANS: Record<Pace, { opening: number; closingShift: number; counters: number; kept: number }> = {
  fast: { opening: 0.9, closingShift: -0.1, counters: 2, kept: 0 },
  balanced: { opening: 0.95, closingShift: 0, counters: 3, kept: 0 },
  hold_out: { opening: 0.98, closingShift: 0.05, counters: 3, kept: 0.6 },
};

/** What an item that has not sold in this many days gives up, as shares of asking. */
const STALE = { days: 30, opening: 0.04, closing: 0.08 };

export const countersAllowed = ({ pace }: Terms): number => PLANS[pace].counters;

/** The least that the agent takes after so many counters: the opening price, the closing price, then down to its limit. */
export function leastTaken(terms: Terms, counters: number): Paise {
  const { askingPaise, floorPaise, closingRatio, pace, daysOnSale } = terms;
  const plan = PLANS[pace];
  const staleness = Math.min(1, daysOnSale / STALE.days);
  const opening = plan.opening - STALE.opening * staleness;
  const closing = Math.min(opening, closingRatio + plan.closingShift - STALE.closing * staleness);
  const room = Math.max(0, scalePaise(askingPaise, counters === 0 ? opening : closing) - floorPaise);
  const progress = Math.min(1, Math.max(0, counters - 1) / (plan.counters - 1));
  return floorPaise + scalePaise(room, 1 - progress * (1 - plan.kept * (1 - staleness)));
}

/** The agent goes no lower by itself. */
export const limitOf = (terms: Terms): Paise => leastTaken(terms, countersAllowed(terms));

/** Unless the seller holds out, a buyer who has come up is met in the middle, ahead of the plan and within its limit. */
export function leastWhenMet(terms: Terms, counters: number, middlePaise: Paise): Paise {
  const plannedPaise = leastTaken(terms, counters);
  return terms.pace === 'hold_out'
    ? plannedPaise
    : Math.min(plannedPaise, Math.max(limitOf(terms), middlePaise));
}
