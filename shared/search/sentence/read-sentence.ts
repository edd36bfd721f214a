import { MAX_DELIVERY_DAYS, MAX_QUANTITY } from '../../market/types.ts';
import { MAX_PRICE_PAISE, type Paise } from '../../money.ts';
import type { SearchQuery } from '../schemas.ts';
import { takeBudget } from './budget.ts';
import { takeDeadline } from './deadline.ts';
import { withoutFiller } from './filler.ts';
import { takeQuantity } from './quantity.ts';
import { DASH, tokenize, type Token } from './tokens.ts';
import { CHATTER, EDGES, OPENERS, PRAISE } from './vocabulary.ts';

export interface Wish {
  words: string;
  /** For the whole order. */
  budgetPaise: Paise | null;
  quantity: number | null;
  maxDeliveryDays: number | null;
}

type Corrections = Partial<Pick<SearchQuery, 'budget' | 'quantity' | 'max_delivery_days'>>;

function wordsLeft(tokens: Token[]): string {
  const left = tokens.filter(
    ({ key, text, isTaken }, at) =>
      !isTaken &&
      !CHATTER.has(key) &&
      !PRAISE.has(key) &&
      /[\p{L}\p{N}]/u.test(key) &&
      !(text === DASH && tokens[at + 1]?.isTaken),
  );
  const isInner = ({ key }: Token): boolean => !EDGES.has(key);
  const start = left.findIndex((token) => isInner(token) && !OPENERS.has(token.key));
  const words = start < 0 ? [] : left.slice(start, left.findLastIndex(isInner) + 1);
  return words
    .map(({ text }) => text)
    .join(' ')
    .replaceAll(` ${DASH} `, '-');
}

/** What a buyer asks for, in English, Hinglish or Hindi. A correction takes the place of what was read. */
export function readSentence(sentence: string, nowMs: number, corrected: Corrections = {}): Wish {
  const typed = tokenize(sentence);
  const days = takeDeadline(typed, nowMs, MAX_DELIVERY_DAYS);
  const tokens = withoutFiller(typed);
  const said = takeBudget(tokens);
  const count = takeQuantity(tokens, MAX_QUANTITY);
  const { quantity = count, max_delivery_days = days } = corrected;
  const whole = said && Math.min(MAX_PRICE_PAISE, said.paise * (said.isForEach ? (quantity ?? 1) : 1));
  const { budget = whole } = corrected;
  return { words: wordsLeft(tokens), budgetPaise: budget, quantity, maxDeliveryDays: max_delivery_days };
}
