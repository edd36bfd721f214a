// Text as the index holds it. The migration that adds `search_words` has the same rules in SQL.

export const DESCRIBED_LENGTH = 200;
const MAX_TERM_LENGTH = 500;
export const LETTER = String.raw`a-z\u00df-\u00f6\u00f8-\u0963\u0966-\u1fff\u3040-\ud7ff`;
const TERM = new RegExp(`[${LETTER}0-9]+`, 'g');
const PIECE = new RegExp(String.raw`\d+(?:\.\d+)?|[${LETTER}]+`, 'g');

export function fold(text: string): string {
  return text
    .normalize('NFD')
    .replace(/[\u0300-\u036f]|\u093c|[\u200b-\u200d’']/g, '')
    .toLowerCase();
}

export const termsOf = (text: string): string[] => fold(text).match(TERM) ?? [];

export const withInches = (text: string): string => text.replace(/(?<=\d) ?(["”″]|'')/g, ' inch ');

/** Finer than terms: "1.5L" is 1.5 and l. */
export function piecesOf(text: string): string[] {
  return fold(withInches(text)).match(PIECE) ?? [];
}

/** PostgreSQL's `tsquery`, as text. */
export type Query = string;

export const term = (text: string): Query => `'${text.slice(0, MAX_TERM_LENGTH).replace(/['\\]/g, '$&$&')}'`;
export const beginning = (text: string): Query => `${term(text)}:*`;
export const allOf = (queries: Query[]): Query => `(${[...new Set(queries)].join(' & ')})`;
export const anyOf = (queries: Query[]): Query => `(${[...new Set(queries)].join(' | ')})`;
export const described = (text: string): string => `~${text}`;
export const labelled = (label: 'shop' | 'brand' | 'category', value: string): Query =>
  term(`${label}:${fold(value)}`);

/** For a seller in their own list, who knows how the item is spelt. */
export function beginningsOf(text: string): Query {
  const words = termsOf(text).map((word) => anyOf([beginning(word), beginning(described(word))]));
  return words.length > 0 ? allOf(words) : '';
}
