import { uuid4 } from '@temporalio/workflow';
import type { Situation } from '../../shared/conversation/situation.ts';
import type { Said } from '../../shared/conversation/turn-events.ts';
import type { ConversationInput } from '../../shared/runs.ts';
import { decision, records } from '../calls.ts';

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

/** Words a turn that no message asked for, stores it, and starts or stops the seller's clock. */
export async function say(run: Run, said: Pick<Said, 'turn' | 'author'>, id = uuid4()): Promise<void> {
  const { action, escalation } = said.turn;
  const deadlineMs = run.escalationDeadlineMs ?? Date.now() + run.windows.sellerMs;
  await decision(`Tell the buyer (${action})`).recordTurn(
    run.conversationId,
    { ...said, id, deadlineMs },
    Date.now(),
  );
  if (escalation) await readSituation(run);
}
