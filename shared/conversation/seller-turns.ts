// What the agent says to the buyer after a step of the seller's.
import { formatPaise, type Paise } from '../money.ts';
import { standingPrice } from './haggle.ts';
import { answerCondition, answerOffer } from './offer-turns.ts';
import type { Situation } from './situation.ts';
import { PLAIN_TURN, type Turn } from './turn.ts';

/** The seller has said no, or nothing in time. Either way the last price stands. */
export function endEscalation(
  { terms, haggle }: Situation,
  phrase: 'seller_declines' | 'seller_silent',
): Turn {
  const pricePaise = standingPrice(terms, haggle);
  const cause = phrase === 'seller_declines' ? 'you declined' : 'you did not answer in time';
  const note = `was told that ${cause}. ${formatPaise(pricePaise)} stands.`;
  const isOfCondition = phrase === 'seller_declines' && Boolean(haggle.offer?.conditionId);
  return {
    ...PLAIN_TURN,
    action: 'REJECT',
    phrase: isOfCondition ? 'seller_declines_condition' : phrase,
    pricePaise,
    escalation: 'end',
    note,
  };
}

/** Only `accept` grants a condition. A counter is for the item as it is listed. */
export function sellerNamesPrice(
  { haggle: { offer }, escalation, collects }: Situation,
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
    collects,
    pricePaise,
    escalation: escalation && 'end',
    note: `was told that you ${isYes ? 'accept' : 'counter at'} ${formatPaise(pricePaise)}.`,
  };
}

/** An offer that the seller left unanswered gets the agent's answer. */
export function afterHandBack(situation: Situation): Turn | null {
  const { haggle, isOfferOpen, escalation, availability } = situation;
  if (haggle.offer === null || !isOfferOpen || escalation !== null || availability !== 'open') return null;
  const answer = haggle.offer.conditionId === null ? answerOffer : answerCondition;
  return { ...answer(situation, haggle.offer.paise), collects: situation.collects };
}
