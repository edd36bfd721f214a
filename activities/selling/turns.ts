import {
  buyerLabel,
  getMessage,
  insertMessage,
  situationOf,
  tellOfChat,
  updateConversation,
  updateMessage,
  withChat,
  type Chat,
  type MessageRow,
} from '../../db/conversations.ts';
import type { Db } from '../../db/database.ts';
import { findDeal } from '../../db/deals/read.ts';
import { stepDeal, withDeal } from '../../db/deals/steps.ts';
import { appendEvents } from '../../db/events.ts';
import { stepListing } from '../../db/listing-steps.ts';
import { addToTimeline, type Stamp } from '../../db/listings.ts';
import { closeEscalations } from '../../db/notices.ts';
import { standingPrice } from '../../shared/conversation/haggle.ts';
import { isAboutDeal, noticesForTurn } from '../../shared/conversation/notices.ts';
import {
  earlierAnswer,
  type Answered,
  type ConversationEventBody,
  type Reply,
} from '../../shared/conversation/state.ts';
import { PLAIN_TURN, type Turn } from '../../shared/conversation/turn.ts';
import { wordReply } from '../../shared/conversation/words/reply.ts';
import type { Party } from '../../shared/deal/events.ts';
import { isoTime, keyed } from '../../shared/events.ts';
import { toRupees, toRupeesOrNull } from '../../shared/money.ts';
import { quote } from '../../shared/notice/notice.ts';
import { explainRisk } from '../../shared/reader/trick-words.ts';
import type { Reading } from '../../shared/reader/types.ts';

interface Heard {
  messageId: string;
  reading: Reading;
  isOverruled: boolean;
}

export interface TurnRecord {
  /** Also the id of the reply. */
  id: string;
  atMs: number;
  turn: Turn;
  /** Who decided it. The agent speaks for both. */
  author: Reply['author'];
  /** The buyer's message that it answers, if any. */
  heard: Heard | null;
  /** For the seller's answer, if the turn asks for one. */
  deadlineMs: number;
}

export interface TurnActivities {
  /** A message or a move that has had its answer gets that one again, and nothing more is stored. */
  recordTurn(conversationId: string, record: TurnRecord): Promise<Answered & { hasListingMoved: boolean }>;
  recordSellerMove(
    conversationId: string,
    move: { action: string; messageId?: string },
    stamp: Stamp,
  ): Promise<void>;
}

function replyEvent(id: string, author: Reply['author'], turn: Turn, replyTo: string | null): Reply {
  const amounts = {
    offer: toRupeesOrNull(turn.offerPaise),
    price: toRupeesOrNull(turn.pricePaise),
    choices: turn.choicesPaise.map(toRupees),
  };
  return {
    event_type: 'REPLIED',
    message_id: id,
    author,
    reply_to: replyTo,
    action: turn.action,
    ...amounts,
  };
}

/** The buyer's stream shows the message. What the screen made of it goes to the seller's timeline only. */
async function recordHeard(
  tx: Db,
  { conversation, listing }: Chat,
  { messageId, reading, isOverruled }: Heard,
  stamp: Stamp,
): Promise<MessageRow> {
  const { risk, tricks, language } = reading;
  const message = await updateMessage(tx, messageId, { risk, tricks });
  await updateConversation(tx, conversation.id, risk === 'block' ? { wasBlocked: true } : {});
  await appendEvents(tx, conversation.id, [
    keyed({ event_type: 'BUYER_WROTE', message_id: messageId, language }, messageId, stamp.atMs),
  ]);
  if (risk === 'none') return message;
  const verdict =
    risk === 'block' ? 'sent a message that your agent blocked.' : 'sent a message to be careful with.';
  const text = isOverruled
    ? `You let a blocked message from ${buyerLabel(conversation)} through.`
    : [buyerLabel(conversation), verdict, ...explainRisk(tricks).slice(0, 1)].join(' ');
  await addToTimeline(
    tx,
    listing,
    { event_type: 'MESSAGE_FLAGGED', conversation_id: conversation.id, text },
    stamp,
  );
  return message;
}

