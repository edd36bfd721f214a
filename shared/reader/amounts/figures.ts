import { Decimal } from 'decimal.js';
import { wordSet } from '../text/lexicon.ts';
import { inSameClause, type Span, type Token } from '../text/tokens.ts';
import {
  CURRENCY,
  ENGLISH_NUMBERS,
  FRACTIONS,
  HINDI_NUMBERS,
  LABELS,
  SCALES,
  UNITS,
} from './number-words.ts';

/** A number that could be money. Its span takes in the currency sign. */
export interface Figure extends Span {
  value: Decimal;
  /** A `name` follows a word such as "iPhone" or "sector", or is shaped like a year or a PIN code. */
  form: 'currency' | 'scaled' | 'plain' | 'percent' | 'name';
}

interface Quantity {
  value: Decimal;
  end: number;
}

/** No offer needs more, and exact arithmetic on a thousand of them would be slow. */
const MAX_NUMBERS = 30;

const GROUPED_DIGITS = /^(?:[1-9]\d{0,8}|0|\d{1,3}(?:,\d{2,3}){0,2},\d{3})(?:\.\d{1,3})?$/;
const DOT_FOR_THOUSANDS = /^(\d+)\.(\d00)$/;
const COMMA_FOR_DECIMALS = /^(\d+),(\d)$/;
const YEAR_OR_PIN_CODE = /^(?:19[6-9]\d|20[0-3]\d|\d{6})$/;
const ROUND_ENDING = /(?:00|99)$/;
const PERCENT = wordSet('percent pct pc pratishat');
const AFTER_POSSESSIVE_K = wordSet('liye lie andar upar niche aas bare baad sath');
const MAY_TOUCH_A_PRICE =
  wordSet(`offer offering pay for at me mai only final max cash ok ka ki ke tak se to is
  off obo`);

const keyAt = (tokens: Token[], at: number): string => tokens[at]?.key ?? '';

function readDigits(tokens: Token[], at: number): Quantity | null {
  const digits = keyAt(tokens, at).replace(DOT_FOR_THOUSANDS, '$1,$2').replace(COMMA_FOR_DECIMALS, '$1.$2');
  if (!GROUPED_DIGITS.test(digits)) return null;
  const value = new Decimal(digits.replaceAll(',', ''));
  const hasSpacedThousands =
    /^\d{1,3} \d[05]0$/.test(`${digits}${tokens[at + 1]?.gap ?? ''}${keyAt(tokens, at + 1)}`) &&
    !LABELS.has(keyAt(tokens, at - 1));
  return hasSpacedThousands
    ? { value: value.times(1000).plus(keyAt(tokens, at + 1)), end: at + 2 }
    : { value, end: at + 1 };
}

function readEnglishBelowHundred(tokens: Token[], at: number): Quantity | null {
  const first = ENGLISH_NUMBERS.get(keyAt(tokens, at));
  if (first === undefined) return null;
  const second = ENGLISH_NUMBERS.get(keyAt(tokens, at + 1)) ?? 10;
  const isCompound = first >= 20 && second < 10;
  return { value: new Decimal(isCompound ? first + second : first), end: at + (isCompound ? 2 : 1) };
}

function readEnglish(tokens: Token[], at: number): Quantity | null {
  const head = readEnglishBelowHundred(tokens, at);
  if (!head) return null;
  const { value, end } = head;
  if ([0, 1, 2].map((step) => keyAt(tokens, end + step)).join(' ') === 'and a half') {
    return { value: value.plus(0.5), end: end + 3 };
  }
  // "Two fifty" is 250.
  const tail = inSameClause(tokens, at, end) ? readEnglishBelowHundred(tokens, end) : null;
  return tail?.value.gte(10) ? { value: value.times(100).plus(tail.value), end: tail.end } : head;
}

function readWhole(tokens: Token[], at: number): Quantity | null {
  if (tokens[at]?.isNumber) return readDigits(tokens, at);
  const hindi = HINDI_NUMBERS.get(keyAt(tokens, at));
  return hindi === undefined ? readEnglish(tokens, at) : { value: new Decimal(hindi), end: at + 1 };
}

function readCount(tokens: Token[], at: number): Quantity | null {
  const fraction = FRACTIONS.get(keyAt(tokens, at));
  if (fraction === undefined) return readWhole(tokens, at);
  const whole = readWhole(tokens, at + 1) ?? { value: new Decimal(1), end: at + 1 };
  return { value: whole.value.plus(fraction), end: whole.end };
}

