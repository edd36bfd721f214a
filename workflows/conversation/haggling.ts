import { sleep, uuid4 } from '@temporalio/workflow';
import { decideTurn } from '../../shared/conversation/buyer-turns.ts';
import { demoScript } from '../../shared/conversation/demo-buyer.ts';
import { refuseSellerPrice } from '../../shared/conversation/haggle.ts';
import { withSecondReading } from '../../shared/conversation/second-reading.ts';
import { afterHandBack, endEscalation, sellerNamesPrice } from '../../shared/conversation/seller-turns.ts';
import type { Answered } from '../../shared/conversation/state.ts';
import { riskFor } from '../../shared/conversation/trust.ts';
import { formatPaise } from '../../shared/money.ts';
import { askModel, decision, model, records } from '../calls.ts';
import { refusal, type InTurn } from '../handlers.ts';
import type { SellerMove } from '../messages.ts';
import { readSituation, say, type Run } from './run.ts';

/** Screen, read, decide, answer. `overruledIn` is the request in which the seller let a blocked message through. */
export async function answerBuyer(run: Run, messageId: string, overruledIn?: string): Promise<Answered> {
  const isOverruled = overruledIn !== undefined;
  const first = await records('Read and screen the message').readBuyerMessage(run.conversationId, messageId);
  const { modelMs } = run.windows;
  const wantsSecond = run.hasModel && first.isTyped && first.reading.risk !== 'block';
  const second =
    wantsSecond &&
    (await askModel(
      'reading',
      model('Get a second reading', modelMs).readAgain(
        run.conversationId,
        messageId,
        first.reading.unclearPaise,
        modelMs,
      ),
    ));
  const merged = second ? withSecondReading(first.reading, second) : first.reading;
  const reading = {
    ...merged,
    risk: isOverruled ? ('warn' as const) : riskFor(merged, first.trust),
  };

  const turn = decideTurn(await readSituation(run), reading);
  const scope = run.hasModel && first.isTyped && !turn.isForSeller ? turn.questions : null;
  const pickedKeys =
    scope &&
    first.unsettled.includes(scope) &&
    (await askModel(
      'answer',
      model("Pick the seller's answer", modelMs).pickAnswers(run.conversationId, messageId, modelMs),
    ));
  const heard = { messageId, reading, isOverruled, pickedKeys: pickedKeys || [] };
  return say(run, { turn, author: 'agent', heard }, overruledIn);
}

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
      await say(run, { turn: sellerNamesPrice(situation, move), author: 'seller', heard: null }, requestId);
      return;
    }
    case 'decline':
      if (!escalation) throw refusal('No offer is waiting for your answer.');
      await say(
        run,
        { turn: endEscalation(situation, 'seller_declines'), author: 'seller', heard: null },
        requestId,
      );
      return;
    case 'overrule':
      if (!(await records('Check that it is still blocked').isBlocked(move.messageId)))
        throw refusal('That message is not blocked.');
      await answerBuyer(run, move.messageId, requestId);
      return;
    default: {
      await decision(`The seller: ${move.action}`).recordSellerMove(run.conversationId, move, {
        key: requestId,
        atMs: Date.now(),
      });
      if (escalation) await readSituation(run);
      const turn = move.action === 'hand_back' && situation.isTakenOver ? afterHandBack(situation) : null;
      if (turn) await say(run, { turn, author: 'agent', heard: null }, requestId);
    }
  }
}

export async function giveUpOnSeller(run: Run): Promise<void> {
  const situation = await readSituation(run);
  if (situation.escalation === null || situation.escalation.deadlineMs > Date.now()) return;
  await say(run, { turn: endEscalation(situation, 'seller_silent'), author: 'agent', heard: null });
}

/** The demo buyer's messages take the same path as anyone's. */
export async function playDemoBuyer(run: Run, inTurn: InTurn): Promise<void> {
  const { terms } = await readSituation(run);
  for (const [index] of demoScript(terms.askingPaise).entries()) {
    if (index > 0) await sleep(run.windows.demoPauseMs, { summary: 'The demo buyer thinks' });
    const messageId = uuid4();
    await records("Write the demo buyer's message").writeDemoMessage(run.conversationId, messageId, index);
    const { action } = await inTurn(() => answerBuyer(run, messageId));
    if (action === 'AGREE' || action === 'ESCALATE') break;
  }
  await records('Record DEMO_ENDED').endDemo(run.conversationId, Date.now());
}
