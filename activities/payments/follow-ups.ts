// These workflows outlive whoever asks for them, and several may ask, so they are started by id and not as children.
// (An abandoned child also stops the time-skipping server's clock for good.)
import { getClient } from '@temporalio/activity';
import type { Db } from '../../db/database.ts';
import { markRefund } from '../../db/deals.ts';
import { formatPaise } from '../../shared/money.ts';
import { TASK_QUEUE } from '../../shared/temporal.ts';
import { DAY_MS } from '../../shared/time.ts';
import type { OwedRefund } from './collect.ts';

/** Razorpay takes up to seven working days. */
const GIVE_UP_REFUND_AFTER_MS = 14 * DAY_MS;
const UNLESS_RUNNING = { taskQueue: TASK_QUEUE, workflowIdConflictPolicy: 'USE_EXISTING' } as const;

export interface FollowUpActivities {
  startRefunds(refunds: OwedRefund[]): Promise<void>;
  startReconcilingDeal(dealId: string): Promise<void>;
}

export function followUpActivities(db: Db): FollowUpActivities {
  return {
    async startRefunds(refunds) {
      for (const owed of refunds) {
        await getClient().workflow.start('refund', {
          ...UNLESS_RUNNING,
          workflowId: `refund-${owed.paymentId}`,
          staticSummary: `Refund ${formatPaise(owed.amountPaise)} (${owed.reason} payment) for ${owed.streamId}`,
          args: [owed, GIVE_UP_REFUND_AFTER_MS],
        });
        await markRefund(db, owed.paymentId, 'refundAskedAt');
      }
    },

    async startReconcilingDeal(dealId) {
      await getClient().workflow.start('reconcileDeal', {
        ...UNLESS_RUNNING,
        workflowId: `reconcile-${dealId}`,
        staticSummary: `Check deal ${dealId} for stray payments`,
        args: [dealId],
      });
    },
  };
}
