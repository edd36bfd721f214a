// The haggling policy. The floor stands over every other rule here.
import { formatPaise, roundPaise, scalePaise, type Paise } from '../money.ts';
import { percent } from '../words.ts';
import { countersAllowed, leastTaken, leastWhenMet, limitOf, type Terms } from './pace.ts';

/** What one conversation remembers. None of it is secret from its buyer. */
export interface Haggle {
  /** The last price that we named or agreed to. */
  quotedPaise: Paise | null;
  /** The buyer's latest offer. `conditionId` is the message that says what it depends on. */
  offer: { paise: Paise; conditionId: string | null } | null;
  /** The first and the best of the buyer's plain offers, since they last took one back. */
  range: { firstPaise: Paise; bestPaise: Paise } | null;
  counters: number;
  /** Once the seller has answered an offer, any better price is theirs to give. */
  hasSellerRuled: boolean;
}

export interface Move {
  action: 'AGREE' | 'COUNTER' | 'REJECT' | 'ESCALATE';
  /** The agreed or countered price, and otherwise the one that stands. */
  pricePaise: Paise;
  /** For the seller's timeline. */
  reason: string;
}

export const NO_HAGGLE: Haggle = {
  quotedPaise: null,
  offer: null,
  range: null,
  counters: 0,
  hasSellerRuled: false,
};

const LOWBALL_TENTHS = 6;
const SMALL_MOVE = 0.02;

/** What the buyer can accept now. A quote that the seller has since put under the floor no longer stands. */
export function standingPrice({ askingPaise, floorPaise }: Terms, { quotedPaise }: Haggle): Paise {
  return quotedPaise === null || quotedPaise < floorPaise ? askingPaise : Math.min(quotedPaise, askingPaise);
}

/** The size of a round figure at this price: 1, 5, 10, 50… rupees, about a hundredth of it. */
export function roundStep(askingPaise: Paise): Paise {
  let step = 100;
  for (let factor = 5; step * factor * 80 <= askingPaise; factor = 10 / factor) step *= factor;
  return step;
}

/** Under both 60% of asking and the floor. In whole tenths, so that trying low offers does not find the floor. */
export function isLowball({ askingPaise, floorPaise }: Terms, offerPaise: Paise): boolean {
  return (
    offerPaise * 10 < askingPaise * Math.min(LOWBALL_TENTHS, Math.floor((floorPaise * 10) / askingPaise))
  );
}

/** The round figure nearest to `aimPaise` that is under the standing price, and above both the floor and the offer. */
function comeDown(terms: Terms, standingPaise: Paise, aimPaise: Paise, offerPaise: Paise): Paise {
  const step = roundStep(terms.askingPaise);
  const oneStepDown = (Math.ceil(standingPaise / step) - 1) * step;
  const lowest = (Math.floor(Math.max(terms.floorPaise, offerPaise) / step) + 1) * step;
  return Math.min(standingPaise, Math.max(lowest, Math.min(roundPaise(aimPaise, step), oneStepDown)));
}

/** "Last price?" earns one small move, and only from the asking price. */
export function lastPrice(terms: Terms, haggle: Haggle): Paise {
  const standingPaise = standingPrice(terms, haggle);
  if (standingPaise < terms.askingPaise || haggle.hasSellerRuled) return standingPaise;
  const aimPaise = scalePaise(standingPaise, 1 - SMALL_MOVE);
  return comeDown(terms, standingPaise, aimPaise, haggle.range?.bestPaise ?? 0);
}

export function respondToOffer(terms: Terms, haggle: Haggle, offerPaise: Paise): Move {
  const { counters, range } = haggle;
  const standingPaise = standingPrice(terms, haggle);
  const stand = (action: Move['action'], reason: string): Move => ({
    action,
    pricePaise: standingPaise,
    reason,
  });
  const agree = (reason: string): Move => ({ action: 'AGREE', pricePaise: offerPaise, reason });

  if (offerPaise >= standingPaise) return stand('AGREE', 'it meets the price that stood');
  if (terms.floorPaise === terms.askingPaise) return stand('REJECT', 'you allow no discount');
  if (isLowball(terms, offerPaise)) return stand('REJECT', 'it is far under your floor');
  if (haggle.hasSellerRuled) return stand('ESCALATE', 'it is under the price that you stood on');

  const { firstPaise = offerPaise, bestPaise = 0 } = range ?? {};
  // Strictly above, since agreeing at the floor would quote it.
  const mayAgree = offerPaise >= bestPaise && offerPaise > terms.floorPaise;
  // Repeating one figure never earns less than the closing price.
  const leastPaise =
    counters > 0 && offerPaise > firstPaise
      ? leastWhenMet(terms, counters, (standingPaise + bestPaise) / 2)
      : leastTaken(terms, Math.min(1, counters));
  // Once it has haggled, the agent does not lose a buyer over a small gap.
  const gapPaise = counters > 0 ? scalePaise(terms.askingPaise, SMALL_MOVE) : 0;
  if (mayAgree && offerPaise >= Math.max(leastPaise - gapPaise, limitOf(terms)))
    return agree(`${percent(offerPaise / terms.askingPaise)} of asking is enough by now, at your pace`);
  if (counters >= countersAllowed(terms))
    return stand('ESCALATE', `${counters} counters have not closed the gap`);
  if (haggle.quotedPaise !== null && offerPaise <= bestPaise)
    return stand('COUNTER', 'the buyer has not moved, so neither does your agent');

  // After its opening counter, it never gives more than half of the gap.
  // An offer under the floor counts as the floor, or two low offers would take all the room and show where it ends.
  const middlePaise = (standingPaise + Math.max(offerPaise, terms.floorPaise)) / 2;
  const aimPaise = counters === 0 ? leastPaise : Math.max(leastPaise, middlePaise);
  const pricePaise = comeDown(terms, standingPaise, aimPaise, Math.max(offerPaise, bestPaise));
  if (pricePaise < standingPaise) return { action: 'COUNTER', pricePaise, reason: 'there is room to haggle' };
  if (mayAgree) return agree('no round figure lies between it and the price that stood');
  return stand('COUNTER', `any lower would reach your floor of ${formatPaise(terms.floorPaise)}`);
}

export function afterOffer(haggle: Haggle, paise: Paise, conditionId: string | null): Haggle {
  const { firstPaise = paise, bestPaise = paise } = haggle.range ?? {};
  const range = conditionId === null ? { firstPaise, bestPaise: Math.max(paise, bestPaise) } : haggle.range;
  return { ...haggle, range, offer: { paise, conditionId } };
}

/** Why the seller may not name this price, or null if they may. The same rules bind them as bind their agent. */
export function refuseSellerPrice(terms: Terms, haggle: Haggle, pricePaise: Paise): string | null {
  const standingPaise = standingPrice(terms, haggle);
  const lowestPaise = Math.min(haggle.offer?.paise ?? 0, standingPaise);
  if (pricePaise > standingPaise)
    return `is above the ${formatPaise(standingPaise)} that this buyer can already accept`;
  if (pricePaise < lowestPaise) return `is under the ${formatPaise(lowestPaise)} that this buyer has offered`;
  return pricePaise < terms.floorPaise
    ? `is under your floor of ${formatPaise(terms.floorPaise)}; lower the floor first`
    : null;
}
