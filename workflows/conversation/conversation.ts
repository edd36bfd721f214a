import {
  allHandlersFinished,
  CancellationScope,
  condition,
  setHandler,
  workflowInfo,
} from '@temporalio/workflow';
import { isoTime } from '../../shared/events.ts';
import type { ConversationInput } from '../../shared/runs.ts';
import { windingDownOnCancel } from '../cancellation.ts';
import { listenForNews, type News } from '../deal/news.ts';
import { settle } from '../deal/settle.ts';
import { takingTurns, type InTurn } from '../handlers.ts';
import { buyerWrote, sellerMove } from '../messages.ts';
import { showStatus } from '../operator.ts';
import { waitUntil } from '../waits.ts';
import { answeringAll } from './answering.ts';
import { giveUpOnSeller, obeySeller, playDemoBuyer } from './haggling.ts';
import { readSituation, type Run } from './run.ts';

/**
 * One buyer and one listing: each message is screened, read and answered in turn, and an accepted price is settled
 * while the chat goes on. A run ends when the chat falls silent, and the next message starts another.
 */
export function conversation(input: ConversationInput): Promise<void> {
  return windingDownOnCancel(() => converse(input));
}

async function converse(input: ConversationInput): Promise<void> {
  const run: Run = { ...input, escalationDeadlineMs: null };
  const news = listenForNews();
  let turnsTaken = 0;
  const oneAtATime = takingTurns();
  const inTurn: InTurn = (work) =>
    oneAtATime(() => CancellationScope.nonCancellable(work)).finally(() => turnsTaken++);

  setHandler(buyerWrote, answeringAll(run, inTurn));
  setHandler(sellerMove, (move) => inTurn(() => obeySeller(run, move)));
  if (input.playsDemo) await playDemoBuyer(run, inTurn);

  for (;;) {
    const turnsBefore = turnsTaken;
    const hasMoved = (): boolean => turnsTaken > turnsBefore || news.hasAny;
    if (news.hasAny) {
      await settleDeals(run, news, inTurn);
    } else if (run.escalationDeadlineMs !== null && !news.isCancelledByOperator) {
      showStatus(
        'ESCALATED',
        `The seller has until ${isoTime(run.escalationDeadlineMs)} to answer an offer.`,
      );
      if (!(await waitUntil(hasMoved, run.escalationDeadlineMs, 'Wait for the seller')))
        await inTurn(() => giveUpOnSeller(run));
    } else {
      const silentAtMs = Date.now() + input.windows.silenceMs;
      showStatus('NEGOTIATING', `Open to messages until ${isoTime(silentAtMs)}.`);
      const mayEnd = (): boolean => news.isCancelledByOperator || workflowInfo().continueAsNewSuggested;
      await waitUntil(() => hasMoved() || mayEnd(), silentAtMs, 'Wait for a message');
      if (!hasMoved()) await condition(allHandlersFinished);
      if (!hasMoved()) return showStatus('SILENT', 'The next message starts a new run.');
    }
  }
}

/** A buyer can back out and accept again while the first deal is still being wound up, so it looks again after each. */
async function settleDeals(run: Run, news: News, inTurn: InTurn): Promise<void> {
  let settledId: string | null = null;
  for (;;) {
    news.hasAny = false;
    const { dealId } = await inTurn(() => readSituation(run));
    if (dealId === null || dealId === settledId) return;
    await settle(dealId, { news, windows: run.windows });
    settledId = dealId;
  }
}
