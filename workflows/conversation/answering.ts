import { rootCause } from '@temporalio/workflow';
import type { Advice, Overruling } from '../../activities/selling/answers.ts';
import { decideTurn } from '../../shared/conversation/buyer-turns.ts';
import { finalReading } from '../../shared/conversation/trust.ts';
import { escapeMarkdown } from '../../shared/temporal.ts';
import { askModel, decision, isOurBug, model, records } from '../calls.ts';
import type { InTurn } from '../handlers.ts';
import { listingMoved } from '../messages.ts';
import { alertOperator } from '../operator.ts';
import { signalIfRunning } from '../peers.ts';
import { readSituation, type Run } from './run.ts';

/** Null when no message waits. */
async function consultModel(run: Run, overruling?: Overruling): Promise<Advice | null> {
  const { conversationId, windows } = run;
  const { modelMs } = windows;
  const first = await records('Read and screen the message').readBuyerMessage(
    conversationId,
    Date.now(),
    overruling?.messageId,
  );
  if (first === null) return null;
  const { messageId, reading, isTyped } = first;
  if (!isTyped) return { messageId };

  const second =
    reading.risk === 'block'
      ? undefined
      : await askModel(
          'reading',
          model('Get a second reading', modelMs).readAgain(
            conversationId,
            messageId,
            reading.unclearPaise,
            modelMs,
          ),
        );
  const turn = decideTurn(first.situation, finalReading(first, second, overruling !== undefined));
  const pickedKeys =
    !turn.isForSeller && turn.questions !== null && first.unsettled.includes(turn.questions)
      ? await askModel(
          'answer',
          model("Pick the seller's answer", modelMs).pickAnswers(conversationId, messageId, modelMs),
        )
      : undefined;
  return { messageId, second, pickedKeys };
}

/** Answers the oldest message that waits, or the blocked one that the seller lets through. Says whether more wait. */
export async function answerBuyer(run: Run, overruling?: Overruling): Promise<boolean> {
  const { conversationId, listingId, hasModel, windows } = run;
  const advice = hasModel ? await consultModel(run, overruling) : undefined;
  if (advice === null) {
    // An answer may have been stored and then forgotten with its workflow task, and the seller's deadline with it.
    await readSituation(run);
    return false;
  }
  const call = overruling ? decision('Answer the message that was let through') : records('Answer the buyer');
  const { escalationDeadlineMs, hasListingMoved, hasMore } = await call.answerMessage({
    conversationId,
    listingId,
    atMs: Date.now(),
    sellerMs: windows.sellerMs,
    advice,
    overruling,
  });
  run.escalationDeadlineMs = escalationDeadlineMs;
  if (hasListingMoved) await signalIfRunning(listingId, listingMoved);
  return hasMore;
}

/** The run may be settling a deal, which one message must not stop. Anything but a bug is thrown again. */
function reportBug(error: unknown, outcome: string): void {
  if (!isOurBug(error)) throw error;
  alertOperator('bug', `${escapeMarkdown(rootCause(error) ?? '')}\n\n${outcome}`);
}

/** A message that hits a bug goes to the seller, so that it does not block those behind it. */
async function answerOrPassOn(run: Run): Promise<boolean> {
  try {
    return await answerBuyer(run);
  } catch (error) {
    reportBug(error, 'The message goes to the seller.');
    await records('Pass the message to the seller').passMessageToSeller(run.conversationId, Date.now());
    return true;
  }
}

/** The handler that answers until no message waits. Each takes a turn of its own, so the seller can step in between. */
export function answeringAll(run: Run, inTurn: InTurn): () => Promise<void> {
  let hasWaiting = false;
  let isAnswering = false;
  return async () => {
    hasWaiting = true;
    if (isAnswering) return;
    isAnswering = true;
    try {
      while (hasWaiting) {
        hasWaiting = false;
        if (await inTurn(() => answerOrPassOn(run))) hasWaiting = true;
      }
    } catch (error) {
      reportBug(error, 'A message is unanswered. Reconciliation tries it again.');
    } finally {
      isAnswering = false;
    }
  };
}
