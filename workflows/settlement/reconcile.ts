import { proxyActivities } from '@temporalio/workflow';
import type { Activities } from '../../activities/index.ts';
import type { ReconcileInput } from '../../activities/payments/reconcile.ts';
import { keyed } from '../../shared/events.ts';
import { HOUR_MS } from '../../shared/time.ts';
import { attempt, decision, patiently, records } from '../calls.ts';
import { paymentReported } from '../messages.ts';
import { showStatus } from '../operator.ts';
import { tell } from '../peers.ts';

const { findUnsettledDeals } = proxyActivities<Activities>({
  summary: "Compare Razorpay's payments with ours",
  startToCloseTimeout: '30m',
  heartbeatTimeout: '15s',
  // The Schedule's next run is the real retry.
  retry: { maximumAttempts: 5 },
});

/** One run of the Schedule: finds money that no deal accounts for. Returns the deals that it looked into. */
export async function reconcile(input: ReconcileInput): Promise<string[]> {
  const dealIds = await findUnsettledDeals(input);
  for (const dealId of dealIds) await records(`Look into deal ${dealId}`).startReconcilingDeal(dealId);
  return dealIds;
}

/** An open deal is told to look for itself. One that has ended gives back whatever it did not use. */
export async function reconcileDeal(dealId: string): Promise<'SIGNALLED' | 'SETTLED'> {
  const { contract, isOpen } = await records('Read the deal').readDealAccount(dealId);
  if (isOpen) {
    if (await tell(contract.streamId, paymentReported, contract.runId)) return 'SIGNALLED';
    const ending = { event_type: 'DEAL_EXPIRED', deal_id: dealId, cause: 'An operator stopped it.' };
    await decision('Close the deal, whose workflow is gone').closeDeal(
      contract,
      keyed(ending, dealId, Date.now()),
    );
  }
  // A link that cannot be cancelled is no danger: a payment on it is refunded like any late one.
  const [{ owed }] = await Promise.all([
    patiently('Ask Razorpay about payments', HOUR_MS).collectPayments(dealId),
    attempt(patiently('Cancel the payment link, if there is one', HOUR_MS).cancelPaymentLink(dealId)),
  ]);
  if (owed.length > 0) await records('Start the refunds').startRefunds(owed);
  showStatus('SETTLED', `Payments to give back: ${owed.length}.`);
  return 'SETTLED';
}
