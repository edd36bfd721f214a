import { isOpen, type Deal } from '../deal/deal.ts';
import { isoTime } from '../events.ts';
import { formatPaise } from '../money.ts';
import type { NewNotice } from '../notice/notice.ts';
import type { Turn } from './turn.ts';

export interface Exchange {
  conversationId: string;
  turnId: string;
  turn: Turn;
  buyerLabel: string;
  /** The buyer's message, ready to quote, or null when the turn answers none. */
  quoted: string | null;
  /** Null when the agent stayed quiet. */
  reply: { text: string; isUnanswered: boolean } | null;
  deadlineMs: number;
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

/** Who must hear of one turn of a chat. */
export function noticesForTurn({
  conversationId,
  turnId,
  turn,
  buyerLabel,
  quoted,
  reply,
  deadlineMs,
}: Exchange): NewNotice[] {
  const forSeller = (kind: NewNotice['kind'], text: string): NewNotice => ({
    key: turnId,
    reader: 'seller',
    kind,
    text,
    ask: null,
  });
  if (quoted === null)
    return [{ key: turnId, reader: 'buyer', kind: 'message', text: reply?.text ?? '', ask: null }];
  if (turn.action === 'BLOCK')
    return [forSeller('blocked', 'Your agent blocked a message that looks like a scam.')];
  if (turn.escalation === 'raise') {
    const text = `${buyerLabel} offers ${formatPaise(turn.offerPaise ?? 0)}. Your agent has countered three times, and asks you.`;
    const ask = {
      text: 'Accept, counter or decline, or the last counter stands.',
      dueAt: isoTime(deadlineMs),
    };
    return [{ ...forSeller('escalation', text), key: `${conversationId}/${deadlineMs}`, ask }];
  }
  if (reply === null || turn.phrase === 'yours')
    return [forSeller('message', `${buyerLabel} sent a message. ${quoted}`)];
  return reply.isUnanswered
    ? [forSeller('question', `${buyerLabel} wrote something that your agent could not answer. ${quoted}`)]
    : [];
}
