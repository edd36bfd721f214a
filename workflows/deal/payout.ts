import { condition, continueAsNew, defineSignal, setHandler, workflowInfo } from '@temporalio/workflow';
import type { Deal } from '../../shared/deal/deal.ts';
import {
  isPayoutDue,
  isPayoutWatched,
  isTransferPending,
  payoutStatus,
  possibleMove,
  type PayoutMove,
  type PayoutStatus,
} from '../../shared/deal/payout.ts';
import { formatPaise } from '../../shared/money.ts';
import type { DealInput } from '../../shared/runs.ts';
import { HOUR_MS } from '../../shared/time.ts';
import { attempt, provider, records } from '../calls.ts';
import { tagWithDeal } from '../operator.ts';
import { growingPause, waitUntil } from '../waits.ts';
import { showPayout, showSilence } from './payout-details.ts';

const LONGEST_PAUSE_MS = 6 * HOUR_MS;

const MOVES: Record<PayoutMove['kind'], { summary: string; failure: string }> = {
  transfer: { summary: 'Transfer on hold', failure: 'Razorpay has not taken the transfer of your share.' },
  reverse: { summary: 'Take back', failure: 'Razorpay has not taken back what is no longer yours.' },
  release: { summary: 'Release', failure: 'Razorpay has not released your share.' },
};

/**
 * Keeps the seller's share at Razorpay equal to the ledger: transferred on hold, reversed as far as it is no longer
 * theirs, and released when the deal is completed. Every move comes after a look at the payment's refunds and
 * chargebacks. It ends when nothing is left to do, and later news starts another run.
 */
export async function payout(input: DealInput): Promise<PayoutStatus> {
  const { dealId, windows } = input;
  let hasNews = false;
  let [quietSinceMs, answeredAtMs] = [Date.now(), Date.now()];
  let failure: string | null = null;
  setHandler(defineSignal('carryOn'), () => void (hasNews = true));
  tagWithDeal(dealId);

  const pause = (summary: string): Promise<boolean> =>
    waitUntil(() => hasNews, Date.now() + growingPause(quietSinceMs, LONGEST_PAUSE_MS), summary);

  async function sleepUntilNews(): Promise<void> {
    await condition(() => hasNews);
    quietSinceMs = answeredAtMs = Date.now();
  }

  const recordDelay = (cause: string): Promise<void> =>
    records('Record PAYOUT_DELAYED').recordPayoutDelay(dealId, cause, Date.now());

  async function make(move: PayoutMove, { payoutDelay, notAgainBefore }: Deal): Promise<void> {
    const { summary, failure: forSeller } = MOVES[move.kind];
    const pauseMs = Math.max(
      windows.listLagMs,
      payoutDelay ? growingPause(Date.parse(payoutDelay.since), LONGEST_PAUSE_MS) : 0,
    );
    // One attempt only: after an unknown outcome, the next thing to do is to look.
    const made = await attempt(
      provider(`${summary} ${formatPaise(move.paise)}`, 'background', 1).movePayout(
        dealId,
        move,
        Date.now(),
        pauseMs,
      ),
    );
    failure = made.ok ? null : made.reason;
    quietSinceMs = Date.now();
    if (!made.ok && (made.isRefusal || notAgainBefore !== null)) await recordDelay(forSeller);
  }

  while (!workflowInfo().continueAsNewSuggested) {
    hasNews = false;
    const lookedAtMs = Date.now();
    const look = await attempt(
      provider('Ask Razorpay what has become of the payment', 'background').readAftermath(dealId),
    );
    if (!look.ok) {
      const isLong = Date.now() - answeredAtMs > windows.patienceMs;
      showSilence(look.reason, isLong);
      if (isLong) await recordDelay('Razorpay is not answering about your share.');
      await pause('Wait before asking Razorpay again');
      continue;
    }
    const { deal, isUnheard } = await records('Record what Razorpay shows').recordAftermath(
      dealId,
      look.value,
      lookedAtMs,
      Date.now(),
    );
    answeredAtMs = Date.now();
    if (isTransferPending(deal) && !deal.payoutDelay && Date.now() - quietSinceMs > windows.patienceMs)
      await recordDelay('Razorpay has not finished the transfer of your share.');
    if (isUnheard) await records('Tell the deal').wakeDeal(dealId, 'carryOn');
    showPayout(deal, failure);

    const move = possibleMove(deal);
    const freeAtMs = deal.notAgainBefore === null ? 0 : Date.parse(deal.notAgainBefore);
    if (lookedAtMs < freeAtMs) await waitUntil(() => hasNews, freeAtMs, 'Wait before the next try');
    else if (move) await make(move, deal);
    else if (isPayoutDue(deal)) await pause('Wait for Razorpay to pay it out');
    else if (hasNews) continue;
    else if (isPayoutWatched(deal)) await sleepUntilNews();
    else return payoutStatus(deal);
  }
  return continueAsNew<typeof payout>(input);
}
