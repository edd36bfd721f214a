import { ApplicationFailure, workflowInfo } from '@temporalio/workflow';
import type { OwedRefund } from '../../activities/payments/collect.ts';
import { formatPaise } from '../../shared/money.ts';
import { attempt, patiently, records } from '../calls.ts';
import { count, showStatus } from '../operator.ts';

/** Gives one payment back, once. If that cannot be done the workflow fails, so that the operator sees it. */
export async function refund(owed: OwedRefund, giveUpAfterMs: number): Promise<'REFUNDED'> {
  const { runId } = workflowInfo();
  const what = `${formatPaise(owed.amountPaise)} of ${owed.paymentId}`;
  await records('Record REFUND_STARTED').recordRefund(owed, 'started', runId);
  showStatus('REFUNDING', `Giving back ${what}.`);

  const outcome = await attempt(
    patiently(`Refund ${what}`, giveUpAfterMs)
      .requestRefund(owed)
      .then((ids) =>
        patiently('Wait for Razorpay to pay it out', giveUpAfterMs).confirmRefund(owed.paymentId, ids),
      ),
  );

  count('refunds', { reason: owed.reason, result: outcome.ok ? 'completed' : 'failed' });
  if (!outcome.ok) {
    await records('Record REFUND_FAILED').recordRefund(owed, 'failed', runId);
    showStatus('REFUND_FAILED', `${what} is still owed: ${outcome.reason}`);
    throw ApplicationFailure.nonRetryable(`Could not refund ${what}: ${outcome.reason}`, 'RefundFailed');
  }
  await records('Record REFUND_COMPLETED').recordRefund(owed, 'completed', runId);
  showStatus('REFUNDED', `Gave back ${what}.`);
  return 'REFUNDED';
}
