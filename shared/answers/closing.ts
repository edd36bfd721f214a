import { mayNamePrice } from './price-talk.ts';
import { questionsIn, remarkOn } from './questions.ts';
import type { Details } from '../listing/draft.ts';
import { tokenize } from '../reader/text/tokens.ts';
import { isQualifier, isSubject } from './subjects.ts';
import { termsAsked, termsTold } from './terms.ts';

export interface Waiting {
  text: string;
  /** The buyer has written nothing since. */
  isLatest: boolean;
}

const isTelling = (term: string): boolean =>
  !isQualifier(term) && !['state', 'works', 'price'].includes(term);

/**
 * Whether the seller has dealt with a message that waited for them. Their words answer what they speak of, or else the
 * buyer's latest message. With no words they have only named a price, or handed back.
 */
export function isDealtWith({ text, isLatest }: Waiting, words: string | null, details: Details): boolean {
  const askingPaise = details.asking_price ?? 0;
  const asked = questionsIn(text, mayNamePrice(text, askingPaise) ? 'aside' : 'whole', details);
  if (asked.length === 0) return true;
  if (words === null || remarkOn(words) === 'later') return false;
  const tokens = tokenize(words);
  const told = termsTold(tokens);
  if (asked.every((terms) => terms.some((term) => isTelling(term) && told.has(term)))) return true;
  const isOfOther = [...termsAsked(tokens)].some(
    (term) => isSubject(term) && isTelling(term) && !asked.flat().includes(term),
  );
  return isLatest && !isOfOther && !mayNamePrice(words, askingPaise);
}
