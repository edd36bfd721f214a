// A figure is an offer only on evidence that the buyer proposes to pay it. The less it looks like a price, the more it needs.
import { toPaise, type Paise } from '../../money.ts';
import type { Stance } from '../stance.ts';
import { wordSet } from '../text/lexicon.ts';
import type { Token } from '../text/tokens.ts';
import type { Prices } from '../types.ts';
import type { Side } from './cues.ts';
import type { Figure } from './figures.ts';

/** From most evidence to least. `stated` is a price with no verb, as in "38k". */
export const VERDICTS = ['proposed', 'stated', 'unsure', 'quoted', 'unrelated'] as const;
export type Verdict = (typeof VERDICTS)[number];

interface Evidence {
  tokens: Token[];
  figure: Figure;
  paise: Paise;
  sides: [before: Side, after: Side];
  prices: Prices;
  stance: Stance;
}

const LOWEST_USUAL_SHARE = 0.35;
const LAST_HOUR = 12;
const SHORT_MESSAGE_TOKENS = 4;
const ROUND = /(?:0|99)$/;
const BEFORE_AN_HOUR = wordSet('at around');
const PRICE_OF = wordSet('for with without per me pe par में पर');

const says = (side: Side, ...cues: Side['cue'][]): boolean => side.isClear && cues.includes(side.cue);
const proposes = (side: Side): boolean => says(side, 'pays', 'suggests');
const followsAt = ({ tokens, figure }: Evidence): boolean =>
  BEFORE_AN_HOUR.has(tokens[figure.start - 1]?.key ?? '');

function isQuoted(sides: Side[]): boolean {
  if (sides.some((side) => says(side, 'quotes') && side.distance < 3)) return true;
  return sides.some(({ cue }) => cue === 'quotes') && !sides.some(proposes);
}

/** "2000 less" is an offer, unless it compares: "Amazon has it for 2000 less". */
export function judgeChange([before]: Evidence['sides']): Verdict {
  if (before.cue === 'quotes') return 'quoted';
  return before.cue === 'hearsay' || (before.cue === null && before.distance > 3) ? 'unsure' : 'proposed';
}

/** A small bare number is more often an hour, a count, or shorthand for "to" and "for". */
function judgeBare(evidence: Evidence): Verdict {
  const { tokens, figure, sides, stance } = evidence;
  const [before, after] = sides;
  const isHour = figure.value.lte(LAST_HOUR) && !/\.\d$/.test(tokens[figure.start]?.key ?? '');
  const endsPhrase = after.isClear && (after.cue !== null || after.distance === 0 || !isHour);
  if (!endsPhrase) return 'unrelated';
  if (sides.some((side) => says(side, 'pays'))) return isHour && followsAt(evidence) ? 'unsure' : 'proposed';
  const isAlone = tokens.length <= SHORT_MESSAGE_TOKENS && before.cue === null && after.cue === null;
  if (!before.isClear || !(isAlone || sides.some(proposes))) return 'unrelated';
  if (!isHour) return stance.arranges && before.cue === null ? 'unsure' : 'proposed';
  return stance.arranges || followsAt(evidence) ? 'unrelated' : 'unsure';
}

function judgeWords(evidence: Evidence): Verdict {
  const { tokens, figure, paise, sides, prices } = evidence;
  const [before, after] = sides;
  if (isQuoted(sides)) return 'quoted';
  const topPaise = Math.max(prices.askingPaise, prices.lastCounterPaise ?? 0);
  const isUsual = paise >= prices.askingPaise * LOWEST_USUAL_SHARE && paise <= topPaise;
  const isPlain = figure.form === 'plain';
  const isClear = before.isClear && after.isClear;
  const isPaid = sides.some((side) => says(side, 'pays'));

  if (figure.form === 'name') return isUsual && isPaid ? 'proposed' : 'unrelated';
  if (before.cue === 'hearsay') return isUsual && !(isPlain && figure.value.lt(100)) ? 'unsure' : 'unrelated';
  if (paise !== toPaise(figure.value) || (isPlain && figure.value.lt(5)))
    return isUsual || paise > topPaise ? judgeBare(evidence) : 'unrelated';
  if (!isUsual) {
    if (isPlain && (paise < topPaise * 0.02 || paise > topPaise * 3)) return 'unrelated';
    const isAllSaid = isClear && tokens.length <= figure.end - figure.start + 1;
    if (isAllSaid || (isClear && (isPaid || (sides.some(proposes) && !followsAt(evidence))))) return 'stated';
    return sides.some(proposes) && paise >= topPaise * 0.2 ? 'unsure' : 'unrelated';
  }
  if (sides.some(proposes)) return before.cue === 'quotes' && !isPaid ? 'unsure' : 'proposed';
  if (isPlain && figure.value.gt(1000) && !ROUND.test(figure.value.toString()) && tokens.length > 1)
    return isClear ? 'unsure' : 'unrelated';
  // "The sofa for 9000?" and "9000 with the cover" name a price and what it buys.
  const isPriceOf = tokens[figure.start - 1]?.key === 'for' && after.isClear;
  const isTerms = before.isClear && PRICE_OF.has(tokens[figure.end]?.key ?? '');
  const isCuedAfar =
    after.cue === 'pays' ||
    (before.cue !== null && after.isClear && !(isPlain && followsAt(evidence))) ||
    (after.cue !== null && before.isClear);
  return isClear || isPriceOf || isTerms || isCuedAfar ? 'stated' : 'unsure';
}

/** Repeating the seller's price is a yes only when nothing doubts it. */
export function judge(evidence: Evidence): Verdict {
  const { paise, prices, sides, stance } = evidence;
  const verdict = judgeWords(evidence);
  const isEcho = paise === prices.askingPaise || paise === prices.lastCounterPaise;
  if (!isEcho || verdict === 'unrelated' || verdict === 'quoted' || says(sides[0], 'pays')) return verdict;
  if (stance.declines || verdict === 'unsure' || (stance.asks && !sides.some(proposes))) return 'quoted';
  return stance.asks && !proposes(sides[0]) && !stance.agrees ? 'unsure' : verdict;
}
