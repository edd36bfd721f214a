// What the agent does about one message. Screening comes first, then the item's state, and only then the policy.
import type { Scope } from '../answers/questions.ts';
import { formatPaise, type Paise } from '../money.ts';
import type { Reading } from '../reader/types.ts';
import { isLowball, lastPrice, respondToOffer, standingPrice, type Move } from './haggle.ts';
import type { Action } from './schemas.ts';
import type { Situation } from './situation.ts';

/** So that one buyer cannot keep ringing the seller's bell. */
const MAX_ESCALATIONS = 3;

/** The things that the agent can say, in any of its languages. */
export type Phrase =
  | Exclude<Situation['availability'], 'open'>
  | 'agree'
  | 'counter'
  | 'last_price'
  | 'hold'
  | 'reject'
  | 'firm'
  | 'escalate'
  | 'conditional'
  | 'as_listed'
  | 'waiting'
  | 'withdrawn_offer'
  | 'same_if_collected'
  | 'seller_agrees'
  | 'seller_agrees_to_condition'
  | 'seller_counters'
  | 'seller_counters_as_listed'
  | 'seller_declines'
  | 'seller_silent'
  | 'seller_answers'
  | 'blocked'
  | 'unclear'
  | 'greeting'
  | 'small_talk'
  | 'goodbye';

export interface Turn {
  action: Action;
  offerPaise: Paise | null;
  /** The offer depends on something that only the seller can grant. */
  isConditional: boolean;
  /** The buyer's earlier offer is taken back, before any new one counts. */
  withdraws: boolean;
  pricePaise: Paise | null;
  phrase: Phrase | null;
  /** How much of the message to answer from the listing, before the phrase. */
  questions: Scope | null;
  /** The message asks for something that no listing can grant, such as a visit. */
  isForSeller: boolean;
  choicesPaise: Paise[];
  /** What becomes of the offer put to the seller. */
  escalation: 'raise' | 'end' | null;
  /** For the seller's timeline. It may name the floor. */
  note: string;
}

export const PLAIN_TURN: Turn = {
  action: 'ANSWER',
  offerPaise: null,
  isConditional: false,
  withdraws: false,
  pricePaise: null,
  phrase: null,
  questions: null,
  isForSeller: false,
  choicesPaise: [],
  escalation: null,
  note: '',
};

export function decideTurn(situation: Situation, reading: Reading): Turn {
  if (reading.risk === 'block') return { ...PLAIN_TURN, action: 'BLOCK', phrase: 'blocked' };
  const withdraws = reading.withdraws === true && situation.haggle.offer !== null;
  const now = withdraws
    ? { ...situation, haggle: { ...situation.haggle, offer: null, range: null }, escalation: null }
    : situation;
  const turn = situation.isTakenOver ? stayQuiet(now, reading) : answer(now, reading, withdraws);
  return {
    ...turn,
    withdraws,
    escalation: turn.escalation ?? (withdraws && situation.escalation ? 'end' : null),
    note: reading.pressure
      ? `${turn.note} They tried an ultimatum or urgency, which earns nothing.`
      : turn.note,
  };
}

function needsConsent({ allowsCollection, allowsCourier }: Situation, { condition }: Reading): boolean {
  return (
    condition !== undefined &&
    !{ collection: allowsCollection, delivery: allowsCourier, other: false }[condition]
  );
}

