import { formatPaise, type Paise } from '../money.ts';
import { isLowball, respondToOffer, standingPrice, type Move } from './haggle.ts';
import type { Situation } from './situation.ts';
import { PLAIN_TURN, type Phrase, type Turn } from './turn.ts';

/** So that one buyer cannot keep ringing the seller's bell. */
const MAX_ESCALATIONS = 3;

export function answerCondition(
  { terms, haggle, escalation, escalations }: Situation,
  offerPaise: Paise,
): Turn {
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

export function answerOffer({ terms, haggle, escalation, escalations }: Situation, offerPaise: Paise): Turn {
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
      const isBetter = offerPaise > haggle.bestPaise;
      if (!escalation && escalations > 0 && (!isBetter || escalations >= MAX_ESCALATIONS))
        return turn('REJECT', 'hold', 'said no', 'you have been asked about this buyer already');
      return { ...turn('ESCALATE', 'escalate', 'asks you'), escalation: 'raise' };
    }
  }
}
