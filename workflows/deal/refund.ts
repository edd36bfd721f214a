import { ApplicationFailure } from '@temporalio/workflow';
import type { RefundNews } from '../../shared/deal/events.ts';
import { formatRupees, type Paise } from '../../shared/money.ts';
import type { RefundInput } from '../../shared/runs.ts';
import { escapeMarkdown } from '../../shared/temporal.ts';
import { attempt, providerFor, records } from '../calls.ts';
import { count, showStatus, tagWithDeal } from '../operator.ts';

/**
 * Gives back what is owed of one payment, once, and goes round again if more falls due meanwhile. If that cannot be
 * done the workflow fails, so that the operator sees it.
 */
export async function refund({
  dealId,
  paymentId,
  giveUpAfterMs,
}: RefundInput): Promise<'REFUNDED' | 'CHARGED_BACK'> {
  tagWithDeal(dealId);
  const record = (status: RefundNews['status'], paidPaise: Paise | null = null): Promise<RefundNews | null> =>
    records(`Record REFUND_${status.toUpperCase()}`).recordRefund(
      dealId,
      paymentId,
      { status, paidPaise },
      Date.now(),
    );

  async function payBack(what: string): Promise<Paise> {
    const { ids, paise } = await providerFor(`Refund ${what}`, giveUpAfterMs).requestRefund(
      dealId,
      paymentId,
    );
    await providerFor('Wait for Razorpay to pay it out', giveUpAfterMs).confirmRefund(paymentId, ids);
    return paise;
  }

  let owed = await record('started');
  while (owed && owed.status !== 'completed') {
    const { reason } = owed;
    const what = `${formatRupees(owed.amount)} of ${paymentId} (${reason})`;
    showStatus('REFUNDING', `Giving back ${escapeMarkdown(what)}.`);
    const paid = await attempt(payBack(what));
    owed = await (paid.ok ? record('completed', paid.value) : record('failed'));
    count('refunds', { reason, result: paid.ok ? 'completed' : 'failed' });
    if (!paid.ok && owed?.status === 'failed') {
      showStatus('REFUND_FAILED', escapeMarkdown(`${what} is still owed: ${paid.reason}`));
      throw ApplicationFailure.nonRetryable(`Could not refund ${what}: ${paid.reason}`, 'RefundFailed');
    }
  }
  const result = owed ? 'REFUNDED' : 'CHARGED_BACK';
  showStatus(
    result,
    owed ? `Gave back ${formatRupees(owed.amount)}.` : 'A chargeback gave the buyer this money.',
  );
  return result;
}
