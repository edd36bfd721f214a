import { continueAsNew, defineSignal, setHandler, sleep, workflowInfo } from '@temporalio/workflow';
import type { Look } from '../activities/polling.ts';
import { isoTime } from '../shared/events.ts';
import type { DealSignal, Polled } from '../shared/runs.ts';
import { escapeMarkdown } from '../shared/temporal.ts';
import { MINUTE_MS } from '../shared/time.ts';
import { attempt, sweep } from './calls.ts';
import { alertOperator, showStatus } from './operator.ts';

const ALERT_AFTER_MS = 10 * MINUTE_MS;
/** No backlog may keep a payment from being found within a minute. */
const FIRST_IN_QUEUE = { priorityKey: 1 };

const LOOKS: Record<Polled, (afterId: string | null) => Promise<Look>> = {
  orders: () =>
    sweep("Look for waiting orders among Razorpay's payments", '2m', FIRST_IN_QUEUE).lookAtOrders(),
  parcels: (afterId) => sweep('Ask the courier about the next parcels', '10m').lookAtParcels(afterId),
};

/**
 * Polls a provider on behalf of every deal that waits for it, and wakes only those with news, so waiting adds nothing
 * to a deal's own history. A deal that begins to wait starts it. It ends when none is left, and none has asked for it
 * during a whole pause.
 */
export async function poller(polled: Polled, next: Look['next'], failingSinceMs?: number): Promise<void> {
  let isAsked = false;
  let found = '';
  setHandler(defineSignal('carryOn' satisfies DealSignal), () => void (isAsked = true));

  while (!workflowInfo().continueAsNewSuggested) {
    const details = `Next look for news of waiting ${polled}: ${isoTime(Date.now() + next.pauseMs)}.\n\n${found}`;
    if (Date.now() - (failingSinceMs ?? Infinity) < ALERT_AFTER_MS) showStatus('POLLING', details);
    else alertOperator('provider_silent', details);
    isAsked = false;
    await sleep(next.pauseMs, { summary: 'Wait before the next look' });

    const look = await attempt(LOOKS[polled](next.afterId));
    if (look.ok) {
      if (look.value.waiting === 0 && !isAsked)
        return showStatus('IDLE', `No ${polled} are waiting. The next one starts this again.`);
      ({ next } = look.value);
      found = `Waiting ${polled} at the last look: ${look.value.waiting}.`;
    }
    const failure = look.ok ? look.value.failure : look.reason;
    failingSinceMs = failure === undefined ? undefined : (failingSinceMs ?? Date.now());
    if (failure !== undefined) found = `The last look failed: ${escapeMarkdown(failure)}`;
  }
  return continueAsNew<typeof poller>(polled, next, failingSinceMs);
}