async function recordReply(
  tx: Db,
  chat: Chat,
  { id, atMs, turn, heard, deadlineMs }: TurnRecord,
  asked: MessageRow | null,
): Promise<ReturnType<typeof wordReply>> {
  const { conversation, listing, state } = chat;
  const { terms, haggle } = situationOf(chat);
  const reply = wordReply(turn, {
    language: heard?.reading.language ?? state.language,
    facts: listing.draft.details,
    standingPaise: standingPrice(terms, haggle),
    wasRead: asked?.offerPaise === null,
    question: asked?.text ?? '',
  });
  await insertMessage(tx, { id, conversationId: conversation.id, text: reply.text });

  const events: ConversationEventBody[] = [replyEvent(id, 'agent', turn, heard?.messageId ?? null)];
  if (turn.escalation === 'end') events.push({ event_type: 'ESCALATION_ENDED' });
  if (turn.escalation === 'raise')
    events.push({
      event_type: 'ESCALATED',
      offer: toRupees(turn.offerPaise ?? 0),
      expires_at: isoTime(deadlineMs),
    });
  await appendEvents(
    tx,
    conversation.id,
    events.map((event) => keyed(event, id, atMs)),
  );
  await updateConversation(tx, conversation.id, {
    bestOfferPaise: Math.max(turn.offerPaise ?? 0, haggle.bestOfferPaise ?? 0) || null,
    ...(turn.escalation ? { escalatedUntil: turn.escalation === 'raise' ? new Date(deadlineMs) : null } : {}),
  });
  if (turn.escalation === 'end') await closeEscalations(tx, [conversation.id]);
  return reply;
}

/** Adds a chat's message to its deal, which tells the other party. False if it is about no deal. */
async function passToDeal(
  tx: Db,
  { conversation }: Chat,
  by: Party,
  message: MessageRow,
  turn: Turn,
  atMs: number,
): Promise<boolean> {
  const latest = await findDeal(tx, 'conversationId', conversation.id);
  if (!latest || !isAboutDeal(latest.deal, turn)) return false;
  const step = { event_type: 'MESSAGE_SENT', by, message_id: message.id } as const;
  const { refusal } = await withDeal(tx, latest.deal.id, (locked, stored) =>
    stepDeal(locked, stored, step, { atMs, quoted: quote(message) }),
  );
  return refusal === null;
}

export function turnActivities(db: Db): TurnActivities {
  return {
    recordTurn: (conversationId, record) =>
      withChat(db, conversationId, async (tx, chat) => {
        const { id, atMs, turn, author, heard, deadlineMs } = record;
        const { conversation, listing } = chat;
        const earlier = earlierAnswer(chat.events, id, heard && !heard.isOverruled ? heard.messageId : null);
        if (earlier) return { ...earlier, hasListingMoved: false };

        const stamp = { key: id, atMs };
        const startsHaggling =
          heard !== null &&
          conversation.buyerId !== null &&
          turn.action !== 'BLOCK' &&
          listing.status === 'WAITING_FOR_BUYER';
        if (startsHaggling) await stepListing(tx, listing, { ...stamp, step: 'haggle' });
        const asked = heard && (await recordHeard(tx, chat, heard, stamp));
        const reply = turn.phrase === 'seller_answers' ? null : await recordReply(tx, chat, record, asked);

        if (!asked || !(await passToDeal(tx, chat, 'buyer', asked, turn, atMs))) {
          const exchange = {
            conversationId,
            turnId: id,
            turn,
            deadlineMs,
            buyerLabel: buyerLabel(conversation),
            quoted: asked && quote(asked),
            reply,
          };
          await tellOfChat(tx, chat, noticesForTurn(exchange));
        }
        if (turn.note !== '') {
          const decider = author === 'seller' ? 'SELLER_DECIDED' : 'AGENT_DECIDED';
          const event_type = turn.escalation === 'raise' ? 'SELLER_NEEDED' : decider;
          await addToTimeline(
            tx,
            listing,
            { event_type, conversation_id: conversationId, text: `${buyerLabel(conversation)} ${turn.note}` },
            stamp,
          );
        }
        return {
          action: turn.action,
          pricePaise: turn.pricePaise,
          messageId: reply && id,
          hasListingMoved: startsHaggling,
        };
      }),

    recordSellerMove: (conversationId, { action, messageId }, stamp) =>
      withChat(db, conversationId, async (tx, chat) => {
        const { conversation, listing, state, events } = chat;
        const append = (event: ConversationEventBody): Promise<void> =>
          appendEvents(tx, conversationId, [keyed(event, stamp.key, stamp.atMs)]);
        if (messageId !== undefined) {
          if (earlierAnswer(events, messageId, null)) return;
          await append(replyEvent(messageId, 'seller', PLAIN_TURN, null));
          const message = await getMessage(tx, messageId);
          if (await passToDeal(tx, chat, 'seller', message, PLAIN_TURN, stamp.atMs)) return;
          return tellOfChat(tx, chat, [
            {
              key: messageId,
              reader: 'buyer',
              kind: 'message',
              text: `The seller sent a message. ${quote(message)}`,
              ask: null,
            },
          ]);
        }
        const takesOver = action === 'take_over';
        if (takesOver === state.isTakenOver) return;
        await append({ event_type: takesOver ? 'TAKEN_OVER' : 'HANDED_BACK' });
        const text = `${buyerLabel(conversation)}'s chat is ${takesOver ? 'yours until you hand it back' : 'with your agent again'}.`;
        await addToTimeline(
          tx,
          listing,
          { event_type: 'SELLER_DECIDED', conversation_id: conversationId, text },
          stamp,
        );
      }),
  };
}
