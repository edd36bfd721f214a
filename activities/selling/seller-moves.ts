import {
  buyerLabel,
  getMessage,
  situationOf,
  tellOfChat,
  updateConversation,
  withChat,
  type Chat,
} from '../../db/conversations.ts';
import type { Db } from '../../db/database.ts';
import { findDeal } from '../../db/deals/read.ts';
import { announceChange, appendEvents, hasEvent } from '../../db/events.ts';
import { tellOfShowing } from '../../db/listing-news.ts';
import { addToTimeline, updateListing, type Stamp } from '../../db/listings.ts';
import { screenListing } from '../../db/moderation/holds.ts';
import { closeEscalations, closeQuestions } from '../../db/notices.ts';
import { keepAnswer } from '../../shared/answers/keep.ts';
import { mayNamePrice, priceNamed } from '../../shared/answers/price-talk.ts';
import { newsForBuyer } from '../../shared/conversation/notices.ts';
import type { Reply } from '../../shared/conversation/state.ts';
import { PLAIN_TURN } from '../../shared/conversation/turn.ts';
import { keyed } from '../../shared/events.ts';
import { toRupeesOrNull } from '../../shared/money.ts';
import { quote } from '../../shared/notice/notice.ts';
import { closeDealtWith } from './close-questions.ts';
import { dealSpokenOf, passToDeal } from './pass-to-deal.ts';

interface Words {
  messageId: string;
  /** Given when the seller answers one question, and leaves the chat with the agent. */
  questionId?: string;
  keep?: boolean;
}

export interface SellerMoveActivities {
  recordSellerMove(
    conversationId: string,
    move: { action: string } & Partial<Words>,
    stamp: Stamp,
  ): Promise<void>;
}

async function setTakenOver(tx: Db, chat: Chat, takesOver: boolean, stamp: Stamp): Promise<void> {
  const { conversation, listing, state } = chat;
  if (takesOver === state.isTakenOver) return;
  if (!takesOver) await closeDealtWith(tx, chat, null);
  const event_type = takesOver ? 'TAKEN_OVER' : 'HANDED_BACK';
  await appendEvents(tx, conversation.id, [keyed({ event_type }, stamp.key, stamp.atMs)]);
  const text = `${buyerLabel(conversation)}'s chat is ${takesOver ? 'yours until you hand it back' : 'with your agent again'}.`;
  await addToTimeline(
    tx,
    listing,
    { event_type: 'SELLER_DECIDED', conversation_id: conversation.id, text },
    stamp,
  );
}

async function recordWords(
  tx: Db,
  chat: Chat,
  { messageId, questionId, keep }: Words,
  stamp: Stamp,
): Promise<void> {
  const {
    conversation: { id },
    listing,
    state,
  } = chat;
  if (await hasEvent(tx, id, `REPLIED/${stamp.key}`)) return;
  const message = await getMessage(tx, messageId);
  const { terms, availability } = situationOf(chat);
  // The agent cannot know what the seller has promised, so it stands back. A plain answer promises no price.
  const namesPrice = availability !== 'yours' && mayNamePrice(message.text, terms.askingPaise);
  const takesOver = namesPrice || (availability !== 'yours' && questionId === undefined);
  if (takesOver) await setTakenOver(tx, chat, true, stamp);

  const reply: Reply = {
    event_type: 'REPLIED',
    message_id: messageId,
    author: 'seller',
    reply_to: questionId ?? null,
    action: 'ANSWER',
    offer: null,
    price: null,
    choices: [],
    is_ruling: namesPrice,
    named_price: namesPrice ? toRupeesOrNull(priceNamed(message.text, terms.askingPaise)) : null,
  };
  await appendEvents(tx, id, [keyed(reply, stamp.key, stamp.atMs)]);
  if (takesOver && state.escalation) {
    await appendEvents(tx, id, [keyed({ event_type: 'ESCALATION_ENDED' }, stamp.key, stamp.atMs)]);
    await closeEscalations(tx, [id]);
  }
  await updateConversation(tx, id, {
    isUnreadByBuyer: true,
    isUnreadBySeller: false,
    ...(takesOver ? { escalatedUntil: null } : {}),
  });
  if (questionId === undefined) await closeDealtWith(tx, chat, message.text);
  else await closeQuestions(tx, [id], questionId);

  if (keep && questionId !== undefined) {
    const details = keepAnswer(listing.draft.details, await getMessage(tx, questionId), message.text);
    if (typeof details !== 'string') {
      const doubts = listing.publishedAt ? await screenListing(tx, listing, details) : listing.doubts;
      await updateListing(tx, listing.id, { draft: { ...listing.draft, details }, doubts });
      await tellOfShowing(tx, listing, stamp);
    }
  }
  await announceChange(tx, listing.ownerId);
  const dealId = dealSpokenOf(await findDeal(tx, 'conversationId', id), PLAIN_TURN);
  if (dealId === null || !(await passToDeal(tx, dealId, 'seller', message, stamp.atMs)))
    await tellOfChat(tx, chat, [newsForBuyer(messageId, `The seller sent a message. ${quote(message)}`)]);
}

export function sellerMoveActivities(db: Db): SellerMoveActivities {
  return {
    recordSellerMove: (conversationId, { action, messageId, ...words }, stamp) =>
      withChat(db, conversationId, (tx, chat) =>
        messageId === undefined
          ? setTakenOver(tx, chat, action === 'take_over', stamp)
          : recordWords(tx, chat, { ...words, messageId }, stamp),
      ),
  };
}
