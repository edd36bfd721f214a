import {
  differIn,
  differInBrand,
  differInPrice,
  differInValue,
  isPartOf,
  isSetApart,
  mayBeOtherVariety,
  mayBePart,
  mentions,
  spellsOut,
} from './differences.ts';
import type { Traits } from './traits.ts';

export interface Likeness {
  /** For ordering. About 1 for titles that are alike, and more with a model code in common. */
  score: number;
  /** Something that they state rules it out. */
  isOther: boolean;
  /** Enough to call them one product, unless another item is as like. */
  isConvincing: boolean;
  /** By a barcode. */
  isSettled: boolean;
}

/** Stands for the goods outside the sample, so that among a handful of items no word counts as rare. */
const UNSEEN_ITEMS = 20;
const CODE_WORTH = {
  equal: 0.6,
  within: 0.45,
  mentioned: 0.3,
  stem: 0.25,
  short: 0.1,
  lone: 0,
  none: 0,
  clash: -0.2,
};
const LEAST_STEM_LENGTH = 4;
const DIFFERENCE_COST = 0.15;

type CodeMatch = keyof typeof CODE_WORTH;

/** The less their codes say, the more alike the names must be, and the more of one the other must repeat. */
const NEEDED: Record<CodeMatch, { cosine: number; covered: number }> = {
  equal: { cosine: 0.1, covered: 0 },
  within: { cosine: 0.15, covered: 0 },
  mentioned: { cosine: 0.25, covered: 0 },
  stem: { cosine: 0.25, covered: 0 },
  short: { cosine: 0.35, covered: 0.65 },
  lone: { cosine: 0.4, covered: 0.7 },
  none: { cosine: 0.5, covered: 0.88 },
  clash: { cosine: Infinity, covered: 1 },
};

function trigramsOf(words: string[]): Set<string> {
  const trigrams = new Set<string>();
  for (const word of words) {
    const padded = ` ${word} `;
    for (let at = 0; at < word.length; at++) trigrams.add(padded.slice(at, at + 3));
  }
  return trigrams;
}

/** Shops differ in the letters that end a code. */
export function stemOf(code: string): string {
  const stem = code.replace(/\D+$/, '');
  return stem.length >= LEAST_STEM_LENGTH ? stem : code;
}

function codeIn(codes: string[], other: Traits): CodeMatch {
  const isWithin = (code: string): boolean =>
    other.codes.some((own) => code.length > 5 && own.endsWith(code));
  if (codes.some((code) => other.codes.includes(code))) return 'equal';
  if (codes.some((code) => other.head.has(code) || isWithin(code))) return 'within';
  if (codes.some((code) => other.name.has(code) || other.description.has(code))) return 'mentioned';
  return codes.map(stemOf).some((stem) => other.head.has(stem)) ? 'stem' : 'none';
}

/** A bare number may be the shop's own, so it contradicts only another as long. */
const shapeOf = (code: string): number => (/\D/.test(code) ? 0 : code.length);

/** Two models of one range, such as UM400X and UM500X. */
const isSibling = (a: string, b: string): boolean =>
  /\D/.test(a) && a.replace(/\d/g, '0') === b.replace(/\d/g, '0');

function matchCodes(a: Traits, b: Traits): CodeMatch {
  const both = [codeIn(a.codes, b), codeIn(b.codes, a)];
  const best = (['equal', 'within', 'stem', 'mentioned'] as const).find((match) => both.includes(match));
  const isClash = a.codes.some((ours) => b.codes.some((theirs) => shapeOf(ours) === shapeOf(theirs)));
  const sharesShort = a.words.some((word) => /^[a-z\d]\d\d$/.test(word) && b.words.includes(word));
  // Descriptions get copied between a shop's items, so they never outweigh the titles.
  if (a.model !== null && a.model === b.model && !isClash) return 'equal';
  if (best === 'mentioned' && a.codes.some((code) => b.codes.some((own) => isSibling(code, own))))
    return 'clash';
  if (best || isClash) return best ?? 'clash';
  if (b.name.has(a.model ?? '') || a.name.has(b.model ?? '')) return 'mentioned';
  if (sharesShort) return 'short';
  return spellsOut(a, b) || spellsOut(b, a) ? 'lone' : 'none';
}

/** A used one keeps its barcode, and shops give a pack the barcode of what is in it. */
const shareBarcode = (a: Traits, b: Traits): boolean =>
  a.barcode !== null &&
  a.barcode === b.barcode &&
  !differIn('condition', a, b) &&
  !(differIn('pack', a, b) && differInPrice(a, b));

/** Compares by character trigrams, each weighted by its rarity in `sample`. */
export function comparer(sample: Traits[]): (ours: Traits, theirs: Traits) => Likeness {
  const trigrams = new Map(sample.map((traits) => [traits, trigramsOf(traits.words)]));
  const counts = new Map<string, number>();
  for (const own of trigrams.values()) for (const each of own) counts.set(each, (counts.get(each) ?? 0) + 1);
  const weight = (trigram: string): number =>
    Math.log((sample.length + UNSEEN_ITEMS) / (counts.get(trigram) ?? 1));
  const weigh = (some: Iterable<string>): number => [...some].reduce((sum, each) => sum + weight(each), 0);
  const weights = new Map([...trigrams].map(([traits, own]) => [traits, weigh(own)]));

  /** How much of `a`'s name `b` says too. A short word counts like a long one, and a code is judged apart. */
  function covered(a: Traits, b: Traits): number {
    const words = a.words.filter((word) => !a.codes.includes(word));
    const worth = (some: string[]): number =>
      some.reduce((sum, word) => sum + weigh(trigramsOf([word])) / word.length, 0);
    return worth(words.filter((word) => mentions(b, word))) / (worth(words) || 1);
  }

  return (a, b) => {
    const shared = [...(trigrams.get(a) ?? [])].filter((each) => trigrams.get(b)?.has(each));
    const cosine = weigh(shared) / (Math.sqrt((weights.get(a) ?? 0) * (weights.get(b) ?? 0)) || 1);
    if (shareBarcode(a, b))
      return { score: 10 + cosine, isOther: false, isConvincing: true, isSettled: true };
    const code = matchCodes(a, b);
    const isCoded = code === 'equal' || code === 'within' || code === 'stem';
    const isOther =
      (a.barcode !== null && b.barcode !== null) ||
      differInValue(a, b) ||
      differInPrice(a, b) ||
      // Many Shopify stores give their own name as the vendor.
      (code !== 'equal' && differInBrand(a, b)) ||
      isSetApart(a, b, isCoded) ||
      isSetApart(b, a, isCoded);
    const isInDoubt = (): boolean =>
      isPartOf(a, b) ||
      isPartOf(b, a) ||
      (['short', 'lone', 'none'].includes(code)
        ? mayBeOtherVariety(a, b)
        : mayBePart(a, b) || mayBePart(b, a));
    const needed = NEEDED[code];
    return {
      score: cosine + CODE_WORTH[code] - DIFFERENCE_COST * Number(isOther),
      isOther,
      isConvincing:
        !isOther &&
        cosine >= needed.cosine &&
        Math.max(covered(a, b), covered(b, a)) >= needed.covered &&
        !isInDoubt(),
      isSettled: false,
    };
  };
}
