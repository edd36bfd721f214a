// What the agent does about one message. Screening comes first, then the item's state, and only then the policy.
import type { Remark } from '../answers/remarks.ts';
import { formatPaise } from '../money.ts';
import type { Reading } from '../reader/types.ts';
import { afterWithdrawal, lastPrice, standingPrice } from './haggle.ts';
import { answerCondition, answerOffer } from './offer-turns.ts';
import type { ChatReading } from './read-in-chat.ts';
import type { Situation } from './situation.ts';
import { PLAIN_TURN, type Phrase, type Turn } from './turn.ts';

const ON_REMARK: Record<Remark, [Phrase, string]> = {
  price: ['invite', 'spoke of the price, and made no offer.'],
  later: ['no_hurry', 'will think about it.'],
  chatter: ['small_talk', ''],
};

export function decideTurn(situation: Situation, reading: ChatReading): Turn {
  if (reading.risk === 'block') return { ...PLAIN_TURN, action: 'BLOCK', phrase: 'blocked' };
  const withdraws = reading.withdraws === true && situation.haggle.offer !== null;
  const now = withdraws
    ? { ...situation, haggle: afterWithdrawal(situation.haggle), escalation: null }
    : situation;
  const turn = situation.isTakenOver ? stayQuiet(now, reading) : answer(now, reading, withdraws);
  return {
    ...turn,
    withdraws,
    collects: willCollect(situation, reading),
    escalation: turn.escalation ?? (withdraws && situation.escalation ? 'end' : null),
    note: reading.pressure
      ? `${turn.note} They tried an ultimatum or urgency, which earns nothing.`
      : turn.note,
  };
}

function willCollect(
  { allowsCollection, collects }: Situation,
  { condition, visit, topics }: Reading,
): boolean {
  if (condition === 'collection' || visit === 'collect') return allowsCollection;
  return collects && allowsCollection && condition !== 'delivery' && !topics.includes('delivery');
}

function needsConsent({ allowsCollection, allowsCourier }: Situation, { condition }: Reading): boolean {
  return (
    condition !== undefined &&
    !{ collection: allowsCollection, delivery: allowsCourier, other: false }[condition]
  );
}

/** The offer is still written down, for the seller to accept and for the agent to go on from. */
function stayQuiet(situation: Situation, reading: ChatReading): Turn {
  const offerPaise = situation.availability === 'open' ? reading.offerPaise : null;
  return {
    ...PLAIN_TURN,
    action: 'ESCALATE',
    phrase: 'seller_answers',
    offerPaise,
    isConditional: offerPaise !== null && needsConsent(situation, reading),
    escalation: offerPaise !== null && situation.escalation ? 'end' : null,
    note: `${offerPaise === null ? 'wrote' : `offered ${formatPaise(offerPaise)}`}. The chat is yours, so your agent stays quiet.`,
  };
}

function answer(situation: Situation, reading: ChatReading, withdraws: boolean): Turn {
  const { availability } = situation;
  if (availability === 'open') {
    const turn = talkOfPrice(situation, reading, withdraws);
    const isForSeller = turn.isForSeller || (reading.visit === 'see' && turn.phrase !== 'conditional');
    return { ...turn, isForSeller, questions: isForSeller && turn.questions ? 'aside' : turn.questions };
  }
  const mayReturn = availability === 'held' || availability === 'paused';
  const isQuestion = reading.intent === 'question' && !reading.asksLastPrice;
  return {
    ...PLAIN_TURN,
    phrase: availability,
    questions: mayReturn ? (isQuestion ? 'whole' : 'aside') : null,
    note:
      availability === 'yours'
        ? 'wrote about their deal.'
        : 'wrote, and was told that the item is not on sale now.',
  };
}

function talkOfPrice(situation: Situation, reading: ChatReading, withdraws: boolean): Turn {
  const { terms, haggle, isAgreed, escalation } = situation;
  const { intent, offerPaise, unclearPaise, condition, remark } = reading;
  const standingPaise = standingPrice(terms, haggle);
  const say = (phrase: Phrase | null, note: string, more: Partial<Turn> = {}): Turn => ({
    ...PLAIN_TURN,
    questions: 'aside',
    phrase,
    note,
    ...more,
  });

  // A yes to "Are you offering…?" would drop the condition, so the seller reads such a message.
  const isConditional = needsConsent(situation, reading);
  if (unclearPaise.length > 0 && !isConditional)
    return say('unclear', 'named an unclear amount. Your agent asked what they meant.', {
      choicesPaise: unclearPaise,
    });
  const namedPaise = offerPaise ?? (unclearPaise.length === 1 ? unclearPaise[0] : undefined);
  if (namedPaise !== undefined && isConditional)
    return answerCondition(situation, Math.min(namedPaise, standingPaise));
  if (intent === 'accept') {
    // A yes in words is no offer, so a buyer who thinks again has not gone back on one.
    const note = `said yes to ${formatPaise(standingPaise)}. It is a deal once they tap Accept.`;
    return say('agree', note, {
      action: 'AGREE',
      pricePaise: standingPaise,
      escalation: escalation && 'end',
    });
  }
  if (offerPaise !== null) return { ...answerOffer(situation, offerPaise), questions: 'aside' };
  if (withdraws) return say('withdrawn_offer', 'took back their offer.');
  if (reading.asksLastPrice) {
    const pricePaise = lastPrice(terms, haggle);
    const note = `asked for your last price, and was told ${formatPaise(pricePaise)}.`;
    if (pricePaise < standingPaise) return say('last_price', note, { action: 'COUNTER', pricePaise });
    return say(terms.floorPaise === terms.askingPaise ? 'firm' : isAgreed ? 'agree' : 'hold', note);
  }
  if (isConditional)
    return say('hold', 'asked for something that the listing does not offer.', { isForSeller: true });
  if (condition === 'collection') return say('same_if_collected', 'asked for the price if they collect it.');
  if (reading.isSmallTalk && remark !== 'later')
    return say(reading.topics.includes('greeting') ? 'greeting' : 'small_talk', '', { questions: null });
  // Naming the price with no yes to it ends an agreement.
  const backsOut =
    isAgreed && (intent === 'decline' || remark === 'price') ? { pricePaise: standingPaise } : {};
  if (intent === 'decline' && remark !== 'price')
    return say('goodbye', 'said no. The price stands if they come back.', backsOut);
  if (remark) {
    const [phrase, note] = ON_REMARK[remark];
    const isFirm = phrase === 'invite' && terms.floorPaise === terms.askingPaise;
    return say(isFirm ? 'firm' : phrase, note, {
      ...backsOut,
      questions: reading.isSmallTalk ? null : 'whole',
    });
  }
  return say(null, 'asked a question.', { questions: 'whole' });
}
