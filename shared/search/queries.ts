// What to ask the index for. Each finds all that has the words, and a little that has not: `judge` has the last say.
import { ACCESSORIES } from './goods.ts';
import { allOf, anyOf, beginning, described, term, termsOf, type Query } from './terms.ts';
import { isBeginning, isSpelt, type Word } from './words.ts';

function formsQuery({ figure, forms }: Word, others: string[], mark: (text: string) => string): Query[] {
  // The index drops the mark of 43".
  const bare = figure && forms.includes(`${figure}inch`) ? [figure] : [];
  return [...forms, ...others, ...bare].map((form) => allOf(termsOf(form).map((each) => term(mark(each)))));
}

const begun = (word: Word): Query[] =>
  isBeginning(word) && !word.text.includes('.') ? [beginning(word.text)] : [];

/** The start of a code, such as WH1000, is a word of its own. */
const inNames = (word: Word): Query =>
  anyOf([...formsQuery(word, word.near, String), ...(isSpelt(word) ? [] : begun(word))]);
const anywhere = (word: Word): Query => anyOf([inNames(word), ...formsQuery(word, [], described)]);
export const inAnyWay = (word: Word): Query => anyOf([anywhere(word), ...begun(word)]);

/**
 * Ever looser: all words in the names, all words anywhere, their beginnings too, all but one, any one.
 * A sorted search orders all whole matches together, so it starts at the second.
 */
export function stepsFor(words: Word[], isSorted: boolean): { query: Query[]; isWhole: boolean }[] {
  if (words.length === 0) return [{ query: [], isWhole: true }];
  const loosely = (word: Word): Query => anyOf([inNames(word), ...begun(word)]);
  const names = words.map(loosely);
  const telling = words.filter((word) => isSpelt(word) && word.text.length > 1).map(loosely);
  const whole = [...(isSorted ? [] : [allOf(words.map(inNames))]), allOf(words.map(anywhere))];
  const partial = [
    ...(words.some(isBeginning) ? [allOf(words.map(inAnyWay))] : []),
    ...(words.length > 2 ? [anyOf(names.map((_, at) => allOf(names.toSpliced(at, 1))))] : []),
    ...(words.length > 1 && telling.length > 0 ? [anyOf(telling)] : []),
  ];
  return [...whole, ...partial].map((query, at) => ({ query: [query], isWhole: at < whole.length }));
}

export function withoutAccessories(words: Word[]): Query {
  const unasked = [...ACCESSORIES].filter((name) => !words.some(({ forms }) => forms.includes(name)));
  return `!${anyOf(unasked.flatMap((name) => [term(name), term(`${name}s`)]))}`;
}
