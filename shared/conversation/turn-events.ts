import { isoTime } from '../events.ts';
import { toRupees, toRupeesOrNull } from '../money.ts';
import type { ConversationEventBody, Reply } from './state.ts';
import type { Turn } from './turn.ts';

export interface Said {
  /** Also the id of the reply. */
  id: string;
  turn: Turn;
  /** Who decided it. The agent speaks for both. */
  author: Reply['author'];
  /** For the seller's answer, if the turn asks for one. */
  deadlineMs: number;
}

/** All that one turn adds to its chat's stream. `heardId` is the buyer's message that it answers. */
export function eventsOfTurn(
  { id, turn, author, deadlineMs }: Said,
  heardId: string | null,
  isPassed: boolean,
): ConversationEventBody[] {
  const offer = toRupeesOrNull(turn.offerPaise);
  const is_conditional = turn.isConditional;
  const events: ConversationEventBody[] = [];
  if (turn.withdraws) events.push({ event_type: 'OFFER_WITHDRAWN' });
  if (turn.phrase !== 'seller_answers') {
    events.push({
      event_type: 'REPLIED',
      message_id: id,
      author: 'agent',
      reply_to: heardId,
      action: turn.action,
      offer,
      price: toRupeesOrNull(turn.pricePaise),
      choices: turn.choicesPaise.map(toRupees),
      is_conditional,
      is_ruling: author === 'seller',
      is_passed: isPassed,
      ...(heardId !== null && turn.action !== 'BLOCK' && { is_collected: turn.collects }),
    });
  } else if (heardId !== null) {
    if (offer !== null)
      events.push({ event_type: 'OFFER_NOTED', offer, condition_id: is_conditional ? heardId : null });
    events.push({ event_type: 'LEFT_TO_SELLER', reply_to: heardId });
  }
  if (turn.escalation === 'end') events.push({ event_type: 'ESCALATION_ENDED' });
  if (turn.escalation === 'raise' && offer !== null)
    events.push({ event_type: 'ESCALATED', offer, expires_at: isoTime(deadlineMs) });
  return events;
}
