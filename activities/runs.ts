// These workflows outlive whoever asks for them, and several may ask, so they are started by id and not as children.
// (An abandoned child also stops the time-skipping server's clock for good.)
import { getClient } from '@temporalio/activity';
import { WorkflowExecutionAlreadyStartedError, type Client } from '@temporalio/client';
import { defaultPayloadConverter, mapFromPayloads } from '@temporalio/common';
import type { Db } from '../db/database.ts';
import { getDeal } from '../db/deals/read.ts';
import { duePayouts } from '../db/deals/payouts.ts';
import { countPolled } from '../db/deals/polled.ts';
import { mailDue } from '../db/notices.ts';
import { readUnderWay } from '../db/under-way.ts';
import {
  conversationRun,
  emailRun,
  importRun,
  listingRun,
  negotiationRun,
  payoutAccountRun,
  payoutRun,
  POLLED,
  pollerRun,
  refundRun,
  RUN_FORMAT,
  runInChargeOf,
  type DealSignal,
  type Run,
  type RunSettings,
} from '../shared/runs.ts';

export interface RunActivities {
  startRefund(dealId: string, paymentId: string): Promise<void>;
  /** Signals the workflow that is in charge of a deal, and starts it if it is not running. */
  wakeDeal(dealId: string, signal: DealSignal): Promise<void>;
  wakePayout(dealId: string): Promise<void>;
  /** For when a seller's payout account has become payable. */
  wakePayoutsTo(accountId: string): Promise<void>;
  /** Starts each workflow that the rows call for and Temporal is not running. Returns their ids. */
  restartStopped(retryRefundsAfterMs: number): Promise<string[]>;
}

/** False when it was running already. */
export async function startUnlessRunning(client: Client, { type, options }: Run): Promise<boolean> {
  try {
    await client.workflow.start(type, options);
    return true;
  } catch (error) {
    if (error instanceof WorkflowExecutionAlreadyStartedError) return false;
    throw error;
  }
}

/** A thousand to a call. The list lags by a second or so: a run that has just stopped is missed until next time. */
async function listRunning({ workflowService, options: { namespace } }: Client): Promise<Set<string>> {
  const ids = new Set<string>();
  let nextPageToken: Uint8Array = new Uint8Array();
  do {
    const page = await workflowService.listOpenWorkflowExecutions({
      namespace,
      nextPageToken,
      maximumPageSize: 1_000,
    });
    for (const { execution, memo } of page.executions) {
      // One of another format has been ended by the worker's start, perhaps a moment ago.
      const { format } = mapFromPayloads(defaultPayloadConverter, memo?.fields) ?? {};
      if (format === RUN_FORMAT.format) ids.add(execution?.workflowId ?? '');
    }
    ({ nextPageToken } = page);
  } while (nextPageToken.length > 0);
  return ids;
}

export async function wake({ type, options }: Run, signal: DealSignal | 'buyerWrote'): Promise<void> {
  await getClient().workflow.signalWithStart(type, { ...options, signal });
}

export function runActivities(db: Db, settings: RunSettings, hasMail: boolean): RunActivities {
  return {
    async startRefund(dealId, paymentId) {
      await startUnlessRunning(getClient(), refundRun(dealId, paymentId));
    },

    wakeDeal: async (dealId, signal) =>
      wake(runInChargeOf((await getDeal(db, dealId)).deal, settings), signal),

    wakePayout: (dealId) => wake(payoutRun(dealId, settings), 'carryOn'),

    async wakePayoutsTo(accountId) {
      for (const { id } of await duePayouts(db, accountId)) await wake(payoutRun(id, settings), 'carryOn');
    },

    async restartStopped(retryRefundsAfterMs) {
      const open = await readUnderWay(db, new Date(Date.now() - retryRefundsAfterMs));
      for (const { id, listingId } of open.unansweredChats) {
        await wake(conversationRun(id, listingId, settings), 'buyerWrote');
      }
      const runs = [
        ...open.deals.map((deal) => runInChargeOf(deal, settings)),
        ...open.refunds.map(({ dealId, paymentId }) => refundRun(dealId, paymentId)),
        ...open.payouts.map(({ id }) => payoutRun(id, settings)),
        ...open.negotiations.map(({ id }) => negotiationRun(id, settings)),
        ...open.escalations.map(({ id, listingId }) => conversationRun(id, listingId, settings)),
        ...open.payoutAccounts.map(({ id }) => payoutAccountRun(id)),
        ...open.imports.map((shop) => importRun(shop, shop.importId)),
        ...open.listings.map((listing) => listingRun(listing, settings)),
        ...(hasMail ? await mailDue(db) : []).map(({ id, dealId }) => emailRun(id, dealId)),
      ];
      for (const polled of POLLED)
        if ((await countPolled(db, polled)) > 0) runs.push(pollerRun(polled, settings));
      const running = await listRunning(getClient());
      const restarted = new Set<string>();
      for (const run of runs) {
        const { workflowId } = run.options;
        if (!running.has(workflowId) && (await startUnlessRunning(getClient(), run)))
          restarted.add(workflowId);
      }
      // A run can also be asleep on an old picture: its signal was lost, or it was reset without it.
      const asleep = [
        ...open.deals.flatMap((deal) => (deal.needsWaking ? runInChargeOf(deal, settings) : [])),
        // One that is released keeps asking by itself.
        ...open.payouts.flatMap(({ id, payoutStatus }) =>
          payoutStatus === 'RELEASED' ? [] : payoutRun(id, settings),
        ),
      ];
      for (const run of asleep) {
        if (!restarted.has(run.options.workflowId)) await wake(run, 'carryOn');
      }
      return [...restarted];
    },
  };
}
