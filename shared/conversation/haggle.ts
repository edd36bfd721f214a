// The haggling policy. The floor stands over every other rule here.
import type { Predicate } from '../faults.ts';
import { formatPaise, roundPaise, scalePaise, type Paise } from '../money.ts';
import { percent } from '../words.ts';
import { planFor, type Terms } from './pace.ts';

/** What one conversation remembers. None of it is secret from its buyer. */
export interface Haggle {
  /** The last price that we named or agreed to. */
  quotedPaise: Paise | null;
  /** The buyer's latest offer. `conditionId` is the message that says what it depends on. */
  offer: { paise: Paise; conditionId: string | null } | null;
  /** The best of the buyer's plain offers since they last took one back, or 0. */
  bestPaise: Paise;
  /** The best offer that has had a counter. Raises count from it, so going down and up again earns nothing. */
  counteredPaise: Paise;
  counters: number;
  /** Once the seller has spoken of the price, any better price is theirs to give. */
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
  bestPaise: 0,
  counteredPaise: 0,
  counters: 0,
  hasSellerRuled: false,
};

const LOWBALL_TENTHS = 6;
/** Shares of asking. */
const SMALL_MOVE = 0.02;
const EARNEST_RAISE = 0.01;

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
  return comeDown(terms, standingPaise, aimPaise, haggle.bestPaise);
}

/** What a raise earns. A token one earns only part of a stride. */
function concession(terms: Terms, raisePaise: Paise): Paise {
  const { answer, stridePaise } = planFor(terms);
  const earnest = Math.min(1, raisePaise / (terms.askingPaise * EARNEST_RAISE));
  return answer * raisePaise + scalePaise(stridePaise, earnest);
}

/** The agent works out its next price, agrees to an offer that all but meets it, and otherwise counters towards it. */
export function respondToOffer(terms: Terms, haggle: Haggle, offerPaise: Paise): Move {
  const { askingPaise, floorPaise } = terms;
  const { counters, bestPaise, counteredPaise } = haggle;
  const standingPaise = standingPrice(terms, haggle);
  const stand = (action: Move['action'], reason: string): Move => ({
    action,
    pricePaise: standingPaise,
    reason,
  });
  const agree = (reason: string): Move => ({ action: 'AGREE', pricePaise: offerPaise, reason });

  if (offerPaise >= standingPaise) return stand('AGREE', 'it meets the price that stood');
  if (floorPaise === askingPaise) return stand('REJECT', 'you allow no discount');
  if (isLowball(terms, offerPaise)) return stand('REJECT', 'it is far under your floor');
  if (haggle.hasSellerRuled) return stand('ESCALATE', 'you have spoken of the price yourself');

  const plan = planFor(terms);
  const isOpening = counters === 0;
  const raisePaise = Math.max(0, offerPaise - counteredPaise);
  const nextPaise = isOpening ? plan.openingPaise : standingPaise - concession(terms, raisePaise);
  const why = isOpening ? 'your pace opens there' : `the buyer came up by ${formatPaise(raisePaise)}`;
  // Strictly above the floor, since agreeing at it would quote it.
  const mayAgree = offerPaise >= Math.max(bestPaise, plan.limitPaise) && offerPaise > floorPaise;
  // Once it has haggled, the agent does not lose a buyer over a small gap.
  if (mayAgree && offerPaise >= nextPaise - (isOpening ? 0 : scalePaise(askingPaise, SMALL_MOVE)))
    return agree(isOpening || raisePaise === 0 ? 'it is close to the price that stood' : why);

  const step = roundStep(askingPaise);
  if (counters >= plan.counters && !(mayAgree && raisePaise >= step))
    return mayAgree && offerPaise >= plan.closingPaise
      ? agree(`the buyer has stood firm, and ${percent(offerPaise / askingPaise)} of asking is a fair close`)
      : stand('ESCALATE', `${counters} counters have not closed the gap`);
  if (!isOpening && standingPaise - nextPaise < step / 2)
    return stand('COUNTER', 'the buyer has not really moved, so neither does your agent');

  // After its opening counter, it never gives more than half of the gap.
  // An offer under the floor counts as the floor, or two low offers would take all the room and show where it ends.
  const middlePaise = isOpening ? 0 : (standingPaise + Math.max(offerPaise, floorPaise)) / 2;
  const aimPaise = Math.max(nextPaise, middlePaise, plan.limitPaise);
  const pricePaise = comeDown(terms, standingPaise, aimPaise, Math.max(offerPaise, bestPaise));
  if (pricePaise < standingPaise) return { action: 'COUNTER', pricePaise, reason: why };
  if (mayAgree) return agree('no round figure lies between it and the price that stood');
  return stand('COUNTER', 'any lower would reach the least that your floor and pace allow');
}

export function afterOffer(haggle: Haggle, paise: Paise, conditionId: string | null): Haggle {
  const bestPaise = Math.max(haggle.bestPaise, conditionId === null ? paise : 0);
  return { ...haggle, bestPaise, offer: { paise, conditionId } };
}

export function afterCounter(haggle: Haggle, offerPaise: Paise): Haggle {
  const counteredPaise = Math.max(haggle.counteredPaise, offerPaise);
  return { ...haggle, counteredPaise, counters: haggle.counters + 1 };
}

export const afterWithdrawal = (haggle: Haggle): Haggle => ({ ...haggle, offer: null, bestPaise: 0 });

/** Why the seller may not name this price, or null if they may. The same rules bind them as bind their agent. */
export function refuseSellerPrice(terms: Terms, haggle: Haggle, pricePaise: Paise): Predicate | null {
  const standingPaise = standingPrice(terms, haggle);
  const lowestPaise = Math.min(haggle.offer?.paise ?? 0, standingPaise);
  if (pricePaise > standingPaise)
    return `is above the ${formatPaise(standingPaise)} that this buyer can already accept`;
  if (pricePaise < lowestPaise) return `is under the ${formatPaise(lowestPaise)} that this buyer has offered`;
  return pricePaise < terms.floorPaise
    ? `is under your floor of ${formatPaise(terms.floorPaise)}; lower the floor first`
    : null;
}
