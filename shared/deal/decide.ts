// Whether a step may be taken, and what follows from it. Whoever asks, the answer comes from here.
import { isoTime } from '../events.ts';
import type { Predicate } from '../faults.ts';
import { toPaise } from '../money.ts';
import { applyDealEvent, isOnlyForShow, isOpen, isOverdue, isRefunded, type Deal } from './deal.ts';
import type { Actor, DealEvent, DealStep } from './events.ts';
import { keptPaise, refundOf, refundStep, stepAfterChargeback } from './money.ts';
import { allows, isOneOf, STATES, STEPS, UNBOOKED, UNDECIDED } from './states.ts';
import { describeStanding, NOTHING_TO_PAY } from './words.ts';

export type Refusal = { reason: string } & (
  | { kind: 'not_yours' | 'out_of_order' }
  | { kind: 'too_many'; waitMs: number }
  | { kind: 'bad_input'; field: string; reason: Predicate }
);

export type Decision = { events: DealEvent[]; deal: Deal; refusal?: never } | { refusal: Refusal };

/** Each step adds to a workflow's history or to someone's inbox. */
export const MAX_REPEATS = 100;

export const outOfOrder = (reason: string): Refusal => ({ kind: 'out_of_order', reason });

function refuse(deal: Deal, history: DealEvent[], step: DealStep, atMs: number): Refusal | null {
  const { event_type: type, by } = step;
  const { only, isTimed, to } = STEPS[type];
  const isParty = by === 'buyer' || by === 'seller';
  if (isParty && only && by !== only) return { kind: 'not_yours', reason: `Only the ${only} can do that.` };
  const needsGoods = ['ADDRESS_GIVEN', 'MESSAGE_SENT'].includes(type) || (to && deal.status === 'PAID');
  if (deal.handling === 'simulated' && needsGoods)
    return outOfOrder('This deal is with a simulated seller, who sends nothing and reads nothing.');
  if (isOnlyForShow(deal) && type === 'PAYMENT_AUTHORIZED') return outOfOrder(NOTHING_TO_PAY);
  if (!allows(deal.status, type)) return outOfOrder(describeStanding(deal));
  if (isParty && isTimed && isOverdue(deal, atMs)) return outOfOrder('The time for that has run out.');
  if (deal.cancelAskedBy && ['CANCEL_ASKED', 'PICKUP_CHANGE_ASKED'].includes(type))
    return outOfOrder('This deal is being cancelled.');
  if ('refund' in step) {
    const known = refundOf(deal, step.refund.payment_id);
    const isKnown =
      known?.amount === step.refund.amount && ['completed', step.refund.status].includes(known.status);
    if (isKnown) return outOfOrder('That is known already.');
  }
  const repeats = history.filter((event) => event.event_type === type && event.by === by).length;
  return isParty && repeats >= MAX_REPEATS
    ? outOfOrder(`This deal has reached its limit of ${MAX_REPEATS} such steps, and takes no more.`)
    : null;
}

/** The money and the deal's state, each brought into line with the other. */
function moneyConsequenceOf(deal: Deal, last: DealEvent | undefined): DealStep | null {
  if (!deal.payment) return null;
  const leftPaise = keptPaise(deal);
  if (last?.event_type === 'COMPLETED' && last.part_refund !== undefined && leftPaise > 0)
    return refundStep(deal, toPaise(last.part_refund), 'problem');
  if (last?.event_type === 'CHARGEBACK_LOST' && last.chargeback.is_ours_to_refund && leftPaise > 0)
    return refundStep(deal, toPaise(last.chargeback.amount), 'operator');
  if (STATES[deal.status].end === 'undone') {
    const reason = deal.problem ? 'problem' : deal.status === 'REFUNDED' ? 'operator' : 'undelivered';
    return refundStep(deal, leftPaise, reason);
  }
  if (leftPaise > 0) return null;
  // Razorpay has given it all back. A parcel that is on its way is followed to its end all the same.
  if (canCancel(deal)) return cancelStep(deal, 'razorpay');
  return isOneOf([...UNDECIDED, 'RETURN_BOOKING', 'RETURN_BOOKED'], deal.status)
    ? { event_type: 'REFUNDED', by: 'razorpay' }
    : null;
}

/** A step that must be stored with the last one, so that nobody sees an ending without its refund. */
function consequenceOf(deal: Deal, history: DealEvent[]): DealStep | null {
  const { status, payment, cancelAskedBy } = deal;
  if (payment && history.at(-1)?.event_type === 'ADDRESS_ACCEPTED')
    return { event_type: 'ADDRESS_CHANGED', by: 'underbid' };
  if (cancelAskedBy && ['collected', 'returned'].includes(STATES[status].stock))
    return { event_type: 'CANCEL_REFUSED', by: 'underbid' };
  // The operator's refund stands, though it came too late to stop the parcel.
  const asked =
    history.at(-1)?.event_type === 'CANCEL_REFUSED'
      ? history.findLast(({ event_type }) => event_type === 'CANCEL_ASKED')
      : undefined;
  if (asked?.note !== undefined && allows(status, 'REFUNDED'))
    return { event_type: 'REFUNDED', by: asked.by, note: asked.note };
  const forMoney = stepAfterChargeback(deal) ?? moneyConsequenceOf(deal, history.at(-1));
  if (forMoney) return forMoney;
  const isSaid = history.some((event) => event.event_type === 'DEAL_REFUNDED');
  return isRefunded(deal) && !isSaid ? { event_type: 'DEAL_REFUNDED', by: 'underbid' } : null;
}

/** The events to store for a step, or why there are none. */
export function decide(before: Deal, history: DealEvent[], asked: DealStep, atMs: number): Decision {
  const refusal = refuse(before, history, asked, atMs);
  if (refusal) return { refusal };
  const events: DealEvent[] = [];
  let deal = before;
  for (let step: DealStep | null = asked; step; step = consequenceOf(deal, [...history, ...events])) {
    const event = { ...step, deal_id: deal.id, at: isoTime(atMs) };
    events.push(event);
    deal = applyDealEvent(deal, event);
  }
  return { events, deal };
}

/** Once the courier may be coming, a cancellation is only a request until the courier has agreed. */
export function cancelStep({ status }: Deal, by: Actor): DealStep {
  if (allows(status, 'DEAL_DECLINED')) return { event_type: 'DEAL_DECLINED', by };
  return { event_type: isOneOf(UNBOOKED, status) ? 'CANCELLED' : 'CANCEL_ASKED', by };
}

export function canCancel(deal: Deal): boolean {
  return isOpen(deal) && !deal.cancelAskedBy && allows(deal.status, cancelStep(deal, 'buyer').event_type);
}
