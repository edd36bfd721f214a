// A search's words, and the forms in which goods may have them.
import { singular, STOP_WORDS, synonymsOf, UNITS, type Unit } from './goods.ts';
import { fold, LETTER, withInches } from './terms.ts';

export interface Word {
  text: string;
  /** Each is as good as the word. One may have spaces. */
  forms: string[];
  /** What the word may have been meant as, when no goods have it. */
  near: string[];
  /** Of a measure, such as "750 W". */
  figure?: string;
}

const MAX_WORDS = 10;
const MAX_WORD_LENGTH = 30;
const LEAST = { beginning: 3, misspelt: 4, twiceMisspelt: 8 };
const WORD = new RegExp(String.raw`(?:[${LETTER}\d]|(?<=\d)\.(?=\d))+`, 'g');
const LIKELY_AMOUNT = /^\d{1,5}(\.\d\d?)?$/;
const MEASURE = /^(\d+(?:\.\d+)?)(\D+)$/;

export const isSpelt = ({ text }: Word): boolean => !/\d/.test(text);
export const isBeginning = (word: Word): boolean =>
  word.text.length >= LEAST.beginning && /\D/.test(word.text) && !word.figure;

function inflections(word: string): string[] {
  if (!/[a-z]{2}$/.test(word)) return [word];
  const one = singular(word);
  const many = one.replace(/(?<=[^aeiou])y$/, 'ie').replace(/(s|sh|ch|x)$/, '$1e');
  const irregular = [
    word.replace(/(?<=...)s$/, ''),
    word.replace(/ves$/, 'f'),
    word.replace(/ves$/, 'fe'),
    word.replace(/fe?$/, 'ves'),
  ];
  return [word, one, `${many}s`, ...irregular];
}

/** 1 litre is also 1000 ml. */
function measureForms(figure: string, asked: Unit): string[] {
  return [...UNITS].flatMap(([spelling, unit]) => {
    if (unit.kind !== asked.kind) return [];
    const amount = String(Number(((Number(figure) * asked.size) / unit.size).toPrecision(6)));
    const amounts = [...(unit === asked ? [figure] : []), ...(LIKELY_AMOUNT.test(amount) ? [amount] : [])];
    return amounts.map((each) => `${each} ${spelling}`).flatMap((form) => [form, form.replace(' ', '')]);
  });
}

function toWord(text: string): Word {
  const [, figure, spelling = ''] = MEASURE.exec(text) ?? [];
  const unit = UNITS.get(spelling);
  if (figure && unit) return { text, figure, near: [], forms: [...new Set(measureForms(figure, unit))] };
  const apart = text.replace(/(?<=\d)(?=[^\d.])|(?<=[^\d.])(?=\d)/g, ' ');
  const forms = [text, ...synonymsOf(singular(text))].flatMap(inflections);
  return { text, near: [], forms: [...new Set([...forms, apart, text.replace(/^0+(?=\d{7})/, '')])] };
}

export function wordsOf(sentence: string): Word[] {
  const typed: string[] = [];
  for (const text of fold(withInches(sentence)).match(WORD) ?? []) {
    const isUnit = UNITS.has(text) && /^[\d.]+$/.test(typed.at(-1) ?? '');
    typed.push(isUnit ? `${typed.pop()}${text}` : text.slice(0, MAX_WORD_LENGTH));
  }
  // "Hand" is a word like any other, except after "second".
  const meant = typed
    .join(' ')
    .replace(/\b(second|2nd) hand\b|\bpre owned\b/g, 'used')
    .split(' ');
  const isTelling = (text: string): boolean => text !== '' && !STOP_WORDS.has(text);
  const kept = (meant.some(isTelling) ? meant.filter(isTelling) : typed).slice(0, MAX_WORDS);
  return kept.map((text, at) => {
    const word = toWord(text);
    // "Head phones" may be written as one, and "air conditioner" as "AC".
    const pairs = [kept.slice(Math.max(at - 1, 0), at + 1), kept.slice(at, at + 2)].filter(
      ({ length }) => length === 2,
    );
    const together = pairs.flatMap((pair) => [
      pair.join(''),
      ...synonymsOf(singular(pair.join('_'))),
      ...synonymsOf(singular(pair.join(''))),
    ]);
    return { ...word, forms: [...new Set([...word.forms, ...together.flatMap(inflections)])] };
  });
}

export const asksForUsed = (sentence: string): boolean =>
  /\b(used|(second|2nd)[ -]?hand|pre-?owned|puran[aie])\b/i.test(sentence);

function halves(text: string): [string, string][] {
  return [...new Set(inflections(text))].flatMap((form) =>
    Array.from({ length: Math.max(0, form.length - 2) }, (_, at): [string, string] => [
      form.slice(0, at + 1),
      form.slice(at + 1),
    ]),
  );
}

/** Trigrams miss a short word with two letters swapped. */
function swaps(text: string): string[] {
  return Array.from(
    { length: text.length - 1 },
    (_, at) => text.slice(0, at) + text.charAt(at + 1) + text.charAt(at) + text.slice(at + 2),
  );
}

/** What to look for among the words that goods are named by. */
export function guessesFor(word: Word): string[] {
  return isSpelt(word) ? [...halves(word.text).flat(), ...swaps(word.text)] : [];
}

/** Letters added, dropped, changed or swapped. */
function slipsBetween(a: string, b: string, most: number): number {
  if (a === '' || b === '') return a.length + b.length;
  if (a[0] === b[0]) return slipsBetween(a.slice(1), b.slice(1), most);
  if (most === 0) return 1;
  const isSwap = a[0] === b[1] && a[1] === b[0];
  const skips = [[1, 0], [0, 1], isSwap ? [2, 2] : [1, 1]];
  return 1 + Math.min(...skips.map(([ofA, ofB]) => slipsBetween(a.slice(ofA), b.slice(ofB), most - 1)));
}

/** `known` are words that goods are named by. `isFound` says that some goods have the word as it was typed. */
export function respell(word: Word, known: Set<string>, isFound: boolean): Word {
  const { text } = word;
  if (!isSpelt(word)) return word;
  const split = halves(text).flatMap((pair) => (pair.every((half) => known.has(half)) ? pair.join(' ') : []));
  const most = text.length >= LEAST.twiceMisspelt ? 2 : 1;
  // People seldom mistake a first letter, and a cable is no table.
  const isNear = (other: string): boolean =>
    other[0] === text[0] &&
    Math.min(slipsBetween(text, other, most), slipsBetween(singular(text), singular(other), most)) <= most;
  const near = isFound || text.length < LEAST.misspelt ? [] : [...known].filter(isNear);
  return {
    ...word,
    forms: [...word.forms, ...split],
    near: [...new Set(near.flatMap((each) => toWord(each).forms))],
  };
}
