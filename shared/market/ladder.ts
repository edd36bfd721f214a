import { roundPaise, scalePaise, type Paise } from '../money.ts';
import { between, seededRandom } from '../random.ts';
import type { Seller } from './types.ts';

/** The amounts at which a seller may stop, each being what it keeps once its terms are paid for. */
export interface Ladder {
  /** Where it stops when going lower would win nothing. */
  courtesyPaise: Paise;
  /** The lowest that it goes in each round, from its courtesy down to its reserve. */
  rungsPaise: Paise[];
  /** Just above its floor, so that no offer is the floor itself. */
  reservePaise: Paise;
  /** It comes down to a budget in steps of this size, which says nothing of its room. */
  stretchStepPaise: Paise;
}

/** Their courtesies are nothing, a quarter of the room, and about a third. */
export const CONCESSION_RATES = { firm: 0.02, balanced: 0.08, eager: 0.18 } as const;
const BALANCED_COURTESY = 0.25;
const MAX_COURTESY = 0.5;

/** Of the room under the courtesy, the share still in hand in each round between the first and the last. */
const SHARES_IN_HAND = [0.5, 0.25, 0.08];

const STRETCH_STEP_OF_LIST = 0.01;

/** A known share of the room would let a buyer work the floor out from one cut. */
const BLUR = 0.25;

/** How far above its floor a seller stops. Any more would lose deals whose budget is just above the floor. */
const CUSHION_SHARE = { low: 0.001, high: 0.004 };

/** From here up, half a rupee of rounding is less than the smallest cushion. */
const WHOLE_RUPEES_FROM_PAISE: Paise = 1_000_00;

function courtesyShare({ concessionRate }: Seller): number {
  const { firm, balanced } = CONCESSION_RATES;
  return concessionRate <= firm ? 0 : Math.min(MAX_COURTESY, BALANCED_COURTESY + concessionRate - balanced);
}

export function ladderOf(seller: Seller, marketSeed: string): Ladder {
  const { name, costPaise, floorPaise, openingPaise, privateSeed } = seller;
  const roundToPaise = floorPaise >= WHOLE_RUPEES_FROM_PAISE ? 100 : 1;

  // A buyer may know the market's seed, so private figures go into the draw too.
  const forMarket = seededRandom(JSON.stringify([marketSeed, name, costPaise, floorPaise]));
  const cushionPaise = scalePaise(floorPaise, between(forMarket, CUSHION_SHARE.low, CUSHION_SHARE.high));
  const reservePaise = Math.min(
    openingPaise,
    roundPaise(floorPaise + Math.max(1, cushionPaise), roundToPaise),
  );

  // The same in every auction for the item, or a buyer could average the blur away.
  const forItem = seededRandom(JSON.stringify([privateSeed, costPaise, floorPaise]));
  const blurred = (share: number): number => share * between(forItem, 1 - BLUR, 1 + BLUR);
  const after = (givenShare: number): Paise =>
    Math.max(reservePaise, openingPaise - scalePaise(openingPaise - floorPaise, givenShare, roundToPaise));
  const courtesy = blurred(courtesyShare(seller));
  const courtesyPaise = after(courtesy);
  const middlePaise = SHARES_IN_HAND.map((share) => after(1 - (1 - courtesy) * blurred(share)));
  return {
    courtesyPaise,
    rungsPaise: [courtesyPaise, ...middlePaise, reservePaise],
    reservePaise,
    stretchStepPaise: Math.max(1, scalePaise(openingPaise, STRETCH_STEP_OF_LIST, roundToPaise)),
  };
}
