import type { MessageRow } from '../../db/conversations.ts';
import type { Db } from '../../db/database.ts';
import type { StoredDeal } from '../../db/deals/read.ts';
import { stepDeal, withDeal } from '../../db/deals/steps.ts';
import { isAboutDeal } from '../../shared/conversation/notices.ts';
import type { Turn } from '../../shared/conversation/turn.ts';
import type { Party } from '../../shared/deal/events.ts';
import { quote } from '../../shared/notice/notice.ts';

/** The chat's latest deal, if this turn's message is about it. */
export function dealSpokenOf(latest: StoredDeal | undefined, turn: Turn): string | null {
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
