// What tells two items apart, however alike their titles are.
import { COLOURS, FITTINGS, isKindOfGoods, PARTS, PLAIN_WORDS, SIZES, UNITS } from '../goods.ts';
import type { Traits } from './traits.ts';

/** A title with no more words than this has none to spare. */
const SHORT_TITLE = 6;
const SPECIFIC_TITLE = 3;
const MOST_PRICE_RATIO = 2;
/** One model is sold in several of each, at several prices. */
const CHOICES = ['size', 'gb', 'ml', 'g'];
const ROUNDED = new Set(['inch', 'cm', 'mp']);

const names = ({ name, words }: Traits, word: string): boolean =>
  words.some((own) => (word.length > 3 ? own.endsWith(word) : own === word)) ||
  name.has(word, word.length > 3);

export const mentions = (traits: Traits, word: string): boolean =>
  names(traits, word) || traits.description.has(word, word.length > 3);

/** One shop's 31.5 inches are another's 32. */
function isSameValue(kind: string, a: string, b: string): boolean {
  const [x, y] = [Number(a), Number(b)];
  const isRounded = x >= 10 && Number.isInteger(x) !== Number.isInteger(y) && Math.abs(x - y) < 1;
  return a === b || (ROUNDED.has(kind) && isRounded);
}

/** One may state more measures than the other, but black and white is not black. */
export function differIn(kind: string, a: Traits, b: Traits): boolean {
  const [ours, theirs] = [a.values.get(kind), b.values.get(kind)];
  if (!ours || !theirs) return false;
  const isWithin = (some: Set<string>, all: Set<string>): boolean =>
    [...some].every((value) => [...all].some((other) => isSameValue(kind, value, other)));
  const within = [isWithin(ours, theirs), isWithin(theirs, ours)];
  return kind === 'own colour' ? within.includes(false) : !within.includes(true);
}

export const differInValue = (a: Traits, b: Traits): boolean =>
  [...a.values.keys()].some((kind) => differIn(kind, a, b));

export const differInPrice = ({ pricePaise: a }: Traits, { pricePaise: b }: Traits): boolean =>
  Math.max(a, b) > MOST_PRICE_RATIO * Math.min(a, b);

export const differInBrand = (a: Traits, b: Traits): boolean =>
  a.brand !== '' && b.brand !== '' && !mentions(a, b.brand) && !mentions(b, a.brand);

/** `a` is a "Pro" or a cover, and `b` does not say that it is. */
export function isSetApart(a: Traits, b: Traits, isCoded: boolean): boolean {
  const lacks = (word: string): boolean => !b.name.has(word, true);
  const telling = a.accessories.filter(
    (word) => !isCoded || (FITTINGS.has(word) && b.accessories.length === 0),
  );
  const isAccessory = telling.length > 0 && telling.every(lacks);
  const models = a.words.filter((word) => a.codes.includes(word) || /^[a-z]?\d+[a-z]?$/.test(word));
  const followsModel = (word: string): boolean => models.some((model) => a.name.has(model + word));
  return isAccessory || a.editions.some((word) => lacks(word) && (!isCoded || followsModel(word)));
}

/** What `a` calls itself, apart from its maker, its codes and its values. */
const tellingWords = ({ headWords, brand, codes }: Traits): string[] =>
  headWords.filter(
    (word) => word !== brand && !codes.includes(word) && !COLOURS.has(word) && !PLAIN_WORDS.has(word),
  );

const isShort = (traits: Traits): boolean => tellingWords(traits).length <= SHORT_TITLE;

const hasNumber = ({ headWords }: Traits): boolean => headWords.some((word) => /\d/.test(word));

const sharedMeasures = (a: Traits, b: Traits): number =>
  [...a.values].flatMap(([kind, ours]) =>
    kind !== 'pack' && UNITS.has(kind) ? [...ours].filter((value) => b.values.get(kind)?.has(value)) : [],
  ).length;

/** `a` has a word that `b` gives no reason for, as garlic butter has against butter. */
function addsWord(a: Traits, b: Traits): boolean {
  const words = tellingWords(a);
  const [first] = a.headWords;
  const goesWithoutSaying = (word: string): boolean =>
    // The "Apple" and the "phone" of an iPhone 15 with 128 GB.
    (a.brand === '' && word === first && hasNumber(b)) ||
    (isKindOfGoods(word) && sharedMeasures(a, b) > 0 && !b.headWords.some(isKindOfGoods));
  // The last word says what the thing is, and a description also names what comes in the box.
  const isSaid = (word: string): boolean => (word === words.at(-1) ? names : mentions)(b, word);
  return words.some((word) => !isSaid(word) && !b.category.has(word, true) && !goesWithoutSaying(word));
}

/** `b` states a value of this kind, and `a` has it nowhere. */
const leavesOut = (kind: string, a: Traits, b: Traits): boolean =>
  !a.values.has(kind) &&
  [...(b.values.get(kind) ?? [])].some((value) => !a.description.has(UNITS.has(kind) ? value + kind : value));

/** `a` names a model at length, and `b` has no code but is still specific: one shop's fuller title for the other's goods. */
export const spellsOut = (a: Traits, b: Traits): boolean =>
  a.codes.length > 0 && b.codes.length === 0 && tellingWords(b).length >= SPECIFIC_TITLE;

/** With no code in common, whether `theirs` may be some other variety than `ours`. */
export function mayBeOtherVariety(ours: Traits, theirs: Traits): boolean {
  if (CHOICES.some((kind) => leavesOut(kind, ours, theirs) || leavesOut(kind, theirs, ours))) return true;
  if (!isShort(ours) && !isShort(theirs)) return false;
  // A buyer who chose no colour of a model may be offered any. Green tea is no colour of tea.
  const isColourOpen =
    leavesOut('colour', theirs, ours) ||
    (leavesOut('colour', ours, theirs) && !hasNumber(ours) && !spellsOut(theirs, ours));
  const isUnexplained = (a: Traits, b: Traits): boolean => !spellsOut(a, b) && addsWord(a, b);
  return isColourOpen || isUnexplained(ours, theirs) || isUnexplained(theirs, ours);
}

const isPart = (traits: Traits): boolean =>
  tellingWords(traits)
    .slice(-2)
    .some((word) => PARTS.has(word));

/** In "HL7756 Chutney Jar" the code may be of what the jar fits. One that closes a title is the item's own. */
function wordsAfterCode(traits: Traits): string[] {
  const at = traits.headWords.findLastIndex((word) => traits.codes.includes(word));
  const after = at < 0 ? [] : traits.headWords.slice(at + 1).filter((word) => !SIZES.has(word));
  // In "paper, 100 sheets" the name has ended before the figure.
  const end = after.findIndex((word, place) => place > 0 && /^\d+$/.test(word));
  return tellingWords({ ...traits, headWords: end < 0 ? after : after.slice(0, end) });
}

export const isPartOf = (a: Traits, b: Traits): boolean =>
  isPart(a) && !b.words.some((word) => PARTS.has(word));

/** A part goes by the code of its whole, so titles with one code must also agree on what the thing is. */
export function mayBePart(a: Traits, b: Traits): boolean {
  const [noun, theirs] = [wordsAfterCode(a).at(-1), wordsAfterCode(b)];
  const theirNoun = theirs.at(-1);
  if (!noun || !theirNoun || !isShort(a) || !isShort(b) || sharedMeasures(a, b) > 1) return false;
  return !names(b, noun) && (!names(a, theirNoun) || theirs.every((word) => names(a, word)));
}
