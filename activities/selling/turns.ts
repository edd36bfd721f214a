import {
  buyerLabel,
  insertMessage,
  situationOf,
  tellOfChat,
  updateConversation,
  updateMessage,
  withChat,
  type Chat,
  type ConversationRow,
  type MessageRow,
} from '../../db/conversations.ts';
import type { Db } from '../../db/database.ts';
import { announceChange, appendEvents } from '../../db/events.ts';
import { stepListing } from '../../db/listing-steps.ts';
import { addToTimeline, type Stamp, detailsOnOffer } from '../../db/listings.ts';
import { closeEscalations, openQuestions } from '../../db/notices.ts';
import { noticesForTurn } from '../../shared/conversation/notices.ts';
import { earlierAnswer, type Answered } from '../../shared/conversation/state.ts';
import { eventsOfTurn, type Said } from '../../shared/conversation/turn-events.ts';
import { wordReply } from '../../shared/conversation/words/reply.ts';
import { keyed } from '../../shared/events.ts';
import { publicDetails } from '../../shared/listing/contacts.ts';
import { quote } from '../../shared/notice/notice.ts';
import { explainRisk } from '../../shared/reader/trick-words.ts';
import type { Reading } from '../../shared/reader/types.ts';
import { closeDealtWith } from './close-questions.ts';
import { dealSpokenOf, passToDeal } from './pass-to-deal.ts';

interface Heard {
  messageId: string;
  reading: Reading;
  isOverruled: boolean;
  /** The statements that a model picked as the answer. */
  pickedKeys: number[];
}

export interface TurnRecord extends Said {
  atMs: number;
  /** The buyer's message that it answers, if any. */
  heard: Heard | null;
}

export interface TurnActivities {
  /** A message or a move that has had its answer gets that one again, and nothing more is stored. */
  recordTurn(conversationId: string, record: TurnRecord): Promise<Answered & { hasListingMoved: boolean }>;
}

/** What the screen made of a message goes to the seller only, and so not into the chat's stream. */
async function recordRisk(
  tx: Db,
  { conversation, listing }: Chat,
  { messageId, reading, isOverruled }: Heard,
  stamp: Stamp,
): Promise<MessageRow> {
  const { risk, tricks } = reading;
  const message = await updateMessage(tx, messageId, { risk, tricks });
  if (risk === 'none') return message;

  const allowed = conversation.allowedTricks ?? [];
  const tried = [...new Set([...tricks, ...conversation.tricks])];
  await updateConversation(
    tx,
    conversation.id,
    isOverruled
      ? { wasBlocked: false, tricks: [], allowedTricks: [...new Set([...allowed, ...tricks])] }
      : {
          wasBlocked: conversation.wasBlocked || risk === 'block',
          tricks: tried.filter((trick) => !allowed.includes(trick)),
        },
  );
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

/** What the lists show of a chat, so that they need not fold its stream. */
function summaryAfter({ turn, heard, deadlineMs }: TurnRecord): Partial<ConversationRow> {
  return {
    ...(heard ? { isUnreadBySeller: !heard.isOverruled } : { isUnreadByBuyer: true }),
    ...(turn.withdraws || turn.offerPaise !== null ? { bestOfferPaise: turn.offerPaise } : {}),
    ...(turn.escalation ? { escalatedUntil: turn.escalation === 'raise' ? new Date(deadlineMs) : null } : {}),
  };
}

async function recordTurn(tx: Db, chat: Chat, record: TurnRecord): Promise<Answered> {
  const { id, atMs, turn, author, heard } = record;
  const { conversation, listing, state } = chat;
  const conversationId = conversation.id;
  const stamp = { key: id, atMs };
  const asked = heard && (await recordRisk(tx, chat, heard, stamp));
  const reply =
    turn.phrase === 'seller_answers'
      ? null
      : wordReply(turn, situationOf(chat), {
          language: heard?.reading.language ?? state.language,
          facts: publicDetails(detailsOnOffer(listing)),
          wasRead: asked?.offerPaise === null,
          question: asked?.text ?? '',
          pickedKeys: heard?.pickedKeys,
        });
  const notices = noticesForTurn({
    ...record,
    conversationId,
    reply,
    buyerLabel: buyerLabel(conversation),
    heard: asked && { messageId: asked.id, quoted: quote(asked) },
    openQuestions: reply?.isUnanswered === false ? 0 : (await openQuestions(tx, conversationId)).length,
  });
  const dealId = asked && (await dealSpokenOf(tx, chat, turn));
  const isPassed = dealId !== null || notices.some(({ reader }) => reader === 'seller');

  if (reply) await insertMessage(tx, { id, conversationId, text: reply.text });
  const events = eventsOfTurn(
    record,
    heard && { messageId: heard.messageId, language: heard.reading.language },
    isPassed,
  );
  await appendEvents(
    tx,
    conversationId,
    // A message that the seller lets through is in the stream already.
    events.map((event) => keyed(event, event.event_type === 'BUYER_WROTE' ? event.message_id : id, atMs)),
  );
  await updateConversation(tx, conversationId, summaryAfter(record));
  if (turn.escalation === 'end') await closeEscalations(tx, [conversationId]);
  if (author === 'seller' && state.isTakenOver) await closeDealtWith(tx, chat, null);
  if (!(asked && dealId !== null && (await passToDeal(tx, dealId, 'buyer', asked, atMs))))
    await tellOfChat(tx, chat, notices);

  const passed = reply?.isUnanswered ? ' Your agent passed the message to you.' : '';
  const decider = author === 'seller' ? 'SELLER_DECIDED' : 'AGENT_DECIDED';
  const event_type = turn.escalation === 'raise' || reply?.isUnanswered ? 'SELLER_NEEDED' : decider;
  const text = `${buyerLabel(conversation)} ${turn.note}${passed}`;
  if (turn.note === '') await announceChange(tx, listing.ownerId);
  else await addToTimeline(tx, listing, { event_type, conversation_id: conversationId, text }, stamp);
  return { action: turn.action, pricePaise: turn.pricePaise, messageId: reply && id, isPassed };
}

export function turnActivities(db: Db): TurnActivities {
  return {
    recordTurn: (conversationId, record) =>
      withChat(db, conversationId, async (tx, chat) => {
        const { id, atMs, turn, heard } = record;
        const { conversation, listing } = chat;
        const earlier = earlierAnswer(chat.events, id, heard && !heard.isOverruled ? heard.messageId : null);
        if (earlier) return { ...earlier, hasListingMoved: false };

        const startsHaggling =
          heard !== null &&
          conversation.buyerId !== null &&
          turn.action !== 'BLOCK' &&
          listing.status === 'WAITING_FOR_BUYER';
        if (startsHaggling) await stepListing(tx, listing, { key: id, atMs, step: 'haggle' });
        return { ...(await recordTurn(tx, chat, record)), hasListingMoved: startsHaggling };
      }),
  };
}
