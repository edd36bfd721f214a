import { uuid4 } from '@temporalio/workflow';
import type { MailKind } from '../../activities/selling/mail.ts';
import type { TurnRecord } from '../../activities/selling/turns.ts';
import type { Situation } from '../../shared/conversation/turn.ts';
import type { Paise } from '../../shared/money.ts';
import { HOUR_MS } from '../../shared/time.ts';
import type { Windows } from '../../shared/windows.ts';
import { attempt, decision, patiently, records } from '../calls.ts';
import { listingMoved, type Answered } from '../messages.ts';
import { tell } from '../peers.ts';

export interface ConversationInput {
  conversationId: string;
  listingId: string;
  hasModel: boolean;
  hasMail: boolean;
  /** A scripted buyer writes first. It can never accept. */
  playsDemo: boolean;
  windows: Windows;
}

export interface Sale {
  dealId: string;
  amountPaise: Paise;
  isHandover: boolean;
}

/** All that a run keeps in memory. What was said and offered is read back from the conversation's own stream. */
export interface Chat extends ConversationInput {
  escalationDeadlineMs: number | null;
  sales: Sale[];
}

/** Read afresh for each turn, since the seller may have changed a price or another buyer taken the item. */
export async function readSituation(chat: Chat): Promise<Situation> {
  const situation = await records('Read the terms and the haggle so far').readSituation(chat.conversationId);
  chat.escalationDeadlineMs = situation.escalation?.deadlineMs ?? null;
  return situation;
}

/** Words a turn, stores it, and starts or stops the seller's clock. */
export async function say(
  chat: Chat,
  said: Pick<TurnRecord, 'turn' | 'author' | 'heard'>,
): Promise<Answered> {
  const { action, pricePaise, escalation } = said.turn;
  const isNewQuestion = escalation === 'raise' && chat.escalationDeadlineMs === null;
  const deadlineMs = chat.escalationDeadlineMs ?? Date.now() + chat.windows.sellerMs;
  const record = { ...said, id: uuid4(), atMs: Date.now(), deadlineMs };
  const { messageId, hasListingMoved } = await decision(`Answer ${action}`).recordTurn(
    chat.conversationId,
    record,
  );

  if (escalation) chat.escalationDeadlineMs = escalation === 'raise' ? deadlineMs : null;
  if (isNewQuestion) mailSeller(chat, 'escalation');
  if (hasListingMoved) await tell(chat.listingId, listingMoved);
  return { action, pricePaise, messageId };
}

/** Nobody waits for this. The inbox has the same news, so mail that cannot be sent is let go. */
export function mailSeller({ hasMail, conversationId }: Chat, kind: MailKind): void {
  if (hasMail)
    void attempt(patiently(`Email the seller: ${kind}`, HOUR_MS).mailSeller(conversationId, kind, uuid4()));
}
