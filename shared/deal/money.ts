// The money of one deal, in and back out, folded from its stream.
import { toPaise, toRupees, type Paise } from '../money.ts';
import type { Deal } from './deal.ts';
import {
  STAGES,
  type Chargeback,
  type Charges,
  type DealEvent,
  type DealStep,
  type RefundNews,
  type RefundReason,
  type Transfer,
} from './events.ts';
import { STATES } from './states.ts';

export interface Money {
  payment: { id: string; at: string } | null;
  refunds: (RefundNews & { at: string })[];
  /** What Razorpay has paid out of each refund, by payment. */
  paidBackPaise: Record<string, Paise>;
  chargebacks: Chargeback[];
  /** How much of the deal's own payment Razorpay listed as refunded, when a chargeback last moved. */
  listedRefundPaise: Paise;
  /** Null for a simulated seller, and for a deal that was paid before sales were charged for. */
  charges: Charges | null;
  /** Razorpay's fees that the site bears: on a payment that the deal could not use, or given back to a buyer who paid one. */
  refundFeesPaise: Paise;
  /** The courier's latest quote, which is charged only once it has collected the parcel. */
  freight: { quotedPaise: Paise; outPaise: Paise; backPaise: Paise };
  transfers: Transfer[];
  /** Reversed after it had been released. */
  takenBackPaise: Paise;
  isAccountNeeded: boolean;
  /** Until the operator says otherwise. */
  isFrozen: boolean;
  /** Set while Razorpay has been asked to move the seller's share, and has not been seen to. */
  notAgainBefore: string | null;
  wasPayoutTried: boolean;
  /** What the seller was paid and should have given back, and the operator has stopped asking for. */
  writtenOffPaise: Paise;
  payoutDelay: { since: string; cause: string } | null;
}

export const NO_MONEY: Money = {
  payment: null,
  refunds: [],
  paidBackPaise: {},
  chargebacks: [],
  listedRefundPaise: 0,
  charges: null,
  refundFeesPaise: 0,
  freight: { quotedPaise: 0, outPaise: 0, backPaise: 0 },
  transfers: [],
  takenBackPaise: 0,
  isAccountNeeded: false,
  isFrozen: false,
  notAgainBefore: null,
  wasPayoutTried: false,
  writtenOffPaise: 0,
  payoutDelay: null,
};

export function sumPaise<Item>(items: Item[], paiseOf: (item: Item) => Paise): Paise {
  return items.reduce((sum, item) => sum + paiseOf(item), 0);
}

function replacing<Item>(items: Item[], id: keyof Item, item: Item): Item[] {
  return [...items.filter((each) => each[id] !== item[id]), item];
}

function refundsAfter(money: Money, refund: RefundNews & { at: string }): Partial<Money> {
  const paidBack = refund.status === 'completed' ? { [refund.payment_id]: toPaise(refund.amount) } : {};
  return {
    refunds: replacing(money.refunds, 'payment_id', refund).filter(({ amount }) => toPaise(amount) > 0),
    paidBackPaise: { ...money.paidBackPaise, ...paidBack },
  };
}

