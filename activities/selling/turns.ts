import { writeTurn } from '../../db/chat-turns.ts';
import {
  buyerLabel,
  situationOf,
  tellOfChat,
  withChat,
  type Chat,
  type ConversationRow,
  type MessageRow,
} from '../../db/conversations.ts';
import type { Db } from '../../db/database.ts';
import type { StoredDeal } from '../../db/deals/read.ts';
import { hasEvent } from '../../db/events.ts';
import { detailsOnOffer } from '../../db/listings.ts';
import { closeEscalations } from '../../db/notices.ts';
import { LATE_ANSWER_MS } from '../../shared/conversation/answer-wait.ts';
import { noticesForTurn } from '../../shared/conversation/notices.ts';
import { foldConversation, type ConversationState } from '../../shared/conversation/state.ts';
import { eventsOfTurn, type Said } from '../../shared/conversation/turn-events.ts';
import { wordReply } from '../../shared/conversation/words/reply.ts';
import { keyed } from '../../shared/events.ts';
import { publicDetails } from '../../shared/listing/contacts.ts';
import type { TimelineEventBody } from '../../shared/listing/timeline.ts';
import { quote } from '../../shared/notice/notice.ts';
import { explainRisk } from '../../shared/reader/trick-words.ts';
import type { Language } from '../../shared/reader/types.ts';
import { closeDealtWith } from './close-questions.ts';
import { dealSpokenOf, passToDeal } from './pass-to-deal.ts';

/** The buyer's message that a turn answers, as the agent has screened and read it. */
interface Cue {
  message: MessageRow;
  language: Language | null;
  isOverruled: boolean;
  pickedKeys: number[];
  openQuestions: number;
  latestDeal: StoredDeal | undefined;
}

export interface TurnActivities {
  /** For a turn that answers no message. Repeating its id stores nothing more. */
  recordTurn(conversationId: string, said: Said, atMs: number): Promise<void>;
}

function tricksAfter(before: ConversationRow, { message, isOverruled }: Cue): Partial<ConversationRow> {
  const { risk, tricks } = message;
  if (risk === 'none') return {};
  const allowed = before.allowedTricks ?? [];
  if (isOverruled)
    return { wasBlocked: false, tricks: [], allowedTricks: [...new Set([...allowed, ...tricks])] };
  return {
    wasBlocked: before.wasBlocked || risk === 'block',
    tricks: [...new Set([...tricks, ...before.tricks])].filter((trick) => !allowed.includes(trick)),
  };
}

/** What the screen made of a message goes to the seller only, and so not into the chat's stream. */
function describeRisk(buyer: string, { message: { risk, tricks }, isOverruled }: Cue): string {
  if (isOverruled) return `You let a blocked message from ${buyer} through.`;
  const verdict =
    risk === 'block' ? 'sent a message that your agent blocked.' : 'sent a message to be careful with.';
  return [buyer, verdict, ...explainRisk(tricks).slice(0, 1)].join(' ');
}

function timelineOf(
  conversation: ConversationRow,
  { turn, author }: Said,
  cue: Cue | null,
  isUnanswered: boolean,
): TimelineEventBody[] {
  const [buyer, conversation_id] = [buyerLabel(conversation), conversation.id];
  const entries: TimelineEventBody[] = [];
  if (cue && cue.message.risk !== 'none')
    entries.push({ event_type: 'MESSAGE_FLAGGED', conversation_id, text: describeRisk(buyer, cue) });
  if (turn.note === '') return entries;
  const decider = author === 'seller' ? 'SELLER_DECIDED' : 'AGENT_DECIDED';
  const event_type = turn.escalation === 'raise' || isUnanswered ? 'SELLER_NEEDED' : decider;
  const text = `${buyer} ${turn.note}${isUnanswered ? ' Your agent passed the message to you.' : ''}`;
  return [...entries, { event_type, conversation_id, text }];
}

/** What the lists show of a chat, so that they need not fold its stream. */
function summaryAfter({ turn, deadlineMs }: Said): Partial<ConversationRow> {
  return {
    ...(turn.withdraws || turn.offerPaise !== null ? { bestOfferPaise: turn.offerPaise } : {}),
    ...(turn.escalation ? { escalatedUntil: turn.escalation === 'raise' ? new Date(deadlineMs) : null } : {}),
  };
}

/** Words a turn and stores all that follows from it. Call it under the listing's lock. */
export async function storeTurn(
  tx: Db,
  chat: Chat,
  said: Said,
  atMs: number,
  cue: Cue | null,
): Promise<{ state: ConversationState; hasMore: boolean }> {
  const { id, turn, author } = said;
  const { conversation, listing, state } = chat;
  const conversationId = conversation.id;
  const asked = cue?.message ?? null;
  const reply =
    turn.phrase === 'seller_answers'
      ? null
      : wordReply(turn, situationOf(chat), {
          language: cue?.language ?? state.language,
          facts: publicDetails(detailsOnOffer(listing)),
          wasRead: asked?.offerPaise === null,
          question: asked?.text ?? '',
          pickedKeys: cue?.pickedKeys,
        });
  const isLate = asked !== null && Date.now() - asked.createdAt.getTime() > LATE_ANSWER_MS;
  const notices = noticesForTurn({
    ...said,
    conversationId,
    reply,
    isLate,
    buyerLabel: buyerLabel(conversation),
    heard: asked && { messageId: asked.id, quoted: quote(asked) },
    openQuestions: cue?.openQuestions ?? 0,
  });
  const dealId = dealSpokenOf(cue?.latestDeal, turn);
  const isPassed = dealId !== null || notices.some(({ reader }) => reader === 'seller');
  const isForDeal = asked !== null && dealId !== null;

  const events = eventsOfTurn(said, asked?.id ?? null, isPassed);
  // The request that brought a message finds its answer by this key.
  const key = cue && !cue.isOverruled ? cue.message.id : id;
  const timeline = timelineOf(conversation, said, cue, reply?.isUnanswered ?? false);
  const hasMore = await writeTurn(tx, chat, {
    answered: asked,
    reply: reply && { id, text: reply.text },
    events: events.map((event) => keyed(event, key, atMs)),
    timeline: timeline.map((entry) => keyed(entry, id, atMs)),
    notices: isForDeal ? [] : notices,
    summary: {
      ...summaryAfter(said),
      ...(cue && tricksAfter(conversation, cue)),
      ...(cue?.isOverruled && { isUnreadBySeller: false }),
      ...(reply && (cue === null || isLate) && { isUnreadByBuyer: true }),
    },
  });
  if (turn.escalation === 'end') await closeEscalations(tx, [conversationId]);
  if (author === 'seller' && state.isTakenOver) await closeDealtWith(tx, chat, null);
  if (isForDeal && !(await passToDeal(tx, dealId, 'buyer', asked, atMs))) await tellOfChat(tx, chat, notices);
  return { state: foldConversation(events, state), hasMore };
}

export function turnActivities(db: Db): TurnActivities {
  return {
    recordTurn: (conversationId, said, atMs) =>
      withChat(db, conversationId, async (tx, chat) => {
        if (!(await hasEvent(tx, conversationId, `REPLIED/${said.id}`)))
          await storeTurn(tx, chat, said, atMs, null);
      }),
  };
}
