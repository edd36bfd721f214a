// The haggling policy. The floor stands over every other rule here.
import { formatPaise, scalePaise, type Paise } from '../money.ts';
import { percent } from '../words.ts';

export interface Terms {
  askingPaise: Paise;
  floorPaise: Paise;
  closingRatio: number;
}

/** What one conversation remembers. None of it is secret from its buyer. */
export interface Haggle {
  /** The last price that we named or agreed to. */
  quotedPaise: Paise | null;
  bestOfferPaise: Paise | null;
  counters: number;
}

export interface Move {
  action: 'AGREE' | 'COUNTER' | 'REJECT' | 'ESCALATE';
  /** The agreed or countered price, and otherwise the one that stands. */
  pricePaise: Paise;
  /** For the seller's timeline. */
  reason: string;
}

export const NO_HAGGLE: Haggle = { quotedPaise: null, bestOfferPaise: null, counters: 0 };

const AGREE_AT_ONCE = 0.95;
const REJECT_UNDER = 0.6;
const MAX_COUNTERS = 3;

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

/** From 95% of asking down to the closing ratio, in round figures above both the floor and the buyer's offer. */
function nextCounter(terms: Terms, counters: number, standingPaise: Paise, offerPaise: Paise): Paise {
  const step = roundStep(terms.askingPaise);
  const share = AGREE_AT_ONCE - ((AGREE_AT_ONCE - terms.closingRatio) * counters) / (MAX_COUNTERS - 1);
  const oneStepDown = (Math.ceil(standingPaise / step) - 1) * step;
  const lowest = (Math.floor(Math.max(terms.floorPaise, offerPaise) / step) + 1) * step;
  return Math.min(
    standingPaise,
    Math.max(lowest, Math.min(scalePaise(terms.askingPaise, share, step), oneStepDown)),
  );
}

export function respondToOffer(terms: Terms, haggle: Haggle, offerPaise: Paise): Move {
  const standingPaise = standingPrice(terms, haggle);
  const stand = (action: Move['action'], reason: string): Move => ({
    action,
    pricePaise: standingPaise,
    reason,
  });
  const agree = (reason: string): Move => ({ action: 'AGREE', pricePaise: offerPaise, reason });
  const reaches = (share: number): boolean => offerPaise >= scalePaise(terms.askingPaise, share);

  if (offerPaise >= standingPaise) return stand('AGREE', 'it meets the price that stood');
  if (terms.floorPaise === terms.askingPaise) return stand('REJECT', 'you allow no discount');
  if (!reaches(REJECT_UNDER)) return stand('REJECT', `it is under ${percent(REJECT_UNDER)} of asking`);

  const hasMoved = offerPaise > (haggle.bestOfferPaise ?? 0);
  // Strictly above, since agreeing at the floor would quote it.
  const mayAgree = hasMoved && offerPaise > terms.floorPaise;
  if (mayAgree && reaches(AGREE_AT_ONCE)) return agree(`it is ${percent(AGREE_AT_ONCE)} of asking or more`);
  if (mayAgree && haggle.counters > 0 && reaches(terms.closingRatio)) {
    return agree(`after a counter, ${percent(terms.closingRatio)} of asking is a usual price to close at`);
  }
  if (haggle.counters >= MAX_COUNTERS)
    return stand('ESCALATE', `${MAX_COUNTERS} counters have not closed the gap`);
  if (!hasMoved) return stand('COUNTER', 'the buyer has not moved, so neither does your agent');

  const pricePaise = nextCounter(terms, haggle.counters, standingPaise, offerPaise);
  if (pricePaise < standingPaise) return { action: 'COUNTER', pricePaise, reason: 'there is room to haggle' };
  if (mayAgree) return agree('no round figure lies between it and the price that stood');
  return stand('COUNTER', `any lower would reach your floor of ${formatPaise(terms.floorPaise)}`);
}

export function afterMove(
  haggle: Haggle,
  action: string,
  offerPaise: Paise | null,
  pricePaise: Paise | null,
): Haggle {
  return {
    quotedPaise: action === 'AGREE' || action === 'COUNTER' ? pricePaise : haggle.quotedPaise,
    bestOfferPaise:
      offerPaise === null ? haggle.bestOfferPaise : Math.max(offerPaise, haggle.bestOfferPaise ?? 0),
    counters: haggle.counters + (action === 'COUNTER' ? 1 : 0),
  };
}

/** Why the seller may not name this price, or null if they may. The same rules bind them as bind their agent. */
export function refuseSellerPrice(terms: Terms, haggle: Haggle, pricePaise: Paise): string | null {
  const standingPaise = standingPrice(terms, haggle);
  const lowestPaise = Math.min(haggle.bestOfferPaise ?? 0, standingPaise);
  if (pricePaise > standingPaise)
    return `is above the ${formatPaise(standingPaise)} that this buyer can already accept`;
  if (pricePaise < lowestPaise) return `is under the ${formatPaise(lowestPaise)} that this buyer has offered`;
  return pricePaise < terms.floorPaise
    ? `is under your floor of ${formatPaise(terms.floorPaise)}; lower the floor first`
    : null;
}
