import { sleep, uuid4 } from '@temporalio/workflow';
import { demoScript } from '../../shared/conversation/demo-buyer.ts';
import { refuseSellerPrice } from '../../shared/conversation/haggle.ts';
import { withSecondReading } from '../../shared/conversation/second-reading.ts';
import { decideTurn, endEscalation, sellerNamesPrice } from '../../shared/conversation/turn.ts';
import { formatPaise } from '../../shared/money.ts';
import { riskInConversation } from '../../shared/reader/risk.ts';
import { askModel, decision, model, records } from '../calls.ts';
import { refusal, type InTurn } from '../handlers.ts';
import { openJournal } from '../journal.ts';
import type { Answered, SellerMove } from '../messages.ts';
import { readSituation, say, type Chat } from './chat.ts';

/** Screen, read, decide, answer. */
export async function answerBuyer(chat: Chat, messageId: string, isOverruled = false): Promise<Answered> {
  const first = await records('Read and screen the message').readBuyerMessage(messageId);
  const { modelMs } = chat.windows;
  const wantsSecond = chat.hasModel && first.isTyped && first.reading.risk !== 'block';
  const second =
    wantsSecond &&
    (await askModel(
      'reading',
      model('Get a second reading', modelMs).readAgain(messageId, first.reading.unclearPaise, modelMs),
    ));
  const merged = second ? withSecondReading(first.reading, second) : first.reading;
  const reading = {
    ...merged,
    risk: isOverruled ? ('warn' as const) : riskInConversation(merged.risk, first.earlierWarnings),
  };

  const turn = decideTurn(await readSituation(chat), reading);
  return say(chat, { turn, author: 'agent', heard: { messageId, reading, isOverruled } });
}

export async function obeySeller(chat: Chat, move: SellerMove): Promise<void> {
  const situation = await readSituation(chat);
  const { escalation, availability, terms, haggle } = situation;
  switch (move.action) {
    case 'accept':
    case 'counter': {
      if (availability !== 'open') throw refusal('The item is not on sale just now.');
      if (move.action === 'accept' && move.pricePaise !== (escalation?.offerPaise ?? haggle.bestOfferPaise)) {
        throw refusal(`${formatPaise(move.pricePaise)} is not this buyer's latest offer.`);
      }
      const fault = refuseSellerPrice(terms, haggle, move.pricePaise);
      if (fault) throw refusal(`${formatPaise(move.pricePaise)} ${fault}.`);
      await say(chat, { turn: sellerNamesPrice(situation, move.pricePaise), author: 'seller', heard: null });
      return;
    }
    case 'decline':
      if (!escalation) throw refusal('No offer is waiting for your answer.');
      await say(chat, { turn: endEscalation(situation, 'seller_declines'), author: 'seller', heard: null });
      return;
    case 'overrule':
      if (!(await records('Check that it is still blocked').isBlocked(move.messageId)))
        throw refusal('That message is not blocked.');
      await answerBuyer(chat, move.messageId, true);
      return;
    default:
      await decision(`The seller: ${move.action}`).recordSellerMove(chat.conversationId, move, {
        key: uuid4(),
        atMs: Date.now(),
      });
  }
}

export async function giveUpOnSeller(chat: Chat): Promise<void> {
  const situation = await readSituation(chat);
  if (situation.escalation === null || situation.escalation.deadlineMs > Date.now()) return;
  await say(chat, { turn: endEscalation(situation, 'seller_silent'), author: 'agent', heard: null });
}

/** The demo buyer's messages take the same path as anyone's. */
export async function playDemoBuyer(chat: Chat, inTurn: InTurn): Promise<void> {
  const { terms } = await readSituation(chat);
  for (const [index] of demoScript(terms.askingPaise).entries()) {
    if (index > 0) await sleep(chat.windows.demoPauseMs, { summary: 'The demo buyer thinks' });
    const messageId = uuid4();
    await records("Write the demo buyer's message").writeDemoMessage(chat.conversationId, messageId, index);
    const { action } = await inTurn(() => answerBuyer(chat, messageId));
    if (action === 'AGREE' || action === 'ESCALATE') break;
  }
  await openJournal(chat.conversationId).record({ event_type: 'DEMO_ENDED' });
}
