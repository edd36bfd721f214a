import { normalize, spellingKey } from './normalize.ts';

export interface Token {
  /** Digits as written, or a word's spelling key. */
  key: string;
  isNumber: boolean;
  /** The spaces and punctuation before it; empty for the "k" of "38k". */
  gap: string;
  clause: number;
}

/** Tokens from `start` up to, and not including, `end`. */
export interface Span {
  start: number;
  end: number;
}

const TOKEN = /(\d+(?:[.,:]\d+)*)|[\p{L}\p{M}]+|[₹$%@]|\/-|(?<=\d)"/gu;
const SYMBOLS = { '₹': 'rs', $: 'rs', '/-': 'rs', '%': 'percent', '@': 'at', '"': 'inch' };
const APOSTROPHE = /(?<=\p{L})['’`](?=\p{L})/gu;
const ABBREVIATING_DOT = /(?<=\brs|\bapprox|रु|रू)\.(?= ?\d)/g;
const CLAUSE_BREAK = /[.?!।|\n,;()]| - /;
const TURNING_WORDS = new Set(['but', 'however', 'lekin', 'magar', 'लेकिन', 'मगर'].map(spellingKey));

export function tokenize(text: string): Token[] {
  const plain = normalize(text).replace(APOSTROPHE, '').replace(ABBREVIATING_DOT, ' ');
  const tokens: Token[] = [];
  const keys = new Map(Object.entries(SYMBOLS));
  let [position, clause] = [0, 0];
  for (const { 0: written, 1: digits, index } of plain.matchAll(TOKEN)) {
    const key = digits ?? keys.get(written) ?? spellingKey(written);
    keys.set(written, key);
    const gap = plain.slice(position, index);
    if (CLAUSE_BREAK.test(gap) || TURNING_WORDS.has(key)) clause += 1;
    tokens.push({ key, isNumber: digits !== undefined, gap, clause });
    position = index + written.length;
  }
  return tokens;
}

export function inSameClause(tokens: Token[], a: number, b: number): boolean {
  return tokens[a] !== undefined && tokens[a].clause === tokens[b]?.clause;
}
