import { SPELLINGS } from './shorthand.ts';

const DEVANAGARI_ZERO = 0x966;

// Cyrillic and Greek letters that pass for Latin ones.
const LOOKALIKES = 'аеорсухіѕкмтнвԛοαρτικνε';
const LATIN = 'aeopcyxiskmthbqoaptikve';

// Normalising would turn each of these into as many as 18 characters.
const WHOLE_WORD_SIGNS = /[\u2474-\u24b5\u3200-\u33ff\ufb50-\ufdff]/g;

/** Lower case, with one form for each letter and digit, and without invisible characters or accents. */
export function normalize(text: string): string {
  return text
    .replace(WHOLE_WORD_SIGNS, ' ')
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{Cf}\u0300-\u036f]|\p{Variation_Selector}|\u20e3|\u093c/gu, '')
    .replace(/[०-९]/g, (digit) => String(digit.charCodeAt(0) - DEVANAGARI_ZERO))
    .replace(/[\u0370-\u052f]/g, (letter) => LATIN[LOOKALIKES.indexOf(letter)] ?? letter);
}

const LATIN_SOUNDS = { aa: 'a', ee: 'i', oo: 'u', w: 'v', z: 'j' };
const SAME_SOUND: Record<string, string> = { ...LATIN_SOUNDS, 'ं': '', 'ँ': '', 'ी': 'ि', 'ू': 'ु', 'ॉ': 'ा' };
const VARYING_SOUND = new RegExp(Object.keys(SAME_SOUND).join('|'), 'g');

function bySound(word: string): string {
  return word.replace(/(.)\1{2,}/g, '$1').replace(VARYING_SOUND, (sound) => SAME_SOUND[sound] ?? sound);
}

const ENTRIES = SPELLINGS.split(/[,\n]/).map((entry) => entry.trim().split(' ').map(bySound));
const IN_FULL = new Map(ENTRIES.flatMap(([full = '', ...shorts]) => shorts.map((short) => [short, full])));

/** Hindi has no fixed spelling in either script, so hazaar and hajar, or nhi and nahin, get one key. */
export function spellingKey(word: string): string {
  // Shortened, the Hindi "aa" (come) would be the English "a".
  const key = word === 'aa' ? word : bySound(word);
  return IN_FULL.get(key) ?? key;
}
