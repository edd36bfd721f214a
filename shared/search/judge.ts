// How well some goods answer a search's words.
import { ACCESSORIES, COLOURS, EDITIONS, headOf, singular, SIZES } from './goods.ts';
import { Line } from './line.ts';
import { DESCRIBED_LENGTH } from './terms.ts';
import { isBeginning, isSpelt, type Word } from './words.ts';

export interface Texts {
  title: string;
  category: string | null;
  /** Its brand, codes and options. */
  labels: (string | null)[];
  description: string;
}

/** Best first: it is the thing; it goes with the thing, or only mentions it; it has only some of the words, or their beginnings. */
export const FITS = ['named', 'mentioned', 'partial'] as const;

export interface Verdict {
  fit: (typeof FITS)[number];
  score: number;
}

const WORTH = { title: 1, label: 0.9, near: 0.8, description: 0.3, beginning: 0.25 };
const BONUS = { inOrder: 0.3, category: 0.3, hasNoun: 0.2, endsWithNoun: 0.15, eachTitleWord: -0.01 };
const PHRASE_END = /[,(|]| [-–/] /;

const isDetail = (word: string): boolean =>
  /\d/.test(word) || [COLOURS, SIZES, EDITIONS].some((all) => all.has(word));
const closeUp = (forms: string[]): string[] => [...new Set(forms.map((form) => form.replaceAll(' ', '')))];

/** The verdict is null for goods that should not be shown at all. */
export function judgeBy(typed: Word[]): (texts: Texts) => Verdict | null {
  if (typed.length === 0) return () => ({ fit: 'named', score: 0 });
  const words = typed.map((word) => ({ ...word, forms: closeUp(word.forms), near: closeUp(word.near) }));
  const asked = new Set(words.flatMap(({ forms, near }) => [...forms, ...near]));
  const inOrder = words.map(({ text }) => singular(text)).join('');
  const noun = words.findLast(({ text }) => !isDetail(text)) ?? words.findLast(isSpelt);
  const nouns = noun ? [...noun.forms, ...noun.near] : [];

  return (texts) => {
    const [title, labels] = [new Line(texts.title), new Line([texts.category, ...texts.labels].join(' '))];
    const worths = words.map((word) => {
      if (title.hasAny(word.forms)) return WORTH.title;
      if (labels.hasAny(word.forms)) return WORTH.label;
      if (title.hasAny(word.near) || labels.hasAny(word.near)) return WORTH.near;
      if (new Line(texts.description.slice(0, DESCRIBED_LENGTH)).hasAny(word.forms)) return WORTH.description;
      const isBegun = isBeginning(word) && (title.has(word.text, true) || labels.has(word.text, true));
      return isBegun ? WORTH.beginning : 0;
    });
    const isNamedBy = (word: Word, at: number): boolean =>
      isSpelt(word) && word.text.length > 1 && (worths[at] ?? 0) >= WORTH.near;
    if (worths.includes(0) && !words.some(isNamedBy)) return null;
    const isWhole = worths.every((worth) => worth > WORTH.beginning);

    const headText = headOf(texts.title);
    const head = headText === texts.title ? title : new Line(headText);
    const isOfKind = new Line(texts.category ?? '').hasAny(nouns);
    // A stand mixer is a mixer, and a mixer stand is not.
    const afterNoun = head.after(nouns);
    const isAccessory = (afterNoun ?? head.pieces).some(
      (piece) => ACCESSORIES.has(singular(piece)) && !asked.has(piece),
    );
    const isForIt = head !== title && words.every(({ forms }) => !head.hasAny(forms)) && !isOfKind;
    const isNamed = worths.some((worth) => worth >= WORTH.near) && !isAccessory && !isForIt;
    const endsWithNoun = headText.split(PHRASE_END).some((phrase) => {
      const after = (phrase === headText ? head : new Line(phrase)).after(nouns);
      return after?.slice(0, 1).every(isDetail);
    });
    const score =
      worths.reduce((sum, worth) => sum + worth) +
      BONUS.inOrder * Number(title.has(inOrder, true)) +
      BONUS.category * Number(isOfKind) +
      BONUS.hasNoun * Number(afterNoun !== null && !isAccessory) +
      BONUS.endsWithNoun * Number(endsWithNoun && !isAccessory) +
      BONUS.eachTitleWord * title.pieces.length;
    return { fit: isWhole ? (isNamed ? 'named' : 'mentioned') : 'partial', score };
  };
}
