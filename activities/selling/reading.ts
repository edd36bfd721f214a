import { countMessages, getChat, getMessage, insertMessage, situationOf } from '../../db/conversations.ts';
import type { Db } from '../../db/database.ts';
import { findDeal } from '../../db/deals/read.ts';
import { appendEvents } from '../../db/events.ts';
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

export interface ReadingActivities {
  readSituation(conversationId: string, nowMs: number): Promise<Situation>;
  /**
   * The reader is pure, but runs here so that the message's text never enters history.
   * `unsettled` are the ways of taking the message in which the rules cannot answer all of it.
   */
  readBuyerMessage(
    conversationId: string,
    messageId: string,
  ): Promise<{ reading: ChatReading; isTyped: boolean; trust: Trust; unsettled: Scope[] }>;
  isBlocked(messageId: string): Promise<boolean>;
  writeDemoMessage(conversationId: string, messageId: string, line: number): Promise<void>;
  endDemo(conversationId: string, atMs: number): Promise<void>;
}

export function readingActivities(db: Db): ReadingActivities {
  return {
    readSituation: async (conversationId, nowMs) => situationOf(await getChat(db, conversationId), nowMs),

    async readBuyerMessage(conversationId, messageId) {
      const { text, offerPaise } = await getMessage(db, messageId);
      const chat = await getChat(db, conversationId);
      const read = readInChat(text, situationOf(chat).terms, chat.state);
      const latest = await findDeal(db, 'conversationId', conversationId);
      return {
        reading: offerPaise === null ? read : { ...read, intent: 'offer', offerPaise, unclearPaise: [] },
        isTyped: offerPaise === null || text !== formatPaise(offerPaise),
        trust: {
          earlierWarnings: await countMessages(db, conversationId, 'flagged'),
          allowedTricks: chat.conversation.allowedTricks,
          maySeeContacts: latest !== undefined && maySeeContacts(latest.deal),
        },
        unsettled: (['whole', 'aside'] as const).filter(
          (scope) => findAnswers(text, scope, publicDetails(chat.listing.draft.details)).isOpen,
        ),
      };
    },

    isBlocked: async (messageId) => (await getMessage(db, messageId)).risk === 'block',

    async writeDemoMessage(conversationId, messageId, line) {
      const { terms } = situationOf(await getChat(db, conversationId));
      await insertMessage(db, {
        id: messageId,
        conversationId,
        text: demoScript(terms.askingPaise)[line] ?? '',
      });
    },

    endDemo: (conversationId, atMs) =>
      appendEvents(db, conversationId, [keyed({ event_type: 'DEMO_ENDED' }, '', atMs)]),
  };
}
