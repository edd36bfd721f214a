// What Razorpay's books say has become of a deal's payment, and which of it is news.
import { toPaise, toRupees, type Paise } from '../money.ts';
import type { Deal } from './deal.ts';
import { TRANSFER_STATES, type Chargeback, type DealStep, type Transfer } from './events.ts';
import { keptPaise, refundedPaise } from './money.ts';
import { payoutStatus } from './payout.ts';

export interface Aftermath {
  /** Every refund that has not failed, whoever made it. */
  refundedPaise: Paise;
  chargebacks: Chargeback[];
  transfers: Transfer[];
  /** Names each refund, dispute and transfer in its present state, so that reconciliation can tell what is new. */
  seen: string[];
}

const by = 'razorpay';

/** A look can be overtaken by a later one, so a transfer only ever moves forward. */
function transferStep(deal: Deal, seen: Transfer): DealStep | null {
  const known = deal.transfers.find(({ transfer_id }) => transfer_id === seen.transfer_id);
  const rank = (transfer?: Transfer): number => (transfer ? TRANSFER_STATES.indexOf(transfer.state) : -1);
  if (known && known.state !== 'PENDING' && toPaise(seen.reversed) > toPaise(known.reversed))
    return { event_type: 'TRANSFER_REVERSED', by, transfer: { ...known, reversed: seen.reversed } };
  if (rank(seen) <= rank(known)) return null;
  // A transfer that is first seen in the bank was released on the way, and the seller hears of that.
  const state = seen.state === 'SETTLED' && known?.state !== 'RELEASED' ? 'RELEASED' : seen.state;
  return {
    event_type: `TRANSFER_${state}`,
    by,
    transfer: { ...seen, state, reversed: known?.reversed ?? '0.00' },
  };
}

function chargebackStep(deal: Deal, chargeback: Chargeback, listedPaise: Paise): DealStep | null {
  const state = deal.chargebacks.find(({ dispute_id }) => dispute_id === chargeback.dispute_id)?.state;
  return state === chargeback.state || state === 'LOST'
    ? null
    : { event_type: `CHARGEBACK_${chargeback.state}`, by, chargeback, refunded: toRupees(listedPaise) };
}

/** Nobody here knows why a part was refunded, so the rest waits for the operator. */
function dashboardSteps(deal: Deal, atRazorpayPaise: Paise): DealStep[] {
  const totalPaise = Math.min(atRazorpayPaise, deal.amountPaise);
  const morePaise = totalPaise - refundedPaise(deal);
  if (!deal.payment || morePaise <= 0) return [];
  const refund = {
    payment_id: deal.payment.id,
    amount: toRupees(totalPaise),
    reason: 'dashboard',
    status: 'started',
  } as const;
  const step: DealStep = { event_type: 'REFUND_STARTED', by, refund };
  const isRestHeld =
    morePaise < keptPaise(deal) && !deal.isFrozen && !['NONE', 'RELEASED'].includes(payoutStatus(deal));
  return isRestHeld
    ? [
        {
          event_type: 'PAYOUT_FROZEN',
          by: 'underbid',
          note: 'Part of the payment was refunded at Razorpay.',
        },
        step,
      ]
    : [step];
}

/** The next piece of news, to be asked for again once it is stored. Null when there is no more. */
export function nextNews(
  deal: Deal,
  { refundedPaise: atRazorpayPaise = 0, chargebacks = [], transfers = [] }: Partial<Aftermath>,
): DealStep | null {
  const [step = null] = [
    ...transfers.flatMap((transfer) => transferStep(deal, transfer) ?? []),
    ...dashboardSteps(deal, atRazorpayPaise),
    ...chargebacks.flatMap((chargeback) => chargebackStep(deal, chargeback, atRazorpayPaise) ?? []),
  ];
  return step;
}
