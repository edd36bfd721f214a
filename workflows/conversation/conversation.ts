import {
  allHandlersFinished,
  CancellationScope,
  condition,
  setHandler,
  uuid4,
  workflowInfo,
} from '@temporalio/workflow';
import type { Sale } from '../../activities/selling/sales.ts';
import { isoTime } from '../../shared/events.ts';
import { formatPaise } from '../../shared/money.ts';
import { decision } from '../calls.ts';
import { onCancel, windingDownOnCancel } from '../cancellation.ts';
import { refusal, takingTurns, type InTurn } from '../handlers.ts';
import { acceptPrice, buyerMessage, sellerMove } from '../messages.ts';
import { showStatus } from '../operator.ts';
import { waitUntil } from '../waits.ts';
import type { Run, ConversationInput } from './run.ts';
import { answerBuyer, giveUpOnSeller, obeySeller, playDemoBuyer } from './haggling.ts';
import { completeSale } from './sale.ts';

/**
 * One buyer and one listing: each message is screened, read and answered in turn, and an accepted price becomes a
 * sale while the chat goes on. A run ends when the chat falls silent, and the next message starts another.
 */
export function conversation(input: ConversationInput): Promise<void> {
  return windingDownOnCancel(() => converse(input));
}

async function converse(input: ConversationInput): Promise<void> {
  const run: Run = { ...input, escalationDeadlineMs: null, sales: [] };
  let turnsTaken = 0;
  let isSold = false;
  let isCancelled = false;
  onCancel(() => (isCancelled = true));
  const oneAtATime = takingTurns();
  const inTurn: InTurn = (work) =>
    oneAtATime(() => CancellationScope.nonCancellable(work)).finally(() => turnsTaken++);

  setHandler(buyerMessage, (messageId) => inTurn(() => answerBuyer(run, messageId)));
  setHandler(sellerMove, (move) => inTurn(() => obeySeller(run, move)));
  setHandler(acceptPrice, ({ pricePaise, isHandover }) =>
    inTurn(() => hold(run, { dealId: uuid4(), amountPaise: pricePaise, isHandover })),
  );
  if (input.playsDemo) await playDemoBuyer(run, inTurn);

  for (;;) {
    const sale = run.sales.shift();
    const turnsBefore = turnsTaken;
    const hasSpoken = (): boolean => turnsTaken > turnsBefore;
    if (sale) {
      isSold = await completeSale(run, sale);
    } else if (run.escalationDeadlineMs !== null) {
      showStatus(
        'ESCALATED',
        `The seller has until ${isoTime(run.escalationDeadlineMs)} to answer an offer.`,
      );
      if (!(await waitUntil(hasSpoken, run.escalationDeadlineMs, 'Wait for the seller')))
        await inTurn(() => giveUpOnSeller(run));
    } else {
      const silentAtMs = Date.now() + input.windows.silenceMs;
      showStatus(isSold ? 'DELIVERED' : 'NEGOTIATING', `Open to messages until ${isoTime(silentAtMs)}.`);
      const mayEnd = (): boolean => isCancelled || workflowInfo().continueAsNewSuggested;
      await waitUntil(() => hasSpoken() || mayEnd(), silentAtMs, 'Wait for a message');
      if (!hasSpoken()) await condition(allHandlersFinished);
      if (!hasSpoken())
        return showStatus(isSold ? 'DELIVERED' : 'SILENT', 'The next message starts a new run.');
    }
  }
}

/** Postgres decides who gets the item, so of twenty conversations accepting at once, one does. */
async function hold(run: Run, sale: Sale): Promise<{ dealId: string }> {
  const held = await decision(`Hold the item at ${formatPaise(sale.amountPaise)}`).holdItem(
    run.conversationId,
    sale,
    Date.now(),
  );
  if ('refusal' in held) throw refusal(held.refusal);
  if (held.dealId === sale.dealId) {
    run.sales.push(sale);
    run.escalationDeadlineMs = null;
  }
  return held;
}