/** The offer is still written down, for the seller to accept and for the agent to go on from. */
function stayQuiet(situation: Situation, reading: Reading): Turn {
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

function answer(situation: Situation, reading: Reading, withdraws: boolean): Turn {
  const { availability } = situation;
  if (availability === 'open') {
    const turn = talkOfPrice(situation, reading, withdraws);
    const isForSeller = turn.isForSeller || reading.visit === 'see';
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

function talkOfPrice(situation: Situation, reading: Reading, withdraws: boolean): Turn {
  const { terms, haggle, isAgreed, escalation } = situation;
  const { intent, offerPaise, unclearPaise, condition } = reading;
  const standingPaise = standingPrice(terms, haggle);
  const say = (phrase: Phrase | null, note: string, more: Partial<Turn> = {}): Turn => ({
    ...PLAIN_TURN,
    questions: 'aside',
    phrase,
    note,
    ...more,
  });

  // A yes to "Are you offering…?" would drop the condition, so the seller reads such a message.
  if (unclearPaise.length > 0 && !needsConsent(situation, reading))
    return say('unclear', 'named an unclear amount. Your agent asked what they meant.', {
      choicesPaise: unclearPaise,
    });
  if (offerPaise !== null && needsConsent(situation, reading))
    return answerCondition(situation, Math.min(offerPaise, standingPaise));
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
  if (needsConsent(situation, reading))
    return say('hold', 'asked for something that the listing does not offer.', { isForSeller: true });
  if (condition === 'collection') return say('same_if_collected', 'asked for the price if they collect it.');
  if (reading.isSmallTalk)
    return say(reading.topics.includes('greeting') ? 'greeting' : 'small_talk', '', { questions: null });
  if (intent === 'decline') return say('goodbye', 'said no. The price stands if they come back.');
  return say(null, 'asked a question.', { questions: 'whole' });
}

function answerCondition({ terms, haggle, escalation, escalations }: Situation, offerPaise: Paise): Turn {
  const offered = { ...PLAIN_TURN, offerPaise, isConditional: true };
  const note = `offered ${formatPaise(offerPaise)} on a condition.`;
  if (!isLowball(terms, offerPaise) && (escalation || escalations < MAX_ESCALATIONS))
    return {
      ...offered,
      action: 'ESCALATE',
      phrase: 'conditional',
      escalation: 'raise',
      note: `${note} Your agent asks you.`,
    };
  return {
    ...offered,
    action: 'REJECT',
    phrase: 'as_listed',
    pricePaise: standingPrice(terms, haggle),
    escalation: escalation && 'end',
    note: `${note} Your agent said no.`,
  };
}

function answerOffer({ terms, haggle, escalation, escalations }: Situation, offerPaise: Paise): Turn {
  const move = respondToOffer(terms, haggle, offerPaise);
  const standingPaise = standingPrice(terms, haggle);
  // The latest offer counts, so the seller is never left answering an earlier one.
  const turn = (action: Move['action'], phrase: Phrase, deed: string, reason = move.reason): Turn => ({
    ...PLAIN_TURN,
    action,
    phrase,
    offerPaise,
    pricePaise: action === 'ESCALATE' ? null : move.pricePaise,
    escalation: action === 'ESCALATE' ? null : escalation && 'end',
    note: `offered ${formatPaise(offerPaise)}. Your agent ${deed}: ${reason}.`,
  });

  const price = formatPaise(move.pricePaise);
  switch (move.action) {
    case 'AGREE':
      return turn('AGREE', 'agree', `agreed to ${price}`);
    case 'COUNTER':
      return move.pricePaise < standingPaise
        ? turn('COUNTER', 'counter', `countered at ${price}`)
        : turn('COUNTER', 'hold', `held at ${price}`);
    case 'REJECT':
      return turn('REJECT', terms.floorPaise === terms.askingPaise ? 'firm' : 'reject', 'said no');
    case 'ESCALATE': {
      if (escalation?.offerPaise === offerPaise && haggle.offer?.conditionId === null)
        return turn('ESCALATE', 'waiting', 'is waiting', 'you have not answered yet');
      const isBetter = offerPaise > (haggle.range?.bestPaise ?? 0);
      if (!escalation && escalations > 0 && (!isBetter || escalations >= MAX_ESCALATIONS))
        return turn('REJECT', 'hold', 'said no', 'you have been asked about this buyer already');
      return { ...turn('ESCALATE', 'escalate', 'asks you'), escalation: 'raise' };
    }
  }
}

/** The seller has said no, or nothing in time. Either way the last price stands. */
export function endEscalation(
  { terms, haggle }: Situation,
  phrase: 'seller_declines' | 'seller_silent',
): Turn {
  const pricePaise = standingPrice(terms, haggle);
  const cause = phrase === 'seller_declines' ? 'you declined' : 'you did not answer in time';
  const note = `was told that ${cause}. ${formatPaise(pricePaise)} stands.`;
  return { ...PLAIN_TURN, action: 'REJECT', phrase, pricePaise, escalation: 'end', note };
}

/** Only `accept` grants a condition. A counter is for the item as it is listed. */
export function sellerNamesPrice(
  { haggle: { offer }, escalation }: Situation,
  move: { action: 'accept' | 'counter'; pricePaise: Paise },
): Turn {
  const { pricePaise } = move;
  const isConditional = offer !== null && offer.conditionId !== null;
  const isYes = isConditional ? move.action === 'accept' : pricePaise <= (offer?.paise ?? 0);
  const [yes, no] = isConditional
    ? (['seller_agrees_to_condition', 'seller_counters_as_listed'] as const)
    : (['seller_agrees', 'seller_counters'] as const);
  return {
    ...PLAIN_TURN,
    action: isYes ? 'AGREE' : 'COUNTER',
    phrase: isYes ? yes : no,
    pricePaise,
    escalation: escalation && 'end',
    note: `was told that you ${isYes ? 'accept' : 'counter at'} ${formatPaise(pricePaise)}.`,
  };
}

const NOT_ON_SALE: Record<Exclude<Situation['availability'], 'open'>, string> = {
  yours: 'You already have a deal on this item.',
  held: 'Another buyer has just taken this item. This chat will say so if it comes free.',
  sold: 'This item has been sold.',
  paused: 'The seller has paused this listing.',
  withdrawn: 'This item is no longer on sale.',
};

/** Why the buyer cannot have the item at this exact figure, or null if they can. */
export function refuseAcceptance(
  { availability, terms, haggle }: Situation,
  pricePaise: Paise,
): string | null {
  if (availability !== 'open') return NOT_ON_SALE[availability];
  const standingPaise = standingPrice(terms, haggle);
  return pricePaise === standingPaise
    ? null
    : `That price does not stand. The price is ${formatPaise(standingPaise)}.`;
}
