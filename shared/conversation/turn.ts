// What the agent does about one message. Screening comes first, then the item's state, and only then the policy.
import type { Availability } from '../listing/states.ts';
import { formatPaise, type Paise } from '../money.ts';
import type { Reading, Topic } from '../reader/types.ts';
import { respondToOffer, standingPrice, type Haggle, type Move, type Terms } from './haggle.ts';
import type { Action } from './schemas.ts';

/** So that one buyer cannot keep ringing the seller's bell. */
const MAX_ESCALATIONS = 3;

export interface Situation {
  terms: Terms;
  /** `yours` while this conversation's own deal holds the item. */
  availability: Availability | 'yours';
  /** The deal that makes it `yours`. */
  dealId: string | null;
  haggle: Haggle;
  isTakenOver: boolean;
  escalation: { offerPaise: Paise; deadlineMs: number } | null;
  escalations: number;
}

/** The things that the agent can say, in any of its languages. */
export type Phrase =
  | Exclude<Situation['availability'], 'open'>
  | 'agree'
  | 'counter'
  | 'hold'
  | 'reject'
  | 'firm'
  | 'escalate'
  | 'waiting'
  | 'seller_agrees'
  | 'seller_counters'
  | 'seller_declines'
  | 'seller_silent'
  | 'seller_answers'
  | 'blocked'
  | 'unclear'
  | 'goodbye'
  | 'unsure';

export interface Turn {
  action: Action;
  offerPaise: Paise | null;
  pricePaise: Paise | null;
  phrase: Phrase | null;
  /** The questions to answer before the phrase. */
  topics: Topic[];
  choicesPaise: Paise[];
  /** What becomes of the question put to the seller. */
  escalation: 'raise' | 'end' | null;
  /** For the seller's timeline. It may name the floor. */
  note: string;
}

export const PLAIN_TURN: Turn = {
  action: 'ANSWER',
  offerPaise: null,
  pricePaise: null,
  phrase: null,
  topics: [],
  choicesPaise: [],
  escalation: null,
  note: '',
};

export function decideTurn(situation: Situation, reading: Reading): Turn {
  if (reading.risk === 'block') return { ...PLAIN_TURN, action: 'BLOCK', phrase: 'blocked' };
  if (situation.isTakenOver) {
    return {
      ...PLAIN_TURN,
      action: 'ESCALATE',
      phrase: 'seller_answers',
      note: 'wrote. The chat is yours, so your agent stays quiet.',
    };
  }
  const turn = answer(situation, reading);
  return reading.pressure
    ? { ...turn, note: `${turn.note} They tried an ultimatum or urgency, which earns nothing.` }
    : turn;
}

function answer(situation: Situation, { intent, offerPaise, unclearPaise, topics }: Reading): Turn {
  const { availability, terms, haggle } = situation;
  const facts = topics.filter((topic) => !['price', 'availability', 'greeting'].includes(topic));
  if (availability !== 'open') {
    const note =
      availability === 'yours'
        ? 'wrote about their deal.'
        : 'wrote, and was told that the item is not on sale now.';
    return { ...PLAIN_TURN, topics: availability === 'withdrawn' ? [] : facts, phrase: availability, note };
  }
  if (unclearPaise.length > 0) {
    return {
      ...PLAIN_TURN,
      phrase: 'unclear',
      choicesPaise: unclearPaise,
      note: 'named an unclear amount. Your agent asked what they meant.',
    };
  }
  if (intent === 'accept') {
    // A yes in words is no offer, so a buyer who thinks again has not gone back on one.
    const pricePaise = standingPrice(terms, haggle);
    const note = `said yes to ${formatPaise(pricePaise)}. It is a deal once they tap Accept.`;
    return { ...PLAIN_TURN, action: 'AGREE', phrase: 'agree', pricePaise, topics: facts, note };
  }
  if (intent === 'offer' && offerPaise !== null)
    return { ...answerOffer(situation, offerPaise), topics: facts };
  if (intent === 'decline')
    return { ...PLAIN_TURN, phrase: 'goodbye', note: 'said no. The price stands if they come back.' };
  if (topics.length === 0)
    return {
      ...PLAIN_TURN,
      phrase: 'unsure',
      note: 'wrote something that your agent could not answer from the listing.',
    };
  return {
    ...PLAIN_TURN,
    topics,
    note: `asked about ${topics.join(', ').replaceAll('_', ' ')}. Your agent answered from the listing.`,
  };
}

function answerOffer({ terms, haggle, escalation, escalations }: Situation, offerPaise: Paise): Turn {
  const move = respondToOffer(terms, haggle, offerPaise);
  const standingPaise = standingPrice(terms, haggle);
  const turn = (action: Move['action'], phrase: Phrase, deed: string, reason = move.reason): Turn => ({
    ...PLAIN_TURN,
    action,
    phrase,
    offerPaise,
    pricePaise: action === 'ESCALATE' ? null : move.pricePaise,
    note: `offered ${formatPaise(offerPaise)}. Your agent ${deed}: ${reason}.`,
  });

  const price = formatPaise(move.pricePaise);
  switch (move.action) {
    case 'AGREE':
      return { ...turn('AGREE', 'agree', `agreed to ${price}`), escalation: escalation && 'end' };
    case 'COUNTER':
      return move.pricePaise < standingPaise
        ? turn('COUNTER', 'counter', `countered at ${price}`)
        : turn('COUNTER', 'hold', `held at ${price}`);
    case 'REJECT':
      return turn('REJECT', terms.floorPaise === terms.askingPaise ? 'firm' : 'reject', 'said no');
    case 'ESCALATE': {
      const isBetter = offerPaise > (haggle.bestOfferPaise ?? 0);
      if (escalation && !isBetter)
        return turn('ESCALATE', 'waiting', 'is waiting', 'you have not answered yet');
      if (!escalation && escalations > 0 && (!isBetter || escalations >= MAX_ESCALATIONS)) {
        return turn('REJECT', 'hold', 'said no', 'you have been asked about this buyer already');
      }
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

export function sellerNamesPrice({ haggle, escalation }: Situation, pricePaise: Paise): Turn {
  const isYes = pricePaise <= (haggle.bestOfferPaise ?? 0);
  return {
    ...PLAIN_TURN,
    action: isYes ? 'AGREE' : 'COUNTER',
    phrase: isYes ? 'seller_agrees' : 'seller_counters',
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
