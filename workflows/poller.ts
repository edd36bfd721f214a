import { continueAsNew, defineSignal, setHandler, sleep, workflowInfo } from '@temporalio/workflow';
import type { DealSignal, Polled } from '../shared/runs.ts';
import { attempt, sweep } from './calls.ts';
import { showStatus } from './operator.ts';

/** No backlog may keep a payment from being found within a minute. */
const FIRST_IN_QUEUE = { priorityKey: 1 };

const LOOKS = {
  orders: () => sweep("Look for waiting orders among Razorpay's payments", FIRST_IN_QUEUE).lookAtOrders(),
  parcels: () => sweep('Ask the courier about each parcel').lookAtParcels(),
};

/**
 * Polls a provider on behalf of every deal that waits for it, and wakes only those with news, so waiting adds nothing
 * to a deal's own history. A deal that begins to wait starts it, and it ends when none is left.
 */
export async function poller(polled: Polled, pauseMs: number): Promise<void> {
  let isAsked = false;
  setHandler(defineSignal('carryOn' satisfies DealSignal), () => void (isAsked = true));

  while (!workflowInfo().continueAsNewSuggested) {
    await sleep(pauseMs, { summary: 'Wait before the next look' });
    isAsked = false;
    const look = await attempt(LOOKS[polled]());
    if (!look.ok) continue;
    showStatus('POLLING', `Waiting at the last look: ${look.value.waiting}.`);
    if (look.value.waiting === 0 && !isAsked) return;
    pauseMs = look.value.pauseMs;
  }
  return continueAsNew<typeof poller>(polled, pauseMs);
}
