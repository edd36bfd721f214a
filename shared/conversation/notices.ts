import { isOpen, type Deal } from '../deal/deal.ts';
import { isoTime } from '../events.ts';
import { formatPaise } from '../money.ts';
import { hidesMessage, type NewNotice } from '../notice/notice.ts';
import type { Said } from './turn-events.ts';
import type { Turn } from './turn.ts';

/** One buyer's further questions still reach the inbox, but not its list of things to do. */
const MAX_OPEN_QUESTIONS = 20;

export interface Exchange extends Said {
  conversationId: string;
  buyerLabel: string;
  /** The buyer's message, ready to quote, or null when the turn answers none. */
  heard: { messageId: string; quoted: string } | null;
  /** The buyer may have stopped waiting for this answer. */
  isLate: boolean;
  /** Null when the agent stayed quiet. */
  reply: { text: string; isUnanswered: boolean } | null;
  openQuestions: number;
}

/** Once a buyer has a deal, or has paid for one, whatever they write that is no haggling is for the seller. */
export function isAboutDeal(deal: Deal, turn: Turn): boolean {
  return (
    turn.action !== 'BLOCK' &&
    (isOpen(deal) ||
      (turn.offerPaise === null &&
        (deal.payment !== null || deal.refunds.length > 0 || deal.status === 'HANDED_OVER')))
  );
}

export function newsForBuyer(key: string, text: string): NewNotice {
  return { key, reader: 'buyer', kind: 'message', text, ask: null };
}

/** Who must hear of one turn of a chat. */
export function noticesForTurn(exchange: Exchange): NewNotice[] {
  const { conversationId, id, turn, buyerLabel, heard, reply, deadlineMs, openQuestions, isLate } = exchange;
  const forSeller = (kind: NewNotice['kind'], text: string): NewNotice => ({
    key: id,
    reader: 'seller',
    kind,
    text,
    ask: null,
  });
  if (turn.action === 'BLOCK')
    return [forSeller('blocked', 'Your agent blocked a message that looks like a scam.')];
  if (heard && turn.phrase === 'yours')
    return [forSeller('message', `${buyerLabel} sent a message. ${heard.quoted}`)];

  const offers = turn.offerPaise === null ? null : `${buyerLabel} offers ${formatPaise(turn.offerPaise)}`;
  const notices = reply && (isLate || !heard) ? [newsForBuyer(`${id}/buyer`, reply.text)] : [];
  if (turn.escalation === 'raise') {
    const text = turn.isConditional
      ? `${offers}, on a condition. ${heard?.quoted ?? 'It is in the chat.'}`
      : `${offers}. Your agent passed the offer to you.`;
    const ask = {
      text: 'Accept, counter or decline, or the last counter stands.',
      dueAt: isoTime(deadlineMs),
    };
    notices.push({ ...forSeller('escalation', text), key: `${conversationId}/${deadlineMs}`, ask });
  }
  if (heard && (reply === null || reply.isUnanswered)) {
    const asks = `${buyerLabel} ${hidesMessage(heard.quoted) ? 'sent a message to be careful with.' : 'asks:'}`;
    const lead = reply ? asks : `${offers ?? `${buyerLabel} wrote`}, and the chat is yours.`;
    const ask = openQuestions < MAX_OPEN_QUESTIONS ? { text: 'Answer the buyer.', dueAt: null } : null;
    notices.push({ ...forSeller('question', `${lead} ${heard.quoted}`), ask, messageId: heard.messageId });
  }
  return notices;
}
