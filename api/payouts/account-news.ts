import { z } from 'zod';
import { findPayoutAccount } from '../../db/payout-accounts.ts';
import { payoutAccountRun } from '../../shared/runs.ts';
import type { ApiContext } from '../context.ts';
import { signalWithStart } from '../temporal.ts';

const accountEventSchema = z.object({
  event: z.string().startsWith('product.route.'),
  payload: z.object({
    merchant_product: z.object({ entity: z.object({ merchant_id: z.string().regex(/^\w{1,60}$/) }) }),
  }),
});

/** Has Razorpay asked about the linked account that a webhook names, if it names one of ours. */
export async function reportAccountNews({ db, temporal }: ApiContext, event: unknown): Promise<void> {
  const accountId = accountEventSchema.safeParse(event).data?.payload.merchant_product.entity.merchant_id;
  const account = accountId && (await findPayoutAccount(db, 'linkedAccountId', accountId));
  if (account) await signalWithStart(temporal, payoutAccountRun(account.id), 'carryOn');
}
