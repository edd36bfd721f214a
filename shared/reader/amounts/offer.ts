import { MAX_PRICE_PAISE, MIN_PRICE_PAISE, toPaise, type Paise } from '../../money.ts';
import type { Stance } from '../stance.ts';
import { wordSet } from '../text/lexicon.ts';
import type { Token } from '../text/tokens.ts';
import type { Prices } from '../types.ts';
import { findChanges } from './changes.ts';
import { sideReader } from './cues.ts';
import { findFigures, type Figure } from './figures.ts';
import { judge, judgeChange, VERDICTS, type Verdict } from './verdict.ts';

export interface Amounts {
  offerPaise: Paise | null;
  unclearPaise: Paise[];
  /** The message quotes or refuses a price. */
  quotesPrice: boolean;
}

interface Candidate {
  figure: Figure;
  paise: Paise;
  verdict: Verdict;
}

const MAX_UNCLEAR = 4;
const JOINS_CHOICES = wordSet('or to ya se and या से');
const CORRECTS = wordSet('sorry actually mean meant typo make now settle chalo चलो');

/** "18" against ₹22,000 means 18 thousand, and "4.5" against ₹5,00,000 means lakh. */
function withUnsaidScale({ value, form }: Figure, askingPaise: Paise): Paise {
  const paise = toPaise(value);
  if (form !== 'plain' && form !== 'name') return paise;
  const scaled = [1_000, 1_00_000].map((scale) => toPaise(value.times(scale)));
  return scaled.find((amount) => amount >= askingPaise * 0.4 && amount <= askingPaise * 1.1) ?? paise;
}

/** "35-36k" and "300 or 350". */
function areChoices(tokens: Token[], { end }: Figure, { start }: Figure): boolean {
  if (start === end) return /^ ?[-/–]? ?$/.test(tokens[start]?.gap ?? '');
  return start === end + 1 && JOINS_CHOICES.has(tokens[end]?.key ?? '');
}

/** The best-supported amounts, less those that the buyer goes on to correct, with any choice given beside them. */
function shortlist(tokens: Token[], candidates: Candidate[]): Candidate[] {
  const verdict = VERDICTS.find((wanted) => candidates.some((candidate) => candidate.verdict === wanted));
  const best = candidates.findLast((candidate) => candidate.verdict === verdict);
  if (!best || verdict === 'quoted' || verdict === 'unrelated') return [];
  const isCorrected = ({ end }: Figure): boolean =>
    tokens.slice(end, best.figure.start).some(({ key }) => CORRECTS.has(key));
  const isChoice = ({ figure, paise }: Candidate): boolean =>
    Math.abs(paise - best.paise) <= best.paise * 0.3 &&
    (areChoices(tokens, figure, best.figure) || areChoices(tokens, best.figure, figure));
  return candidates.filter(
    (other) => isChoice(other) || (other.verdict === verdict && !isCorrected(other.figure)),
  );
}

const isPrice = (paise: Paise): boolean => paise >= MIN_PRICE_PAISE && paise <= MAX_PRICE_PAISE;

export function readAmounts(tokens: Token[], prices: Prices, stance: Stance): Amounts {
  const figures = findFigures(tokens);
  const readSides = sideReader(tokens);
  const { priceAfter, implied } = findChanges(tokens, prices);
  const candidates = figures.flatMap((figure): Candidate[] => {
    const changedPaise = priceAfter(figure);
    if (changedPaise === null || (changedPaise === undefined && figure.form === 'percent')) return [];
    const paise = changedPaise ?? withUnsaidScale(figure, prices.askingPaise);
    const sides = readSides(figure, figures);
    const evidence = { tokens, figure, paise, sides, prices, stance };
    const verdict = changedPaise ? judgeChange(sides) : judge(evidence);
    return isPrice(paise) ? [{ figure, paise, verdict }] : [];
  });

  const quotesPrice = candidates.some(({ verdict }) => verdict === 'quoted');
  const listed = shortlist(tokens, candidates);
  const amounts = [...new Set(listed.map(({ paise }) => paise))].slice(-MAX_UNCLEAR).sort((a, b) => a - b);
  const isImplied = amounts.length === 0 && implied !== null && isPrice(implied.paise);
  if (isImplied) amounts.push(implied.paise);
  const isSure = isImplied ? implied.isSure : listed.some(({ verdict }) => verdict !== 'unsure');
  const offerPaise = isSure && amounts.length === 1 ? (amounts[0] ?? null) : null;
  return { offerPaise, unclearPaise: offerPaise === null ? amounts : [], quotesPrice };
}
