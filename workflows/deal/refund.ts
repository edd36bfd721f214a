import { ApplicationFailure } from '@temporalio/workflow';
import { formatRupees, toPaise } from '../../shared/money.ts';
import type { RefundInput } from '../../shared/runs.ts';
import { escapeMarkdown } from '../../shared/temporal.ts';
import { attempt, providerFor, records } from '../calls.ts';
import { count, showStatus, tagWithDeal } from '../operator.ts';

/** Gives one payment back, once. If that cannot be done the workflow fails, so that the operator sees it. */
export async function refund({ dealId, paymentId, giveUpAfterMs }: RefundInput): Promise<'REFUNDED'> {
  tagWithDeal(dealId);
  const owed = await records('Record REFUND_STARTED').recordRefund(dealId, paymentId, 'started', Date.now());
  const what = `${formatRupees(owed.amount)} of ${paymentId} (${owed.reason})`;
  showStatus('REFUNDING', `Giving back ${escapeMarkdown(what)}.`);

  const outcome = await attempt(
    providerFor(`Refund ${what}`, giveUpAfterMs)
      .requestRefund(paymentId, toPaise(owed.amount))
      .then((ids) =>
        providerFor('Wait for Razorpay to pay it out', giveUpAfterMs).confirmRefund(paymentId, ids),
      ),
  );

  const result = outcome.ok ? 'completed' : 'failed';
  await records(`Record REFUND_${result.toUpperCase()}`).recordRefund(dealId, paymentId, result, Date.now());
  count('refunds', { reason: owed.reason, result });
  if (!outcome.ok) {
    showStatus('REFUND_FAILED', escapeMarkdown(`${what} is still owed: ${outcome.reason}`));
    throw ApplicationFailure.nonRetryable(`Could not refund ${what}: ${outcome.reason}`, 'RefundFailed');
  }
  showStatus('REFUNDED', `Gave back ${escapeMarkdown(what)}.`);
  return 'REFUNDED';
}
