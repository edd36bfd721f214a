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

export interface Plan {
  /** The first counter. */
  openingPaise: Paise;
  /** What the seller expects to get. */
  closingPaise: Paise;
  /** The agent goes no lower by itself. */
  limitPaise: Paise;
  /** Rupees given for each rupee that the buyer comes up. */
  answer: number;
  /** What a buyer earns besides, each time that they come up. */
  stridePaise: Paise;
  /** After so many, a haggle that has stalled goes to the seller. */
  counters: number;
}

/**
 * `stride` is a part of the way from the opening to the closing price. `kept` is the part of the room between the
 * closing price and the floor that only the seller may give away.
 */
const PACES = {
  fast: { opening: 0.9, closingShift: -0.1, answer: 2, stride: 0.6, counters: 2, kept: 0 },
  balanced: { opening: 0.95, closingShift: 0, answer: 2, stride: 0.6, counters: 3, kept: 0 },
  hold_out: { opening: 0.98, closingShift: 0.05, answer: 1, stride: 0.25, counters: 3, kept: 0.6 },
} satisfies Record<Pace, object>;

/** What an item that has not sold in this many days gives up, as shares of asking. */
const STALE = { days: 30, opening: 0.04, closing: 0.08 };

export function planFor({ askingPaise, floorPaise, closingRatio, pace, daysOnSale }: Terms): Plan {
  const { opening, closingShift, answer, stride, counters, kept } = PACES[pace];
  const staleness = Math.min(1, daysOnSale / STALE.days);
  const openingPaise = scalePaise(askingPaise, opening - STALE.opening * staleness);
  const closingPaise = Math.min(
    openingPaise,
    scalePaise(askingPaise, closingRatio + closingShift - STALE.closing * staleness),
  );
  const limitPaise = floorPaise + scalePaise(Math.max(0, closingPaise - floorPaise), kept * (1 - staleness));
  const stridePaise = scalePaise(openingPaise - closingPaise, stride);
  return { openingPaise, closingPaise, limitPaise, answer, stridePaise, counters };
}
