// Whose move it is, and by when. A wait on us or on a provider is never shown as someone's deadline.
import { formatPaise } from '../money.ts';
import { NOTHING_TO_PAY } from './words.ts';
import { isOnlyForShow, isOpen, isOverdue, type Deal } from './deal.ts';
import type { Party, Provider } from './events.ts';
import type { NextStep } from './schemas.ts';
import { nameOf } from './names.ts';
import { keptPaise, openChargeback } from './money.ts';
import { problemStep } from './problem-words.ts';

export type Turn = [NextStep['actor'], NextStep['action'], [forBuyer: string, forSeller: string]];

const wait = (actor: NextStep['actor'], text: string): NextStep => ({
  actor,
  action: 'wait',
  text,
  due_at: null,
});

function waitingFor(deal: Deal, actor: Provider, what: string): NextStep {
  if (deal.silentSince[actor] === undefined) return wait('underbid', what);
  const provider = actor === 'courier' ? 'The courier' : 'Razorpay';
  const alerted =
    deal.needsOperator || (actor === 'courier' && deal.courierStop)
      ? " Underbid's operator has been alerted."
      : '';
  return wait(actor, `${what} ${provider} is not answering, and we keep asking.${alerted}`);
}

/** What we are busy with, if that is what the deal waits for. */
function ourStep(deal: Deal, reader: Party): NextStep | null {
  const { status, cancelAskedBy, silentSince } = deal;
  const whose = reader === 'buyer' ? 'your' : "the buyer's";
  if (isOnlyForShow(deal)) return wait('underbid', NOTHING_TO_PAY);
  if (cancelAskedBy) {
    const keep = reader === 'seller' ? ' Do not hand the parcel over.' : '';
    const why =
      cancelAskedBy === 'razorpay'
        ? 'The payment has gone back, so we are calling the pickup off.'
        : `${nameOf(cancelAskedBy, reader)} asked to cancel. The refund starts once the courier agrees not to collect.`;
    return waitingFor(deal, 'courier', why + keep);
  }
  if (deal.payment && keptPaise(deal) === 0)
    return waitingFor(deal, 'courier', 'The payment has gone back already. We follow the parcel to its end.');
  if (deal.newPickup) return waitingFor(deal, 'courier', 'We are changing the pickup.');
  if (status === 'DEAL_FOUND' && deal.newAddressId)
    return waitingFor(deal, 'courier', `We are checking ${whose} address.`);
  if (deal.arePaymentsStopped)
    return wait(
      'underbid',
      "Underbid's operator is to mend its link to Razorpay. The deal waits, and we will tell you when it can go on.",
    );
  if (status === 'AUTHORIZED') return waitingFor(deal, 'razorpay', 'We are preparing the payment.');
  if (status === 'ORDER_CREATED' && deal.reportedPaymentId)
    return waitingFor(
      deal,
      'razorpay',
      `We are confirming ${whose} payment.${reader === 'buyer' ? ' Do not pay again.' : ''}`,
    );
  if (status === 'ORDER_CREATED' && silentSince.razorpay)
    return waitingFor(deal, 'razorpay', 'We are checking whether it has been paid.');
  if (status === 'PAID') return wait('underbid', 'We are opening the shipment.');
  if (status === 'BOOKING') return waitingFor(deal, 'courier', 'We are booking the pickup.');
  if (status === 'RETURN_BOOKING') return waitingFor(deal, 'courier', 'We are booking the return pickup.');
  return deal.needsOperator
    ? waitingFor(deal, 'courier', 'We cannot tell where the parcel is, and no money moves until we can.')
    : null;
}

function theirStep(deal: Deal): Turn {
  const amount = formatPaise(deal.amountPaise);
  switch (deal.status) {
    case 'DEAL_FOUND': {
      const first = deal.handling === 'simulated' ? 'Authorize' : 'Give a delivery address and authorize';
      return [
        'buyer',
        'authorize',
        [
          `${first} ${amount}, or the deal expires.`,
          'The buyer is to authorize and pay. You need do nothing yet.',
        ],
      ];
    }
    case 'ORDER_CREATED':
      return [
        'buyer',
        'pay',
        [`Pay ${amount}, or the deal expires.`, 'The buyer is to pay. You need do nothing yet.'],
      ];
    case 'HANDOVER_REQUESTED':
      return [
        'seller',
        'confirm_handover',
        [
          'The seller is to confirm the hand-over.',
          'They want to collect it. Confirm them to swap contacts.',
        ],
      ];
    case 'HANDOVER_CONFIRMED':
      return [
        'seller',
        'complete_handover',
        [
          `Meet the seller and pay ${amount} in person. They then mark it handed over.`,
          'Meet them, then mark it paid and handed over.',
        ],
      ];
    case 'AWAITING_SLOT':
      return [
        'seller',
        'choose_pickup',
        [
          'The seller is to choose a pickup time, or you are refunded.',
          'Choose a pickup time, or the buyer is refunded.',
        ],
      ];
    case 'BOOKED':
    case 'OUT_FOR_PICKUP':
      return [
        'seller',
        'hand_to_courier',
        [
          'The seller is to hand the parcel to the courier, or you are refunded.',
          'Hand the parcel to the courier, or the buyer is refunded.',
        ],
      ];
    case 'RETURNING':
      return [
        'courier',
        'wait',
        [
          'The courier is taking the parcel back. You are refunded when it arrives.',
          'The courier is bringing the parcel back. The buyer is refunded when it arrives.',
        ],
      ];
    default:
      return [
        'courier',
        'wait',
        [
          'The courier is to deliver the parcel, or you are refunded.',
          'The courier is to deliver the parcel, or the buyer is refunded.',
        ],
      ];
  }
}

/** Null when nothing is left to happen. */
export function nextStep(deal: Deal, reader: Party, nowMs: number): NextStep | null {
  if (!isOpen(deal)) {
    const statuses = deal.refunds.map((refund) => refund.status);
    if (openChargeback(deal) && statuses.some((status) => status !== 'completed'))
      return wait(
        'razorpay',
        "The refund waits for the bank's decision on the chargeback, so that the money goes back once.",
      );
    if (statuses.includes('failed'))
      return wait('underbid', 'A refund did not go through. We will try it again.');
    return statuses.includes('started')
      ? wait('razorpay', 'Razorpay is to pay the refund out, within seven working days.')
      : null;
  }
  const ours = ourStep(deal, reader);
  if (ours) return ours;
  if (isOverdue(deal, nowMs))
    return wait('underbid', 'The time for this step is up. We are checking how it stands.');
  const [actor, action, [forBuyer, forSeller]] = problemStep(deal) ?? theirStep(deal);
  return { actor, action, text: reader === 'buyer' ? forBuyer : forSeller, due_at: deal.dueAt };
}
