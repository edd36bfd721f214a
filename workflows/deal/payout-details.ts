import type { Deal } from '../../shared/deal/deal.ts';
import { openChargeback } from '../../shared/deal/money.ts';
import { payoutStatus, standingPaise } from '../../shared/deal/payout.ts';
import { sharePaise } from '../../shared/ledger/postings.ts';
import { formatPaise, formatRupees } from '../../shared/money.ts';
import { consolePathOf } from '../../shared/operator/attention.ts';
import { escapeMarkdown } from '../../shared/temporal.ts';
import { alertOperator, showStatus } from '../operator.ts';

/** Shows the operator where the seller's share is, and what only they can mend. */
export function showPayout(deal: Deal, failure: string | null): void {
  const { id, transfers, payoutDelay, isFrozen } = deal;
  const chargeback = openChargeback(deal);
  const details = [
    `The ledger gives the seller ${formatPaise(sharePaise(deal))}.`,
    ...transfers.map(
      (each) =>
        `Transfer \`${each.transfer_id}\`: ${each.state.toLowerCase()}, with ${formatPaise(standingPaise(each))} standing.`,
    ),
    payoutDelay && `Delayed since ${payoutDelay.since}: ${escapeMarkdown(failure ?? payoutDelay.cause)}`,
    isFrozen && `Frozen until you lift that in the console, at \`${consolePathOf(id)}\`.`,
    chargeback &&
      `Chargeback \`${chargeback.dispute_id}\` of ${formatRupees(chargeback.amount)}. Accept or contest it in Razorpay's dashboard${chargeback.respond_by ? ` by ${chargeback.respond_by}` : ''}.`,
  ]
    .filter(Boolean)
    .join('\n\n');
  if (chargeback) alertOperator('chargeback', details);
  else if (payoutDelay || isFrozen) alertOperator('payout', details);
  else showStatus(`PAYOUT_${payoutStatus(deal)}`, details);
}

export function showSilence(reason: string, isLong: boolean): void {
  const details = `No money moves until Razorpay answers: ${escapeMarkdown(reason)}`;
  if (isLong) alertOperator('provider_silent', details);
  else showStatus('PAYOUT_UNKNOWN', details);
}
