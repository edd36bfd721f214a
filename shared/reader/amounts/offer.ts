import { MAX_PRICE_PAISE, MIN_PRICE_PAISE, type Paise } from '../../money.ts';
import type { Stance } from '../stance.ts';
import { wordSet } from '../text/lexicon.ts';
import type { Token } from '../text/tokens.ts';
import type { Prices } from '../types.ts';
import { findChanges } from './changes.ts';
import { sideReader } from './cues.ts';
import { findFigures, type Figure } from './figures.ts';
import { amountOf, BAR, weigh, type Amount } from './weigh.ts';

export interface Amounts {
  offerPaise: Paise | null;
  unclearPaise: Paise[];
  /** The message quotes or refuses a price. */
  quotesPrice: boolean;
}

type Candidate = Amount & { points: number };

const MAX_UNCLEAR = 4;
const TIE_POINTS = 2;
const JOINS_CHOICES = wordSet('or to ya se and');
const CORRECTS = wordSet('sorry actually mean meant typo make now settle chalo');

/** "35-36k" and "300 or 350". */
function areChoices(tokens: Token[], { end }: Figure, { start }: Figure): boolean {
  if (start === end) return /^ ?[-/–]? ?$/.test(tokens[start]?.gap ?? '');
  return start === end + 1 && JOINS_CHOICES.has(tokens[end]?.key ?? '');
}

/** The best-supported amounts, less those that the buyer goes on to correct, with any choice given beside them. */
function shortlist(tokens: Token[], candidates: Candidate[]): Candidate[] {
  const most = Math.max(...candidates.map(({ points }) => points));
  const least = Math.max(most - TIE_POINTS, most >= BAR.offer ? BAR.offer : BAR.ask);
  const last = candidates.findLast(({ points }) => points >= least);
  if (!last) return [];
  const isCorrected = ({ end }: Figure): boolean =>
    tokens.slice(end, last.figure.start).some(({ key }) => CORRECTS.has(key));
  const isChoice = ({ figure, paise }: Candidate): boolean =>
    Math.abs(paise - last.paise) <= last.paise * 0.3 &&
    (areChoices(tokens, figure, last.figure) || areChoices(tokens, last.figure, figure));
  return candidates.filter(
    (other) => isChoice(other) || (other.points >= least && !isCorrected(other.figure)),
  );
}

const isPrice = (paise: Paise): boolean => paise >= MIN_PRICE_PAISE && paise <= MAX_PRICE_PAISE;

export function readAmounts(tokens: Token[], prices: Prices, stance: Stance): Amounts {
  const figures = findFigures(tokens);
  const readSides = sideReader(tokens, figures);
  const { priceAfter, implied } = findChanges(tokens, prices);
  const candidates = figures.flatMap((figure): Candidate[] => {
    const paise = priceAfter(figure);
    if (paise === null || (paise === undefined && figure.form === 'percent')) return [];
    const amount: Amount = paise ? { figure, paise, looks: 'change' } : amountOf(figure, prices.askingPaise);
    const points = weigh(amount, readSides(figure), { tokens, prices, stance });
    return isPrice(amount.paise) ? [{ ...amount, points }] : [];
  });

  const quotesPrice = candidates.some(({ looks, points }) => looks === 'price' && points < BAR.ask);
  const listed = shortlist(tokens, candidates);
  const amounts = [...new Set(listed.map(({ paise }) => paise))].slice(-MAX_UNCLEAR).sort((a, b) => a - b);
  const isImplied = amounts.length === 0 && implied !== null && isPrice(implied.paise);
  if (isImplied) amounts.push(implied.paise);
  const isSure = isImplied ? implied.isSure : listed.some(({ points }) => points >= BAR.offer);
  const offerPaise = isSure && amounts.length === 1 ? (amounts[0] ?? null) : null;
  return { offerPaise, unclearPaise: offerPaise === null ? amounts : [], quotesPrice };
}
