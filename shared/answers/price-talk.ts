import type { Paise } from '../money.ts';
import { readMessage } from '../reader/read-message.ts';
import { tokenize } from '../reader/text/tokens.ts';

/** Whether words may name a price for this item. It errs towards yes, since it decides when the agent stands back. */
export function mayNamePrice(text: string, askingPaise: Paise): boolean {
  const { intent } = readMessage({ text, askingPaise, lastCounterPaise: null });
  return (
    intent === 'offer' ||
    tokenize(text).some(({ key, isNumber }, at, tokens) => {
      const paise = Number(key.replaceAll(',', '')) * (tokens[at + 1]?.key === 'k' ? 1000_00 : 100);
      return isNumber && paise >= askingPaise / 2 && paise <= askingPaise;
    })
  );
}
