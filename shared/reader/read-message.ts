import type { Paise } from '../money.ts';
import { UserError } from '../user-error.ts';
import { readAmounts, type Amounts } from './amounts/offer.ts';
import { findContacts, replaceContacts } from './contacts.ts';
import { detectLanguage } from './language.ts';
import { screen } from './screen/screen.ts';
import { readStance, type Stance } from './stance.ts';
import { tokenize } from './text/tokens.ts';
import { findTopics } from './topics.ts';
import {
  MAX_MESSAGE_LENGTH,
  type BuyerMessage,
  type Intent,
  type Prices,
  type Reading,
  type Topic,
} from './types.ts';

/** In a question about these, a number is more likely a fact than a price. */
const FACT_TOPICS: Topic[] = ['details', 'age', 'condition', 'location'];

function decide(
  { offeredPaise, quotesPrice }: Amounts,
  stance: Stance,
  hasTopic: boolean,
  { askingPaise, lastCounterPaise }: Prices,
): { intent: Intent; offerPaise: Paise | null } {
  const standingPaise = lastCounterPaise ?? askingPaise;
  const [offerPaise, rivalPaise] = offeredPaise;
  if (rivalPaise !== undefined) return { intent: 'offer', offerPaise: null };
  if (offerPaise !== undefined)
    return { intent: offerPaise === standingPaise ? 'accept' : 'offer', offerPaise };

  const accepts = stance.takesItem || (stance.agrees && lastCounterPaise !== null);
  if (accepts && !quotesPrice) return { intent: 'accept', offerPaise: standingPaise };
  if (stance.asks) return { intent: 'question', offerPaise: null };
  if (stance.declines) return { intent: 'decline', offerPaise: null };
  return { intent: hasTopic ? 'question' : 'other', offerPaise: null };
}

export function readMessage({ text, ...prices }: BuyerMessage): Reading {
  if (text.length > MAX_MESSAGE_LENGTH) {
    throw new UserError(`a message must be at most ${MAX_MESSAGE_LENGTH} characters`);
  }
  const found = findContacts(text);
  const contacts = [...new Set(found.map(({ kind }) => kind))];
  // Each contact gives way to the name of its kind, so that its digits are never read as a price.
  const words = replaceContacts(text, found, (kind) => ` ${kind} `);
  const tokens = tokenize(words);

  const topics = findTopics(tokens);
  const stance = readStance(tokens, words.includes('?'));
  const asksFacts = stance.asks && topics.some((topic) => FACT_TOPICS.includes(topic));
  const amounts = readAmounts(tokens, prices, asksFacts);
  const hasTopic = topics.some((topic) => topic !== 'greeting');
  return {
    ...decide(amounts, stance, hasTopic, prices),
    unclearPaise: amounts.offeredPaise.length > 1 ? amounts.offeredPaise : [],
    language: detectLanguage(tokens),
    topics,
    ...screen(words, tokens, contacts),
    contacts,
    pressure: stance.pressures,
  };
}
