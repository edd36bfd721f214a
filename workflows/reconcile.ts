import { records, sweep } from './calls.ts';

export interface ReconcileInput {
  lookBackMs: number;
  retryRefundsAfterMs: number;
}

/**
 * One run of the Schedule. It restarts whatever is open in Postgres and not running in Temporal, and then finds
 * money that has come or gone at Razorpay and that no deal accounts for.
 */
export async function reconcile({
  lookBackMs,
  retryRefundsAfterMs,
}: ReconcileInput): Promise<{ restarted: string[]; unsettled: string[]; changed: string[] }> {
  const restarted = await sweep('Restart the workflows that the rows call for').restartStopped(
    retryRefundsAfterMs,
  );
  const unsettled = await sweep("Compare Razorpay's payments with ours").findUnsettledDeals(lookBackMs);
  for (const dealId of unsettled)
    await records(`Report a payment to deal ${dealId}`).wakeDeal(dealId, 'paymentReported');
  const changed = await sweep(
    'Look for refunds, chargebacks and transfers made at Razorpay',
  ).findChangedPayments(lookBackMs);
  for (const dealId of changed) await records(`Wake the payout of deal ${dealId}`).wakePayout(dealId);
  return { restarted, unsettled, changed };
}
