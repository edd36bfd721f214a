import type { Deal } from '../../shared/deal/deal.ts';
import { nextStep } from '../../shared/deal/next-step.ts';
import { payoutStatus } from '../../shared/deal/payout.ts';
import { sharePaise } from '../../shared/ledger/postings.ts';
import { consolePathOf } from '../../shared/operator/attention.ts';
import { STATES } from '../../shared/deal/states.ts';
import { describeEvent } from '../../shared/deal/words.ts';
import { formatPaise, formatRupees } from '../../shared/money.ts';
import { DEAL_ATTRIBUTE, escapeMarkdown } from '../../shared/temporal.ts';
import { alertOperator, showStatus, tagWithDeal } from '../operator.ts';

const COURIER_STOPS = {
  password:
    'Shiprocket refused `SHIPROCKET_PASSWORD`, so it is not tried again. Give the API user a new one, set it, and restart the workers.',
  wallet: 'The Shiprocket wallet is too low. Recharge it, and the deal carries on.',
};

/** Shows the operator where a deal stands, with all of its money. */
export function showDeal(deal: Deal, isCancelledByOperator: boolean, background?: string): void {
  const { id, status, payment, refunds, ending, booking, silentSince } = deal;
  const step = nextStep(deal, 'seller', Date.now());
  const courierStop = silentSince.courier && deal.courierStop && COURIER_STOPS[deal.courierStop];
  const lines = [
    `${STATES[status].label}: ${formatPaise(deal.amountPaise)}.`,
    ending && escapeMarkdown(describeEvent(ending, deal, null) ?? ''),
    isCancelledByOperator &&
      !ending &&
      STATES[status].stock === 'collected' &&
      'The request to cancel came too late: the courier has the parcel, so the deal goes on.',
    step &&
      `Waiting for: ${step.actor}${step.action === 'wait' ? '' : `, to ${step.action.replaceAll('_', ' ')}`}${step.due_at ? `, until ${step.due_at}` : ''}.`,
    ...Object.entries(silentSince).map(([provider, since]) => `No answer from ${provider} since ${since}.`),
    deal.arePaymentsStopped &&
      !ending &&
      'Razorpay refuses `RAZORPAY_KEY_ID` or `RAZORPAY_KEY_SECRET`. Mend them and restart, and the deal carries on.',
    payment && `Paid with \`${payment.id}\`.`,
    courierStop,
    booking && `Airway bill ${escapeMarkdown(booking.awb)}.`,
    ...refunds.map(
      (refund) =>
        `Payment to give back (${refund.reason}): ${formatRupees(refund.amount)}, in workflow \`refund-${refund.payment_id}\`.`,
    ),
    payoutStatus(deal) !== 'NONE' &&
      `The seller's share: ${formatPaise(sharePaise(deal))}, in workflow \`payout-${id}\`.`,
    `Every workflow of this deal, later payments and refunds included: \`${DEAL_ATTRIBUTE} = "${id}"\``,
    background,
  ];
  const details = lines.filter(Boolean).join('\n\n');
  tagWithDeal(id);
  if (deal.needsOperator) alertOperator(deal.arePaymentsStopped ? 'key_refused' : 'provider_silent', details);
  else if (courierStop) alertOperator('courier_account', details);
  else if (status === 'CONTESTED')
    alertOperator('contested', `${details}\n\nDecide it in the console, at \`${consolePathOf(id)}\`.`);
  else showStatus(status, details);
}
