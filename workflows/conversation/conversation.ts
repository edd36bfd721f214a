import { allHandlersFinished, condition, setHandler, uuid4, workflowInfo } from '@temporalio/workflow';
import { isoTime } from '../../shared/events.ts';
import { formatPaise } from '../../shared/money.ts';
import { decision } from '../calls.ts';
import { refusal, takingTurns, type InTurn } from '../handlers.ts';
import { acceptPrice, buyerMessage, sellerMove } from '../messages.ts';
import { showStatus } from '../operator.ts';
import { waitUntil } from '../waits.ts';
import type { Chat, ConversationInput, Sale } from './chat.ts';
import { answerBuyer, giveUpOnSeller, obeySeller, playDemoBuyer } from './haggling.ts';
import { completeSale } from './sale.ts';

/**
 * One buyer and one listing: each message is screened, read and answered in turn, and an accepted price becomes a
 * sale while the chat goes on. A run ends when the chat falls silent, and the next message starts another.
 */
export async function conversation(input: ConversationInput): Promise<void> {
  const chat: Chat = { ...input, escalationDeadlineMs: null, sales: [] };
  let turnsTaken = 0;
  const oneAtATime = takingTurns();
  const inTurn: InTurn = (work) => oneAtATime(work).finally(() => turnsTaken++);

  setHandler(buyerMessage, (messageId) => inTurn(() => answerBuyer(chat, messageId)));
  setHandler(sellerMove, (move) => inTurn(() => obeySeller(chat, move)));
  setHandler(acceptPrice, ({ pricePaise, isHandover }) =>
    inTurn(() => hold(chat, { dealId: uuid4(), amountPaise: pricePaise, isHandover })),
  );
  if (input.playsDemo) await playDemoBuyer(chat, inTurn);

  for (;;) {
    const sale = chat.sales.shift();
    const turnsBefore = turnsTaken;
    const hasSpoken = (): boolean => turnsTaken > turnsBefore;
    if (sale) {
      await completeSale(chat, sale);
    } else if (chat.escalationDeadlineMs !== null) {
      showStatus(
        'ESCALATED',
        `The seller has until ${isoTime(chat.escalationDeadlineMs)} to answer an offer.`,
      );
      if (!(await waitUntil(hasSpoken, chat.escalationDeadlineMs, 'Wait for the seller')))
        await inTurn(() => giveUpOnSeller(chat));
    } else {
      showStatus('NEGOTIATING', 'Waiting for a message.');
      const silenceMs = workflowInfo().continueAsNewSuggested ? 0 : input.windows.silenceMs;
      await waitUntil(hasSpoken, Date.now() + silenceMs, 'Wait for a message');
      if (!hasSpoken()) await condition(allHandlersFinished);
      if (!hasSpoken()) return showStatus('SILENT', 'The next message starts a new run.');
    }
  }
}

/** Postgres decides who gets the item, so of twenty conversations accepting at once, one does. */
async function hold(chat: Chat, sale: Sale): Promise<{ dealId: string }> {
  const held = await decision(`Hold the item at ${formatPaise(sale.amountPaise)}`).holdItem(
    chat.conversationId,
    sale,
    Date.now(),
  );
  if ('refusal' in held) throw refusal(held.refusal);
  if (held.dealId === sale.dealId) {
    chat.sales.push(sale);
    chat.escalationDeadlineMs = null;
  }
  return held;
}
