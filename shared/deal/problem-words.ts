// From delivery to the end: what has happened, whose turn it is, and what silence will mean.
import { formatRupees } from '../money.ts';
import type { Deal } from './deal.ts';
import { openChargeback } from './money.ts';
import type { DealEvent, Party, ProblemReason } from './events.ts';
import { nameOf, sentences, whom } from './names.ts';
import type { Turn } from './next-step.ts';

export const PROBLEM_NAMES: Record<ProblemReason, string> = {
  damaged: 'It is damaged',
  not_as_described: 'It is not as described',
  not_received: 'It has not arrived',
};

function describeCompletion(event: DealEvent & { event_type: 'COMPLETED' }, reader: Party | null): string {
  const { by, part_refund, cause } = event;
  const who = nameOf(by, reader);
  const back = part_refund && formatRupees(part_refund);
  if (by === 'buyer')
    return back ? `${who} accepted a refund of ${back}.` : `${who} confirmed that all is well.`;
  const outcome = back
    ? `The sale stands, and ${back} goes back to ${whom('buyer', reader)}.`
    : 'The sale stands.';
  return sentences(by === 'operator' ? `${who} has decided.` : cause, outcome);
}

export function describeProblem(event: DealEvent, reader: Party | null): string | null {
  const who = nameOf(event.by, reader);
  switch (event.event_type) {
    case 'NOT_ARRIVED':
      return `${who} reported that the parcel has not arrived.`;
    case 'PROBLEM_REPORTED':
      return `${who} reported a problem: ${PROBLEM_NAMES[event.reason].toLowerCase()}.`;
    case 'PART_REFUND_OFFERED':
      return `${who} offered a refund of ${formatRupees(event.amount)}, with the goods kept.`;
    case 'RETURN_ASKED':
      return `${who} asked for the goods back, for a full refund.`;
    case 'RETURN_BOOKED':
      return `The return pickup is booked, with tracking number ${event.awb}.`;
    case 'RETURN_PICKED_UP':
      return 'The courier picked the return up.';
    case 'RETURN_CALLED_OFF':
      return 'The return pickup was called off.';
    case 'CONTESTED':
      return event.cause === undefined
        ? `${who} asked Underbid's operator to decide.`
        : `${event.cause} Underbid's operator will decide.`;
    case 'COMPLETED':
      return describeCompletion(event, reader);
    case 'REFUNDED':
      if (event.by === 'razorpay') return 'The deal has ended, since its payment has gone back.';
      return event.cause === undefined
        ? `${who} decided on a full refund.`
        : `${event.cause} The whole payment goes back.`;
    case 'SENT_BACK':
      return `The return has reached ${whom('seller', reader)}.`;
    default:
      return null;
  }
}

/** Null before delivery. */
export function problemStep(deal: Deal): Turn | null {
  const { status, problem } = deal;
  const isHeldUp = deal.isFrozen || openChargeback(deal) !== undefined;
  const offer = formatRupees(problem?.offer ?? '0');
  switch (status) {
    case 'DELIVERED':
      return [
        'buyer',
        'confirm_receipt',
        [
          'Check the goods, and confirm or report a problem. If you do neither, the seller is paid.',
          `The buyer is to check the goods. ${isHeldUp ? 'Your share is frozen, whatever they say.' : 'If they report no problem, you are paid.'}`,
        ],
      ];
    case 'PROBLEM_REPORTED':
      return [
        'seller',
        'answer_problem',
        [
          'The seller is to answer, or you are refunded in full.',
          'Answer the problem, or the buyer is refunded in full and keeps the goods.',
        ],
      ];
    case 'PART_REFUND_OFFERED':
      return [
        'buyer',
        'answer_offer',
        [
          `Accept ${offer}, or ask the operator to decide. If you do neither, you get the ${offer} and the deal closes.`,
          `The buyer is to answer your offer. If they do not, they get the ${offer} and the deal closes.`,
        ],
      ];
    case 'RETURN_BOOKED':
      return [
        'buyer',
        'hand_back',
        [
          'Pack the goods and hand them to the courier, who comes to your delivery address. If you do not, you keep them and the seller is paid.',
          'The buyer is to hand the goods to the courier. If they do not, you are paid.',
        ],
      ];
    case 'RETURN_IN_TRANSIT':
      return [
        'courier',
        'wait',
        [
          'The courier is taking the goods back. You are refunded when they arrive.',
          'The courier is bringing the goods back. The buyer is refunded when they arrive.',
        ],
      ];
    case 'CONTESTED':
      return [
        'operator',
        'wait',
        [
          "Underbid's operator is to decide, from what you both have written here. With no decision, you are refunded.",
          "Underbid's operator is to decide, from what you both have written here. With no decision, the buyer is refunded.",
        ],
      ];
    default:
      return null;
  }
}
