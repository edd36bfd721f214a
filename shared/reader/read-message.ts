import { UserError } from '../user-error.ts';
import { readAmounts, type Amounts } from './amounts/offer.ts';
import { findContacts, replaceContacts } from './contacts.ts';
import { detectLanguage } from './language.ts';
import { undisguise } from './screen/disguises.ts';
import { screen } from './screen/screen.ts';
import { readStance, type Stance } from './stance.ts';
import { romanize } from './text/romanize.ts';
import { tokenize, type Token } from './text/tokens.ts';
import { findTopics } from './topics.ts';
import { MAX_MESSAGE_LENGTH, type BuyerMessage, type Reading, type Topic, type Wishes } from './types.ts';
import { readWishes } from './wishes.ts';

type Answer = Pick<Reading, 'intent' | 'offerPaise'>;

/** The offer or the yes that a message holds, if any. */
function answerOnPrice(amounts: Amounts, stance: Stance, message: BuyerMessage): Answer | null {
  const { offerPaise, unclearPaise, quotesPrice } = amounts;
  const { askingPaise, lastCounterPaise, askedAboutPaise } = message;
  const standingPaise = lastCounterPaise ?? askingPaise;
  if (unclearPaise.length > 0) return { intent: 'offer', offerPaise: null };
  const yesPaise = stance.agrees ? (askedAboutPaise ?? (stance.nods ? null : lastCounterPaise)) : null;
  const paise = offerPaise ?? (quotesPrice ? null : (yesPaise ?? (stance.takesItem ? standingPaise : null)));
  return paise === null ? null : { intent: paise === standingPaise ? 'accept' : 'offer', offerPaise: paise };
}

function otherIntent(stance: Stance, wishes: Wishes, topics: Topic[]): Reading['intent'] {
  if (wishes.isSmallTalk) return 'other';
  // "46200?? too much" has a question mark, and asks nothing.
  const objects = stance.declines && topics.every((topic) => topic === 'price');
  if ((stance.asks && !objects) || wishes.asksLastPrice) return 'question';
  if (stance.declines) return 'decline';
  return topics.some((topic) => topic !== 'greeting') ? 'question' : 'other';
}

function scan(text: string): Pick<Reading, 'contacts'> & { words: string; tokens: Token[] } {
  if (text.length > MAX_MESSAGE_LENGTH)
    throw new UserError(`a message must be at most ${MAX_MESSAGE_LENGTH} characters`);
  const found = findContacts(text);
  const contacts = [...new Set(found.map(({ kind }) => kind))];
  // Each contact gives way to the name of its kind, so that its digits are never read as a price.
  const words = replaceContacts(text, found, (kind) => ` ${kind} `);
  return { contacts, words, tokens: tokenize(undisguise(romanize(words))) };
}

/** The part of a reading that does not depend on the talk so far. */
export function skimMessage(text: string): Pick<Reading, 'language' | 'risk' | 'tricks'> {
  const { contacts, words, tokens } = scan(text);
  return { language: detectLanguage(tokenize(words)), ...screen(tokens, contacts) };
}

export function readMessage(message: BuyerMessage): Reading {
  const { contacts, words, tokens } = scan(message.text);
  const topics = findTopics(tokens);
  const stance = readStance(tokens, words.includes('?'));
  const amounts = readAmounts(tokens, message, stance);
  const answer = answerOnPrice(amounts, stance, message);
  const wishes = readWishes(tokens, answer !== null);
  return {
    ...(answer ?? { intent: otherIntent(stance, wishes, topics), offerPaise: null }),
    ...wishes,
    unclearPaise: amounts.unclearPaise,
    language: detectLanguage(tokenize(words)),
    topics,
    ...screen(tokens, contacts),
    contacts,
    pressure: stance.pressures,
  };
}
