// The talk so far gives "yes", "500 more", "the middle" and "but only if" their meaning.
import { remarkOn } from '../answers/questions.ts';
import { isNod, type Remark } from '../answers/remarks.ts';
import { toPaise } from '../money.ts';
import { readMessage } from '../reader/read-message.ts';
import { lexicon } from '../reader/text/lexicon.ts';
import { tokenize } from '../reader/text/tokens.ts';
import type { Reading } from '../reader/types.ts';
import { paysInParts, walksAway } from './cues.ts';
import { standingPrice } from './haggle.ts';
import type { Terms } from './pace.ts';
import type { ConversationState } from './state.ts';
import { namedPrice } from './unsettled.ts';

export interface ChatReading extends Reading {
  remark?: Remark | null;
}

const findProvisos = lexicon({
  proviso: `
    only if|after|when|once, provided, as long as, one|on condition, subject to, but if, tabhi, shart, तभी, शर्त, बशर्ते
    but ~ must|should|need|want|include|add|throw, but ~ have|has to, but ~ on you, you ~ must|have to
    lekin|par|bas|magar ~ chahiye|padega|padegi|hoga|hogi|dena, लेकिन|पर|बस|मगर ~ चाहिए|पड़ेगा|होगा|होगी|देना`,
});

export function readInChat(text: string, terms: Terms, state: ConversationState): ChatReading {
  const reading = readAfterTalk(text, terms, state);
  const tokens = tokenize(text);
  const namesAmount = reading.offerPaise !== null || reading.unclearPaise.length > 0;
  if (namesAmount && paysInParts(tokens))
    return { ...reading, intent: 'question', offerPaise: null, unclearPaise: [], condition: 'other' };
  if (!namesAmount && !reading.pressure && !reading.asksLastPrice && !text.includes('?') && walksAway(tokens))
    return { ...reading, intent: 'decline', withdraws: true };
  // A yes to a price that the seller has only written is an offer of it.
  return reading.intent === 'accept' && reading.offerPaise === namedPrice(terms, state)
    ? { ...reading, intent: 'offer' }
    : reading;
}

function readAfterTalk(text: string, terms: Terms, state: ConversationState): ChatReading {
  const { haggle, choices, isAgreed, hasJustQuoted } = state;
  const highest = choices.at(-1);
  const askedAboutPaise = highest === undefined ? null : toPaise(highest);
  const standingPaise = standingPrice(terms, haggle);
  const message = {
    text,
    askingPaise: terms.askingPaise,
    lastCounterPaise: namedPrice(terms, state) ?? (haggle.quotedPaise === null ? null : standingPaise),
    lastOfferPaise: (choices.length === 1 ? askedAboutPaise : haggle.offer?.paise) ?? null,
  };
  const justNamedPaise = askedAboutPaise ?? (hasJustQuoted ? message.lastCounterPaise : null);
  const reading = { ...readMessage({ ...message, askedAboutPaise: justNamedPaise }), remark: remarkOn(text) };
  const tokens = tokenize(text);

  // A yes to "this or that?" chooses neither, so the agent asks about one.
  if (
    askedAboutPaise !== null &&
    choices.length > 1 &&
    reading.offerPaise !== readMessage(message).offerPaise
  )
    return { ...reading, intent: 'offer', offerPaise: null, unclearPaise: [askedAboutPaise] };
  if (reading.intent === 'accept' && choices.length === 0 && !hasJustQuoted && isNod(tokens))
    return { ...reading, intent: 'other', offerPaise: null, isSmallTalk: true };
  // Before any counter, "deal" takes the asking price.
  if (
    reading.intent === 'other' &&
    !isNod(tokens) &&
    reading.remark === null &&
    readMessage({ ...message, lastCounterPaise: standingPaise }).intent === 'accept'
  )
    return { ...reading, intent: 'accept', offerPaise: standingPaise };
  if (reading.intent === 'decline' && reading.remark === null && text.includes('?'))
    return { ...reading, intent: 'question' };
  // A condition that follows a yes belongs to it.
  const isPlain =
    reading.unclearPaise.length === 0 &&
    !reading.withdraws &&
    reading.remark !== 'price' &&
    reading.remark !== 'later';
  if (isAgreed && isPlain && !text.includes('?') && findProvisos(tokens).length > 0) {
    const condition = reading.condition ?? 'other';
    return { ...reading, intent: 'offer', offerPaise: reading.offerPaise ?? standingPaise, condition };
  }
  return reading;
}
