import { storeBuyerMessage } from '../../db/buyer-messages.ts';
import { findHeard, type Heard } from '../../db/chat-turns.ts';
import { getChat, getMessage, situationOf } from '../../db/conversations.ts';
import type { Db } from '../../db/database.ts';
import { appendEvents } from '../../db/events.ts';
import type { Stamp } from '../../db/listings.ts';
import { findAnswers } from '../../shared/answers/answer.ts';
import type { Scope } from '../../shared/answers/questions.ts';
import { demoScript } from '../../shared/conversation/demo-buyer.ts';
import { readInChat, type ChatReading } from '../../shared/conversation/read-in-chat.ts';
import type { Situation } from '../../shared/conversation/situation.ts';
import type { Trust } from '../../shared/conversation/trust.ts';
import { maySeeContacts } from '../../shared/deal/deal.ts';
import { keyed } from '../../shared/events.ts';
import { publicDetails } from '../../shared/listing/contacts.ts';
import { formatPaise } from '../../shared/money.ts';

interface FirstReading {
  situation: Situation;
  reading: ChatReading;
  trust: Trust;
}

export interface ReadingActivities {
  readSituation(conversationId: string, nowMs: number): Promise<Situation>;
  /**
   * What the rules make of a message, or with no id of the oldest that waits. Its text never enters history.
   * `unsettled` are the ways of taking the message in which the rules cannot answer all of it.
   */
  readBuyerMessage(
    conversationId: string,
    nowMs: number,
    messageId?: string,
  ): Promise<(FirstReading & { messageId: string; isTyped: boolean; unsettled: Scope[] }) | null>;
  isBlocked(messageId: string): Promise<boolean>;
  writeDemoMessage(conversationId: string, line: number, stamp: Stamp): Promise<void>;
  endDemo(conversationId: string, atMs: number): Promise<void>;
}

export function readByRules(
  { chat, message, earlierWarnings, latestDeal }: Heard,
  nowMs: number,
): FirstReading {
  const { text, offerPaise } = message;
  const situation = situationOf(chat, nowMs);
  const read = readInChat(text, situation.terms, chat.state);
  return {
    situation,
    reading: offerPaise === null ? read : { ...read, intent: 'offer', offerPaise, unclearPaise: [] },
    trust: {
      earlierWarnings,
      allowedTricks: chat.conversation.allowedTricks,
      maySeeContacts: latestDeal !== undefined && maySeeContacts(latestDeal.deal),
    },
  };
}

export function readingActivities(db: Db): ReadingActivities {
  return {
    readSituation: async (conversationId, nowMs) => situationOf(await getChat(db, conversationId), nowMs),

    async readBuyerMessage(conversationId, nowMs, messageId) {
      const heard = await findHeard(db, conversationId, messageId);
      if (heard.message === null) return null;
      const { id, text, offerPaise } = heard.message;
      const facts = publicDetails(heard.chat.listing.draft.details);
      return {
        ...readByRules(heard, nowMs),
        messageId: id,
        isTyped: offerPaise === null || text !== formatPaise(offerPaise),
        unsettled: (['whole', 'aside'] as const).filter((scope) => findAnswers(text, scope, facts).isOpen),
      };
    },

    isBlocked: async (messageId) => (await getMessage(db, messageId)).risk === 'block',

    async writeDemoMessage(conversationId, line, { key: id, atMs }) {
      const { terms } = situationOf(await getChat(db, conversationId));
      const text = demoScript(terms.askingPaise)[line] ?? '';
      await storeBuyerMessage(db, { id, conversationId, buyerId: null, text, offerPaise: null, atMs });
    },

    endDemo: (conversationId, atMs) =>
      appendEvents(db, conversationId, [keyed({ event_type: 'DEMO_ENDED' }, '', atMs)]),
  };
}
