import { uuid4 } from '@temporalio/workflow';
import type { TurnRecord } from '../../activities/selling/turns.ts';
import type { Answered } from '../../shared/conversation/state.ts';
import type { Situation } from '../../shared/conversation/situation.ts';
import type { ConversationInput } from '../../shared/runs.ts';
import { decision, records } from '../calls.ts';
import { listingMoved } from '../messages.ts';
import { signalIfRunning } from '../peers.ts';

/** All that a run keeps in memory. What was said and offered is read back from the conversation's own stream. */
export interface Run extends ConversationInput {
  escalationDeadlineMs: number | null;
}

/** Read afresh for each turn, since the seller may have changed a price or another buyer taken the item. */
export async function readSituation(run: Run): Promise<Situation> {
  const situation = await records('Read the terms and the haggle so far').readSituation(
    run.conversationId,
    Date.now(),
  );
  run.escalationDeadlineMs = situation.escalation?.deadlineMs ?? null;
  return situation;
}

/** Words a turn, stores it, and starts or stops the seller's clock. */
export async function say(
  run: Run,
  said: Pick<TurnRecord, 'turn' | 'author' | 'heard'>,
  id = uuid4(),
): Promise<Answered> {
  const { action, escalation } = said.turn;
  const deadlineMs = run.escalationDeadlineMs ?? Date.now() + run.windows.sellerMs;
  const record = { ...said, id, atMs: Date.now(), deadlineMs };
  const { hasListingMoved, ...answered } = await decision(`Reply to the buyer (${action})`).recordTurn(
    run.conversationId,
    record,
  );

  if (escalation) await readSituation(run);
  if (hasListingMoved) await signalIfRunning(run.listingId, listingMoved);
  return answered;
}
