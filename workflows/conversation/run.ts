import { uuid4 } from '@temporalio/workflow';
import type { MailKind } from '../../activities/selling/mail.ts';
import type { Sale } from '../../activities/selling/sales.ts';
import type { TurnRecord } from '../../activities/selling/turns.ts';
import type { Situation } from '../../shared/conversation/turn.ts';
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

/** All that a run keeps in memory. What was said and offered is read back from the conversation's own stream. */
export interface Run extends ConversationInput {
  escalationDeadlineMs: number | null;
  sales: Sale[];
}

/** Read afresh for each turn, since the seller may have changed a price or another buyer taken the item. */
export async function readSituation(run: Run): Promise<Situation> {
  const situation = await records('Read the terms and the haggle so far').readSituation(run.conversationId);
  run.escalationDeadlineMs = situation.escalation?.deadlineMs ?? null;
  return situation;
}

/** Words a turn, stores it, and starts or stops the seller's clock. */
export async function say(run: Run, said: Pick<TurnRecord, 'turn' | 'author' | 'heard'>): Promise<Answered> {
  const { action, pricePaise, escalation } = said.turn;
  const isNewQuestion = escalation === 'raise' && run.escalationDeadlineMs === null;
  const deadlineMs = run.escalationDeadlineMs ?? Date.now() + run.windows.sellerMs;
  const record = { ...said, id: uuid4(), atMs: Date.now(), deadlineMs };
  const { messageId, hasListingMoved } = await decision(`Reply to the buyer (${action})`).recordTurn(
    run.conversationId,
    record,
  );

  if (escalation) run.escalationDeadlineMs = escalation === 'raise' ? deadlineMs : null;
  if (isNewQuestion) mailSeller(run, 'escalation');
  if (hasListingMoved) await tell(run.listingId, listingMoved);
  return { action, pricePaise, messageId };
}

/** Nobody waits for this. The inbox has the same news, so mail that cannot be sent is let go. */
export function mailSeller({ hasMail, conversationId }: Run, kind: MailKind): void {
  if (hasMail)
    void attempt(patiently(`Email the seller: ${kind}`, HOUR_MS).mailSeller(conversationId, kind, uuid4()));
}
