import {
  CURRENCY,
  ENGLISH_NUMBERS,
  FRACTIONS,
  HINDI_NUMBERS,
  SCALES,
} from '../../reader/amounts/number-words.ts';
import { normalize } from '../../reader/text/normalize.ts';
import { singular } from '../goods.ts';
import { keyOf, keysOf, NAMES } from './vocabulary.ts';

/** A word, or a whole number phrase such as "saade teen hazaar". */
export interface Token {
  text: string;
  key: string;
  value?: number;
  /** The key of its last scale word, such as the k of "8k". */
  scale?: string;
  /** It has been read as part of a budget, a quantity or a deadline. */
  isTaken?: true;
}

/** Stands for a dash between two figures, which may or may not be a range. */
export const DASH = '‒';

const FIGURE = /^(\d+(?:,\d{2,3})*(?:\.\d+)?)(\p{L}[\p{L}\p{M}]*)?$/u;
const TOKEN = /[\p{L}\p{M}\p{N}]+(?:(?:[-./'’&]|(?<=\d),(?=\d\d))[\p{L}\p{M}\p{N}]+)*["”+%]?|[₹<@×‒]/gu;

/** Parts what people type as one: "rs500", "under8k", "5-8k", "2pcs". */
function spaced(sentence: string): string {
  return sentence
    .replaceAll('/-', ' rs ')
    .replace(/(\w+) and a half (?=lakh|thousand|k\b|crore)/gi, 'saade $1 ')
    .replace(/\b(rs\.?|inr|under|below|upto|qty)(?=\d)/gi, '$1 ')
    .replace(/(?<![\w-])([\d,.]+k?) ?[-–] ?(?=₹?[\d,.]+k?(?![\w-]))/gi, `$1 ${DASH} `)
    .replace(/\b([\d,.]+k?)-?(rs|rupees|pcs?|nos|units|days?|din|weeks?|hrs|hours|tak)\b/gi, '$1 $2')
    .replace(/(?<=[\dk]|rs) ?\/ ?(?=pc|piece|unit|each)/gi, ' per ')
    .replace(/^(\d+)x /i, '$1 x ');
}

function toToken(text: string): Token {
  if (text === DASH) return { text, key: 'to' };
  const key = keyOf(text);
  const [, digits, suffix] = FIGURE.exec(normalize(text)) ?? [];
  const figure = Number(digits?.replaceAll(',', ''));
  if (digits === undefined) return { text, key, value: ENGLISH_NUMBERS.get(key) ?? HINDI_NUMBERS.get(key) };
  if (suffix === undefined) return { text, key, value: figure };
  const scale = keyOf(suffix);
  const factor = SCALES.get(scale);
  return factor ? { text, key, value: figure * factor, scale } : { text, key };
}

const factorOf = (token: Token | undefined): number => SCALES.get(token?.scale ?? '') ?? 1;
export const isSpelt = ({ text }: Token): boolean => !/\p{N}/u.test(text);

function named(before: Token, next: Token): Token | null {
  const key = keyOf(before.text + next.text);
  return NAMES.has(key) || NAMES.has(singular(key)) ? { text: `${before.text} ${next.text}`, key } : null;
}

/** `before` and `next` as one number, if they are one. */
function joined(before: Token, next: Token): Token | null {
  const text = `${before.text} ${next.text}`;
  const [factor, fraction] = [SCALES.get(next.key), FRACTIONS.get(before.key)];
  const count = fraction === undefined ? (before.value ?? (before.key === 'a' ? 1 : null)) : 1 + fraction;
  // "1000 l" is litres or a size.
  if (next.key === 'l' && (count ?? 0) > 20) return null;
  if (factor && count !== null && factor > factorOf(before))
    return { text, key: text, value: count * factor, scale: next.key };
  if (next.value === undefined || next.scale) return null;
  if (fraction !== undefined) return { text, key: text, value: next.value + fraction };
  const isTens = ENGLISH_NUMBERS.has(before.key) && ENGLISH_NUMBERS.has(next.key) && (count ?? 0) >= 20;
  return isTens && next.value < 10 ? { text, key: text, value: (count ?? 0) + next.value } : null;
}

/** "1 lakh" and "20 hazaar". */
function summed(before: Token, next: Token): Token | null {
  if (!next.scale || factorOf(before) <= (next.value ?? 0)) return null;
  return { ...next, text: `${before.text} ${next.text}`, value: (before.value ?? 0) + (next.value ?? 0) };
}

function merge(tokens: Token[], join: (before: Token, next: Token) => Token | null): Token[] {
  const merged: Token[] = [];
  for (const token of tokens) {
    const before = merged.at(-1);
    const both = before && join(before, token);
    merged.splice(both ? -1 : merged.length, 1, both ?? token);
  }
  return merged;
}

export function tokenize(sentence: string): Token[] {
  const tokens = [named, joined, summed].reduce(merge, (spaced(sentence).match(TOKEN) ?? []).map(toToken));
  return tokens.map((token) => {
    if (token.key === '₹' || CURRENCY.has(token.key)) return { ...token, key: 'rs' };
    // "hazaar ke andar"
    const alone = token.key.length > 2 ? SCALES.get(token.key) : undefined;
    return alone ? { ...token, value: alone, scale: token.key } : token;
  });
}

/** A run of tokens that fits a phrase. */
export interface Span {
  tokens: Token[];
  numbers: number[];
  before: Token | undefined;
  after: Token | undefined;
  /** The whole sentence, and where in it the run starts. */
  sentence: Token[];
  start: number;
  has: (words: string) => boolean;
}

export const isOneOf = (token: Token | undefined, words: Set<string>): boolean =>
  token !== undefined && !token.isTaken && words.has(token.key);

/** One or many of these things. */
export const isKindOf = (token: Token | undefined, things: Set<string>): boolean =>
  token !== undefined && (things.has(token.key) || things.has(keyOf(singular(token.text.toLowerCase()))));

export type Phrase = { keys: Set<string>; isOptional: boolean }[];

/** `a|b` is either word, `a?` an optional one, `#` a number and `$` the end of what is still unread. */
export function phrase(written: string): Phrase {
  return written
    .trim()
    .split(/\s+/)
    .map((slot) => ({ keys: keysOf(slot.replace(/\?$/, '')), isOptional: slot.endsWith('?') }));
}

function endOf([slot, ...rest]: Phrase, tokens: Token[], at: number): number | null {
  if (!slot) return at;
  const token = tokens[at];
  const isFree = token !== undefined && !token.isTaken;
  if (slot.keys.has('$')) return isFree ? null : at;
  const fits = isFree && (slot.keys.has(token.key) || (slot.keys.has('#') && token.value !== undefined));
  return (fits ? endOf(rest, tokens, at + 1) : null) ?? (slot.isOptional ? endOf(rest, tokens, at) : null);
}

/** A phrase, and what it means. Undefined says that it does not mean that here. */
export type Rule<Meaning> = [phrase: Phrase, read: (span: Span) => Meaning | undefined];

/** The meaning of the first rule that fits, whose tokens are then taken. */
export function take<Meaning>(tokens: Token[], rules: Rule<Meaning>[]): Meaning | undefined {
  for (const [slots, read] of rules) {
    for (const start of tokens.keys()) {
      const end = endOf(slots, tokens, start);
      if (end === null) continue;
      const own = tokens.slice(start, end);
      const meaning = read({
        tokens: own,
        numbers: own.flatMap(({ value }) => value ?? []),
        before: tokens[start - 1],
        after: tokens[end],
        sentence: tokens,
        start,
        has: (words) => own.some(({ key }) => keysOf(words).has(key)),
      });
      if (meaning === undefined) continue;
      for (const token of own) token.isTaken = true;
      return meaning;
    }
  }
  return undefined;
}
