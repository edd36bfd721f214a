import type { Paise } from '../money.ts';
import { readMessage } from '../reader/read-message.ts';
import { lexicon, wordSet } from '../reader/text/lexicon.ts';
import { tokenize } from '../reader/text/tokens.ts';

const PRICE_WORDS = wordSet('discount fixed negotiable bargaining');
const UNITS = wordSet(
  'percent gb tb mah km kms kg cm mm inch inches ft litres day days month months year years saal mahine model',
);
const DATES = wordSet('since till until');

const findRefusals = lexicon({
  refusal: `too|very|bit|little low|less, is low|less, not enough|possible|ok|okay, wont|doesnt work|do, no way
    kam hai, बहुत कम, कम है`,
});

/** The one price that a seller's words put forward, for their page to ask about. It never stands by itself. */
export function priceNamed(text: string, askingPaise: Paise): Paise | null {
  // "24000 is too low" names the buyer's price, only to turn it down.
  const meant = text.split(/(?<=[,;.!]) | but /).filter((part) => findRefusals(tokenize(part)).length === 0);
  const { offerPaise, unclearPaise } = readMessage({
    text: meant.join(' '),
    askingPaise,
    lastCounterPaise: null,
  });
  const paise = offerPaise ?? (unclearPaise.length === 1 ? unclearPaise[0] : undefined);
  return paise !== undefined && paise >= askingPaise / 2 && paise < askingPaise ? paise : null;
}

/** Whether words may name a price for this item. It errs towards yes, since it decides when the agent stands back. */
export function mayNamePrice(text: string, askingPaise: Paise): boolean {
  const { offerPaise } = readMessage({ text, askingPaise, lastCounterPaise: null });
  const tokens = tokenize(text);
  return (
    offerPaise !== null ||
    tokens.some(({ key, isNumber }, at) => {
      if (!isNumber) return PRICE_WORDS.has(key);
      if (UNITS.has(tokens[at + 1]?.key ?? '') || DATES.has(tokens[at - 1]?.key ?? '')) return false;
      const paise = Number(key.replaceAll(',', '')) * 100;
      const isNearAsking = (amount: Paise): boolean => amount >= askingPaise / 2 && amount <= askingPaise;
      return [paise, paise * 1000].some(isNearAsking);
    })
  );
}
