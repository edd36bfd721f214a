import { randomUUID } from 'node:crypto';
import { findHeard, type Heard } from '../../db/chat-turns.ts';
import { withChatLocked, type MessageRow } from '../../db/conversations.ts';
import type { Db } from '../../db/database.ts';
import { inLineFor } from '../../db/listing-line.ts';
import { stepListing } from '../../db/listing-steps.ts';
import { decideTurn } from '../../shared/conversation/buyer-turns.ts';
import type { Action } from '../../shared/conversation/schemas.ts';
import type { SecondReading } from '../../shared/conversation/second-reading.ts';
import type { ConversationState } from '../../shared/conversation/state.ts';
import { finalReading } from '../../shared/conversation/trust.ts';
import { PLAIN_TURN } from '../../shared/conversation/turn.ts';
import { readByRules } from './reading.ts';
import { storeTurn } from './turns.ts';

/** What a model said of one message. */
export interface Advice {
  messageId: string;
  second?: SecondReading | undefined;
  /** The statements that it picked as the answer. */
  pickedKeys?: number[] | undefined;
}

/** The seller lets a blocked message through. */
export interface Overruling {
  messageId: string;
  requestId: string;
}

interface Asked {
  conversationId: string;
  listingId: string;
  atMs: number;
  /** How long the seller has for an offer that is passed to them. */
  sellerMs: number;
  advice: Advice | undefined;
  overruling: Overruling | undefined;
}

interface Answered {
  /** Null when there was nothing to answer. */
  action: Action | null;
  escalationDeadlineMs: number | null;
  hasListingMoved: boolean;
  hasMore: boolean;
}

export interface BuyerAnswerActivities {
  /** Reads, decides and stores in one transaction, which takes the message off the queue. So each is answered once. */
  answerMessage(asked: Asked): Promise<Answered>;
  /** Takes the oldest message off the queue without reading it, for when reading or answering it hits a bug. */
  passMessageToSeller(conversationId: string, atMs: number): Promise<void>;
}

function deadlineOf({ escalation }: ConversationState): number | null {
  return escalation && Date.parse(escalation.expires_at);
}

async function answer(
  tx: Db,
  heard: Heard,
  { atMs, sellerMs, advice, overruling }: Asked,
): Promise<Answered> {
  const { chat, message, openQuestions, latestDeal } = heard;
  const { conversation, listing } = chat;
  const isOverruled = overruling !== undefined;
  const first = readByRules(heard, atMs);
  const reading = finalReading(first, advice?.second, isOverruled);
  const turn = decideTurn(first.situation, reading);

  const id = overruling?.requestId ?? randomUUID();
  const startsHaggling =
    conversation.buyerId !== null && turn.action !== 'BLOCK' && listing.status === 'WAITING_FOR_BUYER';
  if (startsHaggling) await stepListing(tx, listing, { key: id, atMs, step: 'haggle' });
  const { state, hasMore } = await storeTurn(
    tx,
    chat,
    { id, turn, author: 'agent', deadlineMs: deadlineOf(chat.state) ?? atMs + sellerMs },
    atMs,
    {
      message: { ...message, risk: reading.risk, tricks: reading.tricks },
      language: reading.language,
      isOverruled,
      pickedKeys: advice?.pickedKeys ?? [],
      openQuestions,
      latestDeal,
    },
  );
  return {
    action: turn.action,
    escalationDeadlineMs: deadlineOf(state),
    hasListingMoved: startsHaggling,
    hasMore,
  };
}

/** An earlier attempt may have got through, and its advice must not be used on the next message. */
function isAnsweredAlready({ id, risk }: MessageRow, { advice, overruling }: Asked): boolean {
  return overruling ? risk !== 'block' : advice !== undefined && advice.messageId !== id;
}

export function buyerAnswerActivities(db: Db): BuyerAnswerActivities {
  return {
    answerMessage: (asked) =>
      inLineFor(asked.listingId, () =>
        withChatLocked(db, asked.conversationId, async (tx) => {
          const heard = await findHeard(tx, asked.conversationId, asked.overruling?.messageId);
          if (heard.message !== null && !isAnsweredAlready(heard.message, asked))
            return answer(tx, heard, asked);
          const { state, conversation } = heard.chat;
          const hasMore = conversation.unanswered.length > 0;
          return { action: null, escalationDeadlineMs: deadlineOf(state), hasListingMoved: false, hasMore };
        }),
      ),

    passMessageToSeller: (conversationId, atMs) =>
      withChatLocked(db, conversationId, async (tx) => {
        const heard = await findHeard(tx, conversationId);
        if (heard.message === null) return;
        const { chat, message, openQuestions, latestDeal } = heard;
        const turn = { ...PLAIN_TURN, isForSeller: true, collects: chat.state.collects, note: 'wrote.' };
        await storeTurn(tx, chat, { id: randomUUID(), turn, author: 'agent', deadlineMs: atMs }, atMs, {
          message,
          language: null,
          isOverruled: false,
          pickedKeys: [],
          openQuestions,
          latestDeal,
        });
      }),
  };
}