/** The scale word after a count. A "k" that stands apart is often the Hindi "ke", and "so" may be "sau". */
function scaleAfter(tokens: Token[], { value, end }: Quantity): number | undefined {
  const key = keyAt(tokens, end);
  if (key.length === 1 && !inSameClause(tokens, end - 1, end)) return undefined;
  if (key === 'k' && (value.gte(1000) || AFTER_POSSESSIVE_K.has(keyAt(tokens, end + 1)))) return undefined;
  if (key === 'so' && HINDI_NUMBERS.has(keyAt(tokens, end - 1))) return 100;
  return SCALES.get(key);
}

/** What follows a scale and adds to it: the rest of "2 hazar 5 sau", "38 thousand 500" or "1 lakh 20". */
function readRemainder(tokens: Token[], from: number, scale: number): Quantity | null {
  const at = keyAt(tokens, from) === 'and' ? from + 1 : from;
  const count = inSameClause(tokens, from - 1, at) && tokens[at]?.gap !== '-' ? readCount(tokens, at) : null;
  if (!count || (scaleAfter(tokens, count) ?? 1) >= scale) return null;
  const rest = withScale(tokens, count);
  if (rest.value.gte(scale) || UNITS.has(keyAt(tokens, rest.end))) return null;
  if (rest.end > count.end) return rest;
  if (scale === 1_00_000 && rest.value.gte(10) && rest.value.lt(100)) {
    return { value: rest.value.times(1000), end: rest.end };
  }
  const isEnglishWord = ENGLISH_NUMBERS.has(keyAt(tokens, at));
  return isEnglishWord || rest.value.gte(scale / 10) ? rest : null;
}

function withScale(tokens: Token[], count: Quantity): Quantity {
  const scale = scaleAfter(tokens, count);
  if (scale === undefined) return count;
  const rest = readRemainder(tokens, count.end + 1, scale);
  return { value: count.value.times(scale).plus(rest?.value ?? 0), end: rest?.end ?? count.end + 1 };
}

/** "A grand" and "hazar rupay" count one of their scale. */
function impliedOne(tokens: Token[], at: number): Quantity | null {
  const key = keyAt(tokens, at);
  const isCounted = key === 'grand' ? keyAt(tokens, at - 1) === 'a' : key.length > 2;
  return SCALES.has(key) && isCounted ? { value: new Decimal(1), end: at } : null;
}

/** Letters that touch digits make a model name, as in S21 or 1500D. */
function touchesLetters(tokens: Token[], start: number, end: number): boolean {
  const isForeign = (at: number): boolean =>
    tokens[at] !== undefined && !MAY_TOUCH_A_PRICE.has(keyAt(tokens, at));
  return (tokens[start]?.gap === '' && isForeign(start - 1)) || (tokens[end]?.gap === '' && isForeign(end));
}

function toFigure(tokens: Token[], start: number, { value, end }: Quantity, count: Quantity): Figure | null {
  const next = inSameClause(tokens, end - 1, end) ? keyAt(tokens, end) : '';
  if (PERCENT.has(next)) return { start, end: end + 1, value, form: 'percent' };

  const previous = inSameClause(tokens, start - 1, start) ? keyAt(tokens, start - 1) : '';
  const signBefore = CURRENCY.has(previous);
  // The sign in "do $80" belongs to the number that follows it.
  const signAfter =
    CURRENCY.has(next) &&
    !(tokens[end + 1]?.isNumber && tokens[end]?.gap !== '' && inSameClause(tokens, end, end + 1));
  if (signBefore || signAfter)
    return { start: start - Number(signBefore), end: end + Number(signAfter), value, form: 'currency' };
  if (UNITS.has(next) || touchesLetters(tokens, start, end)) return null;
  if (end > count.end) return { start, end, value, form: 'scaled' };

  // Alone, "one", "do" and "saath" are ordinary words.
  const written = keyAt(tokens, start);
  const isOrdinaryWord = HINDI_NUMBERS.has(written) ? value.lt(10) || written === 'sath' : value.lt(5);
  if (!tokens[start]?.isNumber && isOrdinaryWord) return null;
  const isName = LABELS.has(previous) || (YEAR_OR_PIN_CODE.test(written) && !ROUND_ENDING.test(written));
  return { start, end, value, form: isName ? 'name' : 'plain' };
}

/** Every number in digits or words, less those that are plainly measures, times or model names. */
export function findFigures(tokens: Token[]): Figure[] {
  const figures: Figure[] = [];
  for (let at = 0, numbers = 0; at < tokens.length && numbers < MAX_NUMBERS;) {
    const count = readCount(tokens, at) ?? impliedOne(tokens, at);
    const quantity = count && withScale(tokens, count);
    const figure = quantity && toFigure(tokens, at, quantity, count);
    if (count) numbers += 1;
    if (figure) figures.push(figure);
    at = Math.max(at + 1, quantity?.end ?? 0);
  }
  return figures;
}
