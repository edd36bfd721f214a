import { sleep, uuid4 } from '@temporalio/workflow';
import { demoScript } from '../../shared/conversation/demo-buyer.ts';
import { refuseSellerPrice } from '../../shared/conversation/haggle.ts';
import { afterHandBack, endEscalation, sellerNamesPrice } from '../../shared/conversation/seller-turns.ts';
import { formatPaise } from '../../shared/money.ts';
import { decision, records } from '../calls.ts';
import { refusal, type InTurn } from '../handlers.ts';
import type { SellerMove } from '../messages.ts';
import { answerBuyer } from './answering.ts';
import { readSituation, say, type Run } from './run.ts';

export async function obeySeller(
  run: Run,
  { requestId, ...move }: SellerMove & { requestId: string },
): Promise<void> {
  const situation = await readSituation(run);
  const { escalation, availability, terms, haggle } = situation;
  switch (move.action) {
    case 'accept':
    case 'counter': {
      if (availability !== 'open') throw refusal('The item is not on sale just now.');
      if (move.action === 'accept' && move.pricePaise !== haggle.offer?.paise) {
        throw refusal(`${formatPaise(move.pricePaise)} is not this buyer's latest offer.`);
      }
      if (move.action === 'accept' && haggle.offer?.conditionId && !move.grantsCondition)
        throw refusal('This offer depends on a condition. Read it in the chat, and accept it there.');
      const fault = refuseSellerPrice(terms, haggle, move.pricePaise);
      if (fault) throw refusal(`${formatPaise(move.pricePaise)} ${fault}.`);
      await say(run, { turn: sellerNamesPrice(situation, move), author: 'seller' }, requestId);
      return;
    }
    case 'decline':
      if (!escalation) throw refusal('No offer is waiting for your answer.');
      await say(run, { turn: endEscalation(situation, 'seller_declines'), author: 'seller' }, requestId);
      return;
    case 'overrule':
      if (!(await records('Check that it is still blocked').isBlocked(move.messageId)))
        throw refusal('That message is not blocked.');
      await answerBuyer(run, { messageId: move.messageId, requestId });
      return;
    default: {
      await decision(`The seller: ${move.action}`).recordSellerMove(run.conversationId, move, {
        key: requestId,
        atMs: Date.now(),
      });
      if (escalation) await readSituation(run);
      const turn = move.action === 'hand_back' && situation.isTakenOver ? afterHandBack(situation) : null;
      if (turn) await say(run, { turn, author: 'agent' }, requestId);
    }
  }
}

export async function giveUpOnSeller(run: Run): Promise<void> {
  const situation = await readSituation(run);
  if (situation.escalation === null || situation.escalation.deadlineMs > Date.now()) return;
  await say(run, { turn: endEscalation(situation, 'seller_silent'), author: 'agent' });
}

/** The demo buyer's messages take the same path as anyone's. */
export async function playDemoBuyer(run: Run, inTurn: InTurn): Promise<void> {
  const { terms } = await readSituation(run);
  for (const [index] of demoScript(terms.askingPaise).entries()) {
    if (index > 0) await sleep(run.windows.demoPauseMs, { summary: 'The demo buyer thinks' });
    await records("Write the demo buyer's message").writeDemoMessage(run.conversationId, index, {
      key: uuid4(),
      atMs: Date.now(),
    });
    await inTurn(() => answerBuyer(run));
    const { isAgreed, escalation } = await readSituation(run);
    if (isAgreed || escalation) break;
  }
  await records('Record DEMO_ENDED').endDemo(run.conversationId, Date.now());
}
