import {
  buyerLabel,
  getMessage,
  insertMessage,
  situationOf,
  updateConversation,
  updateMessage,
  withChat,
  type Chat,
} from '../../db/conversations.ts';
import type { Db } from '../../db/database.ts';
import { appendEvents } from '../../db/events.ts';
import { stepListing } from '../../db/listing-steps.ts';
import { addToTimeline, type Occasion } from '../../db/listings.ts';
import { standingPrice } from '../../shared/conversation/haggle.ts';
import type { ConversationEventBody, Reply } from '../../shared/conversation/state.ts';
import { PLAIN_TURN, type Turn } from '../../shared/conversation/turn.ts';
import { wordReply } from '../../shared/conversation/words/reply.ts';
import { isoTime, keyed } from '../../shared/events.ts';
import { toRupees, toRupeesOrNull } from '../../shared/money.ts';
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
  recordTurn(
    conversationId: string,
    record: TurnRecord,
  ): Promise<{ messageId: string | null; hasListingMoved: boolean }>;
  recordSellerMove(
    conversationId: string,
    move: { action: string; messageId?: string },
    occasion: Occasion,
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
  occasion: Occasion,
): Promise<void> {
  const { risk, tricks, language } = reading;
  await updateMessage(tx, messageId, { risk, tricks });
  await updateConversation(
    tx,
    conversation.id,
    risk === 'block' ? { unseen: 'blocked', wasBlocked: true } : {},
  );
  await appendEvents(tx, conversation.id, [
    keyed({ event_type: 'BUYER_WROTE', message_id: messageId, language }, messageId, occasion.atMs),
  ]);
  if (risk === 'none') return;
  const verdict =
    risk === 'block' ? 'sent a message that your agent blocked.' : 'sent a message to be careful with.';
  const text = isOverruled
    ? `You let a blocked message from ${buyerLabel(conversation)} through.`
    : [buyerLabel(conversation), verdict, ...explainRisk(tricks).slice(0, 1)].join(' ');
  await addToTimeline(
    tx,
    listing,
    { event_type: 'MESSAGE_FLAGGED', conversation_id: conversation.id, text },
    occasion,
  );
}

async function recordReply(
  tx: Db,
  chat: Chat,
  { id, atMs, turn, heard, deadlineMs }: TurnRecord,
): Promise<void> {
  const { conversation, listing, state } = chat;
  const { terms, haggle } = situationOf(chat);
  const asked = heard && (await getMessage(tx, heard.messageId));
  const { text, isUnanswered } = wordReply(turn, {
    language: heard?.reading.language ?? state.language,
    facts: listing.draft.details,
    standingPaise: standingPrice(terms, haggle),
    wasRead: asked?.offerPaise === null,
    question: asked?.text ?? '',
  });
  await insertMessage(tx, { id, conversationId: conversation.id, text });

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
    ...(isUnanswered && conversation.unseen === null ? { unseen: 'question' } : {}),
    bestOfferPaise: Math.max(turn.offerPaise ?? 0, haggle.bestOfferPaise ?? 0) || null,
    ...(turn.escalation ? { escalatedUntil: turn.escalation === 'raise' ? new Date(deadlineMs) : null } : {}),
  });
}

export function turnActivities(db: Db): TurnActivities {
  return {
    recordTurn: (conversationId, record) =>
      withChat(db, conversationId, async (tx, chat) => {
        const { id, atMs, turn, author, heard } = record;
        const { conversation, listing } = chat;
        const occasion = { key: id, atMs };
        const startsHaggling =
          heard !== null &&
          conversation.buyerId !== null &&
          turn.action !== 'BLOCK' &&
          listing.status === 'WAITING_FOR_BUYER';
        if (startsHaggling) await stepListing(tx, listing, { ...occasion, step: 'haggle' });
        if (heard) await recordHeard(tx, chat, heard, occasion);

        const staysQuiet = turn.phrase === 'seller_answers';
        if (!staysQuiet) await recordReply(tx, chat, record);
        if (turn.note !== '') {
          const decider = author === 'seller' ? 'SELLER_DECIDED' : 'AGENT_DECIDED';
          const event_type = turn.escalation === 'raise' ? 'SELLER_NEEDED' : decider;
          await addToTimeline(
            tx,
            listing,
            { event_type, conversation_id: conversationId, text: `${buyerLabel(conversation)} ${turn.note}` },
            occasion,
          );
        }
        return { messageId: staysQuiet ? null : id, hasListingMoved: startsHaggling };
      }),

    recordSellerMove: (conversationId, { action, messageId }, occasion) =>
      withChat(db, conversationId, async (tx, { conversation, listing, state }) => {
        const append = (event: ConversationEventBody): Promise<void> =>
          appendEvents(tx, conversationId, [keyed(event, occasion.key, occasion.atMs)]);
        if (messageId !== undefined) return append(replyEvent(messageId, 'seller', PLAIN_TURN, null));
        const takesOver = action === 'take_over';
        if (takesOver === state.isTakenOver) return;
        await append({ event_type: takesOver ? 'TAKEN_OVER' : 'HANDED_BACK' });
        const text = `${buyerLabel(conversation)}'s chat is ${takesOver ? 'yours until you hand it back' : 'with your agent again'}.`;
        await addToTimeline(
          tx,
          listing,
          { event_type: 'SELLER_DECIDED', conversation_id: conversationId, text },
          occasion,
        );
      }),
  };
}
