import type { Paise } from '../money.ts';
import { readMessage } from '../reader/read-message.ts';
import { wordSet } from '../reader/text/lexicon.ts';
import { tokenize } from '../reader/text/tokens.ts';

const PRICE_WORDS = wordSet('discount fixed negotiable bargaining');

/** Whether words may name a price for this item. It errs towards yes, since it decides when the agent stands back. */
export function mayNamePrice(text: string, askingPaise: Paise): boolean {
  const { intent } = readMessage({ text, askingPaise, lastCounterPaise: null });
  return (
    intent === 'offer' ||
    tokenize(text).some(({ key, isNumber }) => {
      const paise = Number(key.replaceAll(',', '')) * 100;
      const isNearAsking = (amount: Paise): boolean => amount >= askingPaise / 2 && amount <= askingPaise;
      return isNumber ? [paise, paise * 1000].some(isNearAsking) : PRICE_WORDS.has(key);
    })
  );
}
