import { continueAsNew, defineSignal, setHandler, workflowInfo } from '@temporalio/workflow';
import type { AccountProgress } from '../activities/payments/onboarding.ts';
import { IN_PROGRESS } from '../shared/payout-account/standing.ts';
import type { DealSignal } from '../shared/runs.ts';
import { escapeMarkdown } from '../shared/temporal.ts';
import { HOUR_MS, SECOND_MS } from '../shared/time.ts';
import { attempt, provider, records } from './calls.ts';
import { alertOperator, showStatus } from './operator.ts';
import { waitUntil } from './waits.ts';

const LONGEST_PAUSE_MS = HOUR_MS;
const ALERT_AFTER_MS = HOUR_MS;

const once: typeof provider = (summary) => provider(summary, 'background', 1);

/** Each call is tried once. After a failure it all starts again with the look, which finds what took effect. */
async function catchUp(id: string, { status, revision }: AccountProgress): Promise<void> {
  await once('Ask how the account stands').askHowAccountStands(id, Date.now());
  if (status !== 'PENDING') return;
  await once('Open or update the linked account').saveLinkedAccount(id, revision, Date.now());
  await once('Name its owner').saveStakeholder(id, revision, Date.now());
  await once('Ask for Route').requestRoute(id, revision, Date.now());
  await once('Give the bank account').saveBankAccount(id, revision, Date.now());
}

/** Passes a seller's details to Razorpay, and follows the account until it can be paid or a person must act. */
export async function payoutAccount(id: string): Promise<string> {
  let newsAtMs = Date.now();
  let hasNews = false;
  setHandler(defineSignal('carryOn' satisfies DealSignal), () => {
    hasNews = true;
    newsAtMs = Date.now();
  });
  const read = (): Promise<AccountProgress | null> =>
    records('Read the account').readPayoutAccount(id, Date.now());

  while (!workflowInfo().continueAsNewSuggested) {
    hasNews = false;
    const before = await read();
    const outcome = before && (await attempt(catchUp(id, before)));
    const account = await read();
    if (!outcome || !account) return 'GONE';

    if (account.status === 'ACTIVE') await records('Wake the payouts that wait for it').wakePayoutsTo(id);

    const waitedMs = Date.now() - newsAtMs;
    if (outcome.ok) showStatus(account.status, "A seller's payout account.");
    else if (waitedMs > ALERT_AFTER_MS) alertOperator('provider_silent', escapeMarkdown(outcome.reason));
    if (outcome.ok && !hasNews && !IN_PROGRESS.includes(account.status)) return account.status;

    const isCooling = outcome.ok && account.status === 'COOLING';
    // Gently after a failure: all five calls must get through in one go, so a flaky provider takes many tries.
    const pauseMs = isCooling
      ? (account.coolsUntilMs ?? 0) - Date.now()
      : SECOND_MS / 2 + Math.round(waitedMs / (outcome.ok ? 2 : 4));
    await waitUntil(
      () => hasNews,
      Date.now() + Math.min(pauseMs, LONGEST_PAUSE_MS),
      'Wait before asking Razorpay again',
    );
  }
  return continueAsNew<typeof payoutAccount>(id);
}
