import { countMessages, getChat, getMessage, insertMessage, situationOf } from '../../db/conversations.ts';
import type { Db } from '../../db/database.ts';
import { appendEvents } from '../../db/events.ts';
import { demoScript } from '../../shared/conversation/demo-buyer.ts';
import { standingPrice } from '../../shared/conversation/haggle.ts';
import type { Situation } from '../../shared/conversation/turn.ts';
import { keyed } from '../../shared/events.ts';
import { formatPaise } from '../../shared/money.ts';
import { readMessage } from '../../shared/reader/read-message.ts';
import type { Reading } from '../../shared/reader/types.ts';

export interface ReadingActivities {
  readSituation(conversationId: string): Promise<Situation>;
  /** The reader is pure, but runs here so that the message's text never enters history. */
  readBuyerMessage(
    conversationId: string,
    messageId: string,
  ): Promise<{ reading: Reading; isTyped: boolean; earlierWarnings: number }>;
  isBlocked(messageId: string): Promise<boolean>;
  writeDemoMessage(conversationId: string, messageId: string, line: number): Promise<void>;
  endDemo(conversationId: string, atMs: number): Promise<void>;
}

export function readingActivities(db: Db): ReadingActivities {
  const readSituation = async (conversationId: string): Promise<Situation> =>
    situationOf(await getChat(db, conversationId));
  return {
    readSituation,

    async readBuyerMessage(conversationId, messageId) {
      const { text, offerPaise } = await getMessage(db, messageId);
      const { terms, haggle } = await readSituation(conversationId);
      const lastCounterPaise = haggle.quotedPaise === null ? null : standingPrice(terms, haggle);
      const read = readMessage({ text, askingPaise: terms.askingPaise, lastCounterPaise });
      return {
        reading: offerPaise === null ? read : { ...read, intent: 'offer', offerPaise, unclearPaise: [] },
        isTyped: offerPaise === null || text !== formatPaise(offerPaise),
        earlierWarnings: await countMessages(db, conversationId, 'flagged'),
      };
    },

    isBlocked: async (messageId) => (await getMessage(db, messageId)).risk === 'block',

    async writeDemoMessage(conversationId, messageId, line) {
      const { terms } = await readSituation(conversationId);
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