export function moneyAfter(money: Money, event: DealEvent): Partial<Money> {
  const { freight, payoutDelay } = money;
  const delayed = (cause: string): Partial<Money> => ({
    payoutDelay: { since: payoutDelay?.since ?? event.at, cause },
  });
  if ('refund' in event) {
    const feePaise = 'gateway_fee' in event ? toPaise(event.gateway_fee ?? 0) : 0;
    const refundFeesPaise = money.refundFeesPaise + feePaise;
    return { ...refundsAfter(money, { ...event.refund, at: event.at }), refundFeesPaise };
  }
  if ('chargeback' in event)
    return {
      chargebacks: replacing(money.chargebacks, 'dispute_id', event.chargeback),
      listedRefundPaise: toPaise(event.refunded),
    };
  if ('transfer' in event) {
    const transfers = replacing(money.transfers, 'transfer_id', event.transfer);
    if (event.event_type === 'TRANSFER_PENDING') return { transfers };
    if (event.event_type === 'TRANSFER_FAILED')
      return { transfers, ...delayed('Razorpay could not make the transfer.') };
    const was = money.transfers.find(({ transfer_id }) => transfer_id === event.transfer.transfer_id);
    const wasOut = was?.state === 'RELEASED' || was?.state === 'SETTLED';
    const backPaise = wasOut ? toPaise(event.transfer.reversed) - toPaise(was.reversed) : 0;
    return {
      transfers,
      takenBackPaise: money.takenBackPaise + backPaise,
      notAgainBefore: null,
      payoutDelay: null,
    };
  }
  if (STAGES.some((stage) => stage === event.event_type && STATES[stage].stock !== 'committed'))
    return { freight: { ...freight, outPaise: freight.quotedPaise } };
  switch (event.event_type) {
    case 'PAYMENT_VERIFIED':
      return { payment: { id: event.payment_id, at: event.at } };
    case 'CHARGES_SET':
      return { charges: event.charges };
    case 'PICKUP_BOOKED':
    case 'RETURN_BOOKED':
      return { freight: { ...freight, quotedPaise: toPaise(event.charge ?? 0) } };
    case 'RETURN_PICKED_UP':
      return { freight: { ...freight, backPaise: freight.quotedPaise } };
    case 'PAYOUT_ACCOUNT_NEEDED':
    case 'PAYOUT_ACCOUNT_READY':
      return { isAccountNeeded: event.event_type === 'PAYOUT_ACCOUNT_NEEDED' };
    case 'PAYOUT_FROZEN':
    case 'PAYOUT_UNFROZEN':
      return { isFrozen: event.event_type === 'PAYOUT_FROZEN' };
    case 'PAYOUT_TRIED':
      return { notAgainBefore: event.not_again_before, wasPayoutTried: true };
    case 'PAYOUT_TRY_DROPPED':
      return { notAgainBefore: null, payoutDelay: null };
    case 'DEBT_WRITTEN_OFF':
      return { writtenOffPaise: money.writtenOffPaise + toPaise(event.amount) };
    case 'PAYOUT_DELAYED':
      return delayed(event.cause);
    default:
      return {};
  }
}

export function refundOf(
  { refunds }: Money,
  paymentId: string | undefined,
): Money['refunds'][number] | undefined {
  return refunds.find((refund) => refund.payment_id === paymentId);
}

/** Of the deal's own payment, whether or not Razorpay has paid it out yet. */
export function refundedPaise(money: Money): Paise {
  return toPaise(refundOf(money, money.payment?.id)?.amount ?? 0);
}

export function chargedBackPaise({ chargebacks }: Pick<Money, 'chargebacks'>): Paise {
  return sumPaise(chargebacks, ({ state, amount, is_ours_to_refund }) =>
    state === 'LOST' && !is_ours_to_refund ? toPaise(amount) : 0,
  );
}

export function openChargeback({ chargebacks }: Pick<Money, 'chargebacks'>): Chargeback | undefined {
  return chargebacks.find(({ state }) => state === 'OPENED');
}

/** How much of the sale has been undone, by us or by the buyer's bank. */
export function givenBackPaise(deal: Deal): Paise {
  return Math.min(deal.amountPaise, refundedPaise(deal) + chargedBackPaise(deal));
}

export function keptPaise(deal: Deal): Paise {
  return deal.payment ? deal.amountPaise - givenBackPaise(deal) : 0;
}

/** Gives back more of the deal's own payment, and never more than is left of it. */
export function refundStep(deal: Deal, morePaise: Paise, reason: RefundReason): DealStep | null {
  const paise = Math.min(morePaise, keptPaise(deal));
  if (!deal.payment || paise === 0) return null;
  const amount = toRupees(refundedPaise(deal) + paise);
  const refund = { payment_id: deal.payment.id, amount, reason, status: 'started' } as const;
  return { event_type: 'REFUND_STARTED', by: 'underbid', refund };
}

/** What the bank has given the buyer is not refunded as well, unless Razorpay has made that refund already. */
export function stepAfterChargeback(deal: Deal): DealStep | null {
  const owed = refundOf(deal, deal.payment?.id);
  if (!owed || owed.reason === 'dashboard') return null;
  const { at: _at, ...refund } = owed;
  const paidPaise = deal.paidBackPaise[refund.payment_id] ?? 0;
  const duePaise = Math.max(paidPaise, deal.listedRefundPaise, deal.amountPaise - chargedBackPaise(deal));
  if (toPaise(refund.amount) <= duePaise) return null;
  const status = duePaise === paidPaise ? 'completed' : refund.status;
  return {
    event_type: 'REFUND_REDUCED',
    by: 'underbid',
    refund: { ...refund, amount: toRupees(duePaise), status },
  };
}
