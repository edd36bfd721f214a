// Hindi borrows the English names of goods, so "सोफा" is matched to "sofa" by its consonants.
import { tokenize, type Token } from '../reader/text/tokens.ts';
import { wordTerm, type Terms } from './terms.ts';

const DEVANAGARI = 'कखगघचछजझटठडढणतथदधनपफबभमरलवशषसह';
const LATIN = 'kkggccjjttddnttddnpfbbmrlvsssh';

const SPELLINGS: [RegExp, string][] = [
  [/ph/g, 'f'],
  [/dg|z|ge$/g, 'j'],
  [/c(?=[eiy])|sh/g, 's'],
  [/x/g, 'ks'],
  [/q|c(?!h)/g, 'k'],
  [/(?<=.)h|[aeiouy]/g, ''],
];

/** The consonants of a word in either script. */
function soundOf({ key }: Token): string {
  const consonants = /^[a-z]+$/.test(key)
    ? SPELLINGS.reduce((word, [written, said]) => word.replace(written, said), key)
    : key.replaceAll(/./g, (letter) => LATIN[DEVANAGARI.indexOf(letter)] ?? '');
  // A nasal is often written as a dot, which a word's key has lost.
  return consonants.replaceAll(/(.)\1|n(?=.)/g, '$1');
}

/** Two consonants are enough to tell the item's own name by, and three any other word of its listing. */
export function inListingWords(terms: Terms, clause: Token[], names: Token[], description: string): Terms {
  const borrowed = clause.filter((token) => /\p{sc=Deva}/u.test(token.key) && terms.has(wordTerm(token)));
  if (borrowed.length === 0) return terms;
  const known = [
    ...tokenize(description).filter((token) => soundOf(token).length > 2),
    ...names.filter((token) => soundOf(token).length > 1),
  ];
  const bySound = new Map(known.map((token) => [soundOf(token), wordTerm(token)]));
  const spelt = new Map(borrowed.map((token) => [wordTerm(token), bySound.get(soundOf(token))]));
  return new Set([...terms].map((term) => spelt.get(term) ?? term));
}
