// What each party is told of refunds, chargebacks and the seller's share.
import { formatPaise, formatRupees, toPaise } from '../money.ts';
import { sharePaise } from '../ledger/postings.ts';
import type { Deal } from './deal.ts';
import type { Chargeback, DealEvent, Party, RefundNews, RefundReason } from './events.ts';
import { openChargeback } from './money.ts';
import { sentences, whom } from './names.ts';
import { isSettled, payoutStatus, standingPaise, transferredPaise } from './payout.ts';

export const NO_ACCOUNT = 'Your share waits until you have a payout account that can be paid.';

const WHY_REFUNDED: Partial<Record<RefundReason, string>> = {
  late: 'The deal had ended before this payment was confirmed.',
  surplus: 'It was a second payment for the same deal.',
  mismatch: 'It did not match the amount of the deal.',
  operator: "Underbid's operator ordered it.",
  dashboard: "Underbid's operator made it at Razorpay.",
};

export function describeRefund({ amount, reason, status }: RefundNews, reader: Party | null): string {
  const what = `${formatRupees(amount)} to ${whom('buyer', reader)}`;
  const news = {
    started: `A refund of ${what} has been started. It can take seven working days.`,
    completed: `Razorpay has refunded ${what}.`,
    failed: `The refund of ${what} did not go through. It is still owed, and we will try again.`,
  };
  return sentences(news[status], WHY_REFUNDED[reason]);
}

export function describeChargeback(
  { state, amount, is_ours_to_refund }: Chargeback,
  reader: Party | null,
): string {
  const bank = reader === 'buyer' ? 'Your bank' : "The buyer's bank";
  const news = {
    OPENED: `${bank} has asked for ${formatRupees(amount)} back. Any refund${reader === 'buyer' ? '' : ', and any payout that is not yet released,'} waits until that is decided.`,
    WON: `The chargeback of ${formatRupees(amount)} was turned down, and the payment stands.`,
    LOST: `${bank} ${is_ours_to_refund ? 'has won' : 'has taken'} ${formatRupees(amount)} back${reader === 'seller' ? ', which comes off your share' : ''}.`,
  };
  return news[state];
}

export function describeMoney(event: DealEvent, reader: Party | null): string | null {
  if ('chargeback' in event) return describeChargeback(event.chargeback, reader);
  switch (event.event_type) {
    case 'REFUND_STARTED':
    case 'REFUND_COMPLETED':
    case 'REFUND_FAILED':
      return describeRefund(event.refund, reader);
    case 'REFUND_REDUCED':
      return toPaise(event.refund.amount) === 0
        ? 'The chargeback takes the place of the refund.'
        : `The chargeback takes the place of part of the refund, which is now ${formatRupees(event.refund.amount)}.`;
    case 'PAYOUT_ACCOUNT_NEEDED':
      return NO_ACCOUNT;
    case 'PAYOUT_DELAYED':
      return `${event.cause} We will try again, and Underbid's operator has been alerted.`;
    case 'DEBT_WRITTEN_OFF':
      return `You need not pay back ${formatRupees(event.amount)}.`;
    case 'PAYOUT_FROZEN':
      return "Your share is frozen until Underbid's operator releases it.";
    case 'PAYOUT_UNFROZEN':
      return "Underbid's operator has lifted the freeze on your share.";
    case 'TRANSFER_HELD':
      return `${formatRupees(event.transfer.amount)} was put on hold for you at Razorpay.`;
    case 'TRANSFER_FAILED':
      return 'Razorpay could not transfer your share. It is still owed, and we will try again.';
    case 'TRANSFER_REVERSED':
      return standingPaise(event.transfer) === 0
        ? 'Your share was taken back.'
        : `Your share at Razorpay is now ${formatPaise(standingPaise(event.transfer))}, as on your statement.`;
    case 'TRANSFER_RELEASED':
      return `${formatPaise(standingPaise(event.transfer))} was released to you, and is on its way to your bank.`;
    case 'TRANSFER_SETTLED':
      return `Razorpay has paid ${formatPaise(standingPaise(event.transfer))} into your bank account.`;
    default:
      return null;
  }
}

function whyFrozen(deal: Deal): string {
  if (openChargeback(deal)) return 'the chargeback is decided';
  return deal.isFrozen ? "Underbid's operator releases it" : 'the problem is settled';
}

/** Where the seller's share is now. */
export function describePayout(deal: Deal): string | null {
  const share = formatPaise(sharePaise(deal));
  const overpaidPaise = transferredPaise(deal) - sharePaise(deal);
  const released = formatPaise(transferredPaise(deal) + deal.takenBackPaise);
  const standing = {
    NONE: deal.payment && 'The costs of this sale leave nothing to pay out.',
    WAITING_FOR_ACCOUNT: NO_ACCOUNT,
    HELD: deal.ending
      ? `${share} is being released to you.`
      : `${share} is held for you until the buyer confirms, or the time for reporting a problem has passed.`,
    FROZEN:
      sharePaise(deal) > 0
        ? `${share} is frozen until ${whyFrozen(deal)}.`
        : 'Your share is being taken back.',
    RELEASED: isSettled(deal)
      ? `${released} has been paid into your bank account.`
      : `${released} is on its way to your bank, usually by the next working day.`,
    REVERSED:
      deal.takenBackPaise > 0
        ? `${released} had been released to you.`
        : 'The payment has gone back to the buyer, so nothing is paid out, and you owe nothing.',
  }[payoutStatus(deal)];
  const isOwed = payoutStatus(deal) === 'RELEASED' && overpaidPaise >= 100;
  return (
    sentences(
      standing,
      deal.takenBackPaise > 0 &&
        `${formatPaise(deal.takenBackPaise)} has since been taken back from your balance at Razorpay.`,
      isOwed && `${formatPaise(overpaidPaise)} of it is owed back.`,
      deal.payoutDelay && `${deal.payoutDelay.cause} We keep trying.`,
    ) || null
  );
}
