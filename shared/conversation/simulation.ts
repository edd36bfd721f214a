// The agent against seeded buyers with private limits, and a seller who never answers.
import { learn } from '../listing/memory.ts';
import type { Pace } from '../listing/kinds.ts';
import { roundPaise, scalePaise, type Paise } from '../money.ts';
import { between, seededRandom } from '../random.ts';
import { afterCounter, afterOffer, NO_HAGGLE, respondToOffer, roundStep } from './haggle.ts';
import type { Terms } from './pace.ts';

export interface Talk {
  askingPaise: Paise;
  floorPaise: Paise;
  /** The most that the buyer will pay. The agent never sees it. */
  limitPaise: Paise;
  /** What the buyer means to offer, in turn, before walking away. The last is their limit. */
  offersPaise: Paise[];
}

/** Buyers open at a median of 70% of asking, as people do in CraigslistBargain. The other ranges are guesses. */
export function drawTalk(seed: string, id: number): Talk {
  const random = seededRandom(`${seed}/talk/${id}`);
  const askingPaise = roundPaise(100 * 10 ** between(random, 3, 5), 100_00);
  const ofAsking = (share: number): Paise => scalePaise(askingPaise, share, roundStep(askingPaise));
  const opening = between(random, 0.55, 0.85);
  const limit = Math.min(1, opening + between(random, 0, 0.3));
  const offers = Math.floor(between(random, 2, 7));
  const eagerness = between(random, 0.5, 1.5);
  return {
    askingPaise,
    floorPaise: ofAsking(between(random, 0.55, 0.9)),
    limitPaise: ofAsking(limit),
    offersPaise: Array.from({ length: offers }, (_, turn) =>
      ofAsking(opening + (limit - opening) * (turn / (offers - 1)) ** eagerness),
    ),
  };
}

/** The price of the deal, or null. A buyer takes a price that is no more than they were about to offer. */
export function playTalk(
  { askingPaise, floorPaise, limitPaise, offersPaise }: Talk,
  pace: Pace,
  daysOnSale: number,
): Paise | null {
  const terms: Terms = {
    askingPaise,
    floorPaise,
    pace,
    daysOnSale,
    closingRatio: learn('other', []).closingRatio,
  };
  let haggle = NO_HAGGLE;
  for (const [turn, offerPaise] of offersPaise.entries()) {
    const { action, pricePaise } = respondToOffer(terms, haggle, offerPaise);
    if (action === 'AGREE' || pricePaise <= (offersPaise[turn + 1] ?? limitPaise)) return pricePaise;
    haggle = afterOffer(haggle, offerPaise, null);
    if (action === 'COUNTER') haggle = { ...afterCounter(haggle, offerPaise), quotedPaise: pricePaise };
  }
  return null;
}

export interface Results {
  /** The buyer's limit is at or above the floor. */
  possible: number;
  closed: number;
  medianShareOfAsking: number | null;
  underFloor: number;
}

export function playTalks(talks: Talk[], pace: Pace, daysOnSale: number): Results {
  const deals = talks.flatMap((talk) => {
    const pricePaise = playTalk(talk, pace, daysOnSale);
    return pricePaise === null ? [] : [{ ...talk, pricePaise }];
  });
  const shares = deals
    .map(({ pricePaise, askingPaise }) => pricePaise / askingPaise)
    .toSorted((a, b) => a - b);
  return {
    possible: talks.filter(({ limitPaise, floorPaise }) => limitPaise >= floorPaise).length,
    closed: deals.length,
    medianShareOfAsking: shares[Math.floor(shares.length / 2)] ?? null,
    underFloor: deals.filter(({ pricePaise, floorPaise }) => pricePaise < floorPaise).length,
  };
}
