import { MAX_PRICE_PAISE, MIN_PRICE_PAISE, toPaise, type Paise } from '../../money.ts';
import { wordSet } from '../text/lexicon.ts';
import { inSameClause, type Token } from '../text/tokens.ts';
import type { Prices } from '../types.ts';
import { findChanges } from './changes.ts';
import { findCues } from './cues.ts';
import { findFigures, type Figure } from './figures.ts';

export interface Amounts {
  /** One amount when the offer is clear, several when it could be any of them, or none. */
  offeredPaise: Paise[];
  /** The message quotes or refuses a price. */
  quotesPrice: boolean;
}

interface Candidate {
  figure: Figure;
  paise: Paise;
  cueWeight: number;
  score: number;
}

const OFFER_SCORE = 2;
const CHANGE_SCORE = 6;
const MAX_UNCLEAR = 4;
const JOINS_CHOICES = wordSet('or to ya se and या से');

/** "18" against ₹22,000 means 18 thousand, and "4.5" against ₹5,00,000 means lakh. */
function withUnsaidScale({ value, form }: Figure, askingPaise: Paise): Paise {
  const paise = toPaise(value);
  if (form !== 'plain') return paise;
  const scaled = [1_000, 1_00_000].map((scale) => toPaise(value.times(scale)));
  return scaled.find((amount) => amount >= askingPaise * 0.4 && amount <= askingPaise * 1.1) ?? paise;
}

function plausibility(paise: Paise, { askingPaise, lastCounterPaise }: Prices, { form }: Figure): number {
  const topPaise = Math.max(askingPaise, lastCounterPaise ?? 0);
  if (paise > topPaise * 3) return form === 'plain' ? -9 : -4;
  if (paise > topPaise) return -1;
  if (paise === askingPaise || paise === lastCounterPaise) return -1;
  if (paise >= askingPaise * 0.35) return 2;
  if (paise >= askingPaise * 0.1) return 0;
  return form === 'plain' && paise < askingPaise * 0.02 ? -9 : -2;
}

function standsAlone(tokens: Token[], { start, end }: Figure): boolean {
  return !inSameClause(tokens, start - 1, start) && !inSameClause(tokens, end - 1, end);
}

/** "35-36k" and "300 or 350". */
function areChoices(tokens: Token[], { end }: Figure, { start }: Figure): boolean {
  if (start === end) return /^ ?[-/–]? ?$/.test(tokens[start]?.gap ?? '');
  return start === end + 1 && JOINS_CHOICES.has(tokens[end]?.key ?? '');
}

function scoreFigures(
  tokens: Token[],
  prices: Prices,
  asksFacts: boolean,
): { candidates: Candidate[]; halfPaise: Paise | null } {
  const figures = findFigures(tokens);
  const cues = findCues(tokens);
  const { priceAfter, halfPaise } = findChanges(tokens, prices);

  const candidates = figures.flatMap((figure, index): Candidate[] => {
    const cueWeight = cues.weigh(figure, [figures[index - 1], figures[index + 1]]);
    const changedPaise = priceAfter(figure);
    if (changedPaise !== null)
      return [
        { figure, paise: changedPaise, cueWeight, score: CHANGE_SCORE + Math.min(0, cueWeight * 1.25) },
      ];
    if (figure.form === 'percent') return [];

    const paise = withUnsaidScale(figure, prices.askingPaise);
    const isAlone = standsAlone(tokens, figure) && (figures.length > 1 || !cues.hasReference);
    const isUnsupported = cueWeight < OFFER_SCORE && !isAlone;
    const signs: [applies: boolean, weight: number][] = [
      [figure.form === 'currency', 1],
      [isAlone, 3],
      [isUnsupported && (asksFacts || (cues.hasReference && figures.length === 1)), -2],
      [index > 0 && index === figures.length - 1, 0.5],
      [paise !== toPaise(figure.value) && isUnsupported, -1],
      [figure.looksLikeName, -5],
    ];
    const score = signs.reduce(
      (sum, [applies, weight]) => sum + (applies ? weight : 0),
      cueWeight + plausibility(paise, prices, figure),
    );
    return [{ figure, paise, cueWeight, score }];
  });
  return { candidates, halfPaise };
}

/** Scores each figure by the words around it and by how it compares with the seller's prices. */
export function readAmounts(tokens: Token[], prices: Prices, asksFacts: boolean): Amounts {
  const { candidates, halfPaise } = scoreFigures(tokens, prices, asksFacts);
  const quotesPrice = candidates.some(({ cueWeight }) => cueWeight < 0);
  const possible = candidates.filter(({ paise }) => paise >= MIN_PRICE_PAISE && paise <= MAX_PRICE_PAISE);
  const topScore = Math.max(OFFER_SCORE, ...possible.map(({ score }) => score));
  const best = possible.findLast(({ score }) => score === topScore);
  if (!best)
    return {
      offeredPaise: halfPaise !== null && halfPaise >= MIN_PRICE_PAISE ? [halfPaise] : [],
      quotesPrice,
    };

  const isRival = ({ figure, paise, score }: Candidate): boolean =>
    score === topScore ||
    (score >= 0 &&
      Math.abs(paise - best.paise) <= best.paise * 0.3 &&
      (areChoices(tokens, figure, best.figure) || areChoices(tokens, best.figure, figure)));
  const rivals = new Set(possible.filter(isRival).map(({ paise }) => paise));
  return { offeredPaise: [...rivals].slice(-MAX_UNCLEAR).sort((a, b) => a - b), quotesPrice };
}
