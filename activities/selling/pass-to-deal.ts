import type { Chat, MessageRow } from '../../db/conversations.ts';
import type { Db } from '../../db/database.ts';
import { findDeal } from '../../db/deals/read.ts';
import { stepDeal, withDeal } from '../../db/deals/steps.ts';
import { isAboutDeal } from '../../shared/conversation/notices.ts';
import type { Turn } from '../../shared/conversation/turn.ts';
import type { Party } from '../../shared/deal/events.ts';
import { quote } from '../../shared/notice/notice.ts';

/** The deal that this turn's message is about, if any. */
export async function dealSpokenOf(tx: Db, { conversation }: Chat, turn: Turn): Promise<string | null> {
  const latest = await findDeal(tx, 'conversationId', conversation.id);
  return latest && isAboutDeal(latest.deal, turn) ? latest.deal.id : null;
}

/** Adds a chat's message to its deal, which tells the other party. False if the deal refuses it. */
export async function passToDeal(
  tx: Db,
  dealId: string,
  by: Party,
  message: MessageRow,
  atMs: number,
): Promise<boolean> {
  const step = { event_type: 'MESSAGE_SENT', by, message_id: message.id } as const;
  const { refusal } = await withDeal(tx, dealId, (locked, stored) =>
    stepDeal(locked, stored, step, { atMs, quoted: quote(message) }),
  );
  return refusal === null;
}
