// The typeface of every paper, and text made fit for it.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { create, type Font } from 'fontkit';

function readFont(weight: string): Buffer {
  return readFileSync(
    createRequire(import.meta.url).resolve(`@expo-google-fonts/mukta/${weight}/Mukta_${weight}.ttf`),
  );
}

/** Mukta has Latin, Devanagari and ₹ in one face. */
export const FONTS = { regular: readFont('400Regular'), bold: readFont('600SemiBold') };

const face = create(FONTS.regular) as Font;

const SCRIPTS = [
  'Bengali',
  'Gujarati',
  'Gurmukhi',
  'Kannada',
  'Malayalam',
  'Oriya',
  'Tamil',
  'Telugu',
  'Arabic',
].map((name) => ({ name, letter: new RegExp(`\\p{Script=${name}}`, 'u') }));

const isInFace = (text: string): boolean =>
  Array.from(text).every((character) => face.hasGlyphForCodePoint(character.codePointAt(0) ?? 0));

function standIn(character: string): string {
  const plain = character.normalize('NFKD').replace(/\p{Script=Inherited}/gu, '');
  if (isInFace(plain)) return plain;
  if (!/[\p{L}\p{M}\p{N}]/u.test(character)) return ' ';
  return `[${SCRIPTS.find(({ letter }) => letter.test(character))?.name ?? 'other'} script]`;
}

/** Letters that the face lacks are named, and pictures left out, where they would print as empty boxes. */
export function printable(text: string): string {
  return (
    text
      .normalize('NFC')
      // Joiners shape Devanagari. Elsewhere, what is invisible is dropped.
      .replace(
        /(?<!\p{Script=Devanagari})[\u200c\u200d]|(?![\u200c\u200d])\p{Default_Ignorable_Code_Point}/gu,
        '',
      )
      .replace(/[^ -~\u200c\u200d]/gu, (character) => (isInFace(character) ? character : standIn(character)))
      .replace(/(\[\w+ script\])(\s*\1)+/g, '$1')
      // A word is shaped by the script of its first letter.
      .replace(/(\p{Script=Latin}[^\s\p{L}]*)(?=\p{Script=Devanagari})/gu, '$1 ')
      .replace(/\s+/g, ' ')
      .trim()
  );
}
