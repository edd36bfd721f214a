// A figure is an offer only on evidence that the buyer proposes to pay it. The less it looks like a price, the more it needs.
import { toPaise, type Paise } from '../../money.ts';
import type { Stance } from '../stance.ts';
import type { Token } from '../text/tokens.ts';
import type { Prices } from '../types.ts';
import type { Side } from './cues.ts';
import type { Figure } from './figures.ts';

/** The points that make an amount an offer, and those that make it worth asking about. */
export const BAR = { offer: 3, ask: 1 };

/** `shorthand` is 18 for 18,000. An `hour` is shorthand that could be a time. */
const LOOKS = { change: 5, price: 4, shorthand: 1, unusual: 0, hour: -2, name: -2, petty: -3, absurd: -20 };
const CUES = { pays: 5, suggests: 3, party: 1, hearsay: -3, quotes: -8 };
const MAX_DOUBT = 3;

const isOdd = ({ value }: Figure): boolean => value.gt(1000) && !/(?:0|99)$/.test(value.toString());

export interface Amount {
  figure: Figure;
  paise: Paise;
  looks: keyof typeof LOOKS;
}

/** How a figure looks beside the asking price. "4.5" against ₹5,00,000 means lakh. */
export function amountOf(figure: Figure, askingPaise: Paise): Amount {
  const { value, form } = figure;
  const isBare = form === 'plain' || form === 'name';
  const scaled = (isBare ? [1_000, 1_00_000] : [])
    .map((scale) => toPaise(value.times(scale)))
    .find((paise) => paise >= askingPaise * 0.4 && paise <= askingPaise * 1.1);
  const paise = scaled ?? toPaise(value);
  const share = paise / askingPaise;
  const as = (looks: Amount['looks']): Amount => ({ figure, paise, looks });
  if (isBare && (share < 0.02 || share > 3)) return as('absurd');
  if (form === 'name') return as(share < 0.3 || share > 1 ? 'absurd' : 'name');
  if (isBare && value.isInteger() && value.lte(scaled ? 12 : 4)) return as('hour');
  if (scaled) return as('shorthand');
  return as(share < 0.1 ? 'petty' : share < 0.3 || share > 1 ? 'unusual' : 'price');
}

/** A cue fades with each unknown word on the way. With no cue, such a word may be what the figure is about. */
function support({ cue, strangers }: Side, doubtPerWord: number): number {
  if (cue === 'none') return -Math.min(strangers * doubtPerWord, MAX_DOUBT);
  const points = CUES[cue];
  return points > 0 ? Math.max(points - strangers, 0) : Math.min(points + 2 * strangers, -MAX_DOUBT);
}

export function weigh(
  { figure, paise, looks }: Amount,
  [before, after]: [Side, Side],
  { tokens, prices, stance }: { tokens: Token[]; prices: Prices; stance: Stance },
): number {
  const isCued = [before, after].some(({ cue }) => cue === 'pays' || cue === 'suggests');
  // Repeating the seller's price is a yes only when nothing doubts it.
  const isEcho = paise === prices.askingPaise || paise === prices.lastCounterPaise;
  if (isEcho && before.cue !== 'pays' && (stance.declines || (stance.asks && !isCued))) return 0;

  const isAllSaid = tokens.length <= figure.end - figure.start + 1;
  const isPlain = figure.form === 'plain';
  const followsAt = tokens[figure.start - 1]?.key === 'at';
  const mayBeTime = looks === 'hour' ? followsAt || stance.arranges : isPlain && followsAt && !isCued;
  const mayBeCount =
    isPlain && (looks === 'price' ? isOdd(figure) : looks !== 'change' && after.strangers > 0);
  const doubt = (mayBeTime ? 3 : 0) + (mayBeCount ? 2 : 0);
  const points = LOOKS[looks] + support(before, 2) + support(after, 1) + (isAllSaid ? 3 : 0) - doubt;
  // "Give me 5" and "8,200 clicks" may not be about money, and "5 me de do" is.
  const isUnsure =
    looks === 'hour' ? after.cue !== 'pays' : isPlain && looks === 'price' && !isCued && after.strangers > 0;
  return isUnsure ? Math.min(points, BAR.ask) : points;
}
