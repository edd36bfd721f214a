// What the operator may do to a deal's money.
import { formatPaise, toRupees, type Paise } from '../money.ts';
import { isOpen, type Deal } from './deal.ts';
import { canConfirm } from './problem-view.ts';
import { canCancel, cancelStep, outOfOrder, type Refusal } from './decide.ts';
import type { DealStep } from './events.ts';
import { keptPaise, refundStep } from './money.ts';
import { nextPayoutMove, payoutStatus } from './payout.ts';
import { badInput } from './requests.ts';
import { allows } from './states.ts';
import { describeStanding } from './words.ts';

export const RULINGS = ['refund', 'pay_seller', 'freeze', 'unfreeze', 'write_off'] as const;

export interface Ruling {
  action: (typeof RULINGS)[number];
  /** For a refund of part of the money. */
  amountPaise: Paise | null;
  /** Those whom it affects read it. */
  note: string;
}

const by = 'operator';

function refund(deal: Deal, { amountPaise, note }: Ruling): DealStep | Refusal {
  const leftPaise = keptPaise(deal);
  const paise = amountPaise ?? leftPaise;
  const step = refundStep(deal, paise, 'operator');
  if (step?.event_type !== 'REFUND_STARTED') return outOfOrder('This deal has no money left to give back.');
  if (paise > leftPaise) return badInput('amount', `must be at most ${formatPaise(leftPaise)}`);
  if (paise < leftPaise)
    return deal.problem && canConfirm(deal)
      ? { event_type: 'COMPLETED', by, part_refund: toRupees(paise), note }
      : { ...step, by, note };
  if (canCancel(deal)) return { ...cancelStep(deal, by), note };
  if (!isOpen(deal)) return { ...step, by, note };
  return allows(deal.status, 'REFUNDED')
    ? { event_type: 'REFUNDED', by, note }
    : outOfOrder('This deal is being cancelled.');
}

export function stepForRuling(deal: Deal, ruling: Ruling): DealStep | Refusal {
  const { action, note } = ruling;
  switch (action) {
    case 'refund':
      return refund(deal, ruling);
    case 'pay_seller':
      return deal.problem && canConfirm(deal)
        ? { event_type: 'COMPLETED', by, note }
        : outOfOrder(deal.problem ? describeStanding(deal) : 'This deal has no problem to decide.');
    case 'freeze':
      if (deal.isFrozen) return outOfOrder('Its payout is frozen already.');
      return ['WAITING_FOR_ACCOUNT', 'HELD', 'FROZEN'].includes(payoutStatus(deal))
        ? { event_type: 'PAYOUT_FROZEN', by, note }
        : outOfOrder('This deal has no payout that is still to be released.');
    case 'write_off': {
      const move = nextPayoutMove(deal);
      return move?.kind === 'reverse' && deal.payoutDelay && payoutStatus(deal) === 'RELEASED'
        ? { event_type: 'DEBT_WRITTEN_OFF', by, amount: toRupees(move.paise), note }
        : outOfOrder('Its seller owes nothing that Razorpay has failed to take back.');
    }
    case 'unfreeze':
      return deal.isFrozen
        ? { event_type: 'PAYOUT_UNFROZEN', by, note }
        : outOfOrder('You have not frozen its payout.');
  }
}

export function describeRuling({ action, amountPaise }: Ruling): string {
  return {
    refund: `Refunded ${amountPaise === null ? 'in full' : formatPaise(amountPaise)}`,
    pay_seller: 'Decided for the seller',
    freeze: 'Froze the payout',
    write_off: "Wrote off the seller's debt",
    unfreeze: 'Lifted the freeze on the payout',
  }[action];
}

/** The rulings that the deal would take now. */
export function possibleRulings(deal: Deal): Ruling['action'][] {
  return RULINGS.filter(
    (action) => !('kind' in stepForRuling(deal, { action, amountPaise: null, note: '' })),
  );
}
