import { setHandler } from '@temporalio/workflow';
import type { Finding } from '../../activities/deals/records.ts';
import type { Deal } from '../../shared/deal/deal.ts';
import { cancelStep, canCancel } from '../../shared/deal/decide.ts';
import { isPayoutWatched, possibleMove } from '../../shared/deal/payout.ts';
import { sharePaise } from '../../shared/ledger/postings.ts';
import { STATES } from '../../shared/deal/states.ts';
import type { Windows } from '../../shared/windows.ts';
import { records } from '../calls.ts';
import { dealQuery, listingMoved } from '../messages.ts';
import { signalIfRunning } from '../peers.ts';
import { showDeal } from './details.ts';
import type { News } from './news.ts';

export interface Watch {
  news: News;
  windows: Windows;
  /** Markdown that the operator reads under the deal's details, for what no timer or activity shows. */
  background?: string;
}

/** The work or the wait that one state calls for. It returns what it found, which is nothing if news came first. */
export type Task = (deal: Deal, watch: Watch) => Promise<Finding[]>;

/** It changes whenever the payout's workflow has to be told. Null until the deal has its own workflow. */
function payoutErrand(deal: Deal | undefined): string | null {
  if (!deal?.shipment) return null;
  const move = possibleMove(deal);
  return JSON.stringify([move, move && sharePaise(deal), isPayoutWatched(deal)]);
}

/**
 * Reads the deal, does the task of its state, stores what that found, and goes round again, until a state has no task.
 * Nothing is remembered between rounds, so it carries on rightly from a restart, a reset or a person's step.
 * A deal that this workflow has just `struck` needs no first read: whatever has changed it since is still in the news.
 */
export async function follow(
  dealId: string,
  watch: Watch,
  taskFor: (deal: Deal) => Task | undefined,
  struck?: Deal,
): Promise<Deal> {
  const { news } = watch;
  const refunding = new Set<string>();
  let findings: Finding[] = [];
  let last: Deal | undefined;
  setHandler(dealQuery, () => last);

  function advance(): Promise<Deal> {
    news.hasAny = false;
    const summary =
      findings.length > 0 ? `Record ${findings.map((each) => each.event_type).join(', ')}` : 'Read the deal';
    return records(summary).advanceDeal(dealId, last?.seq ?? 0, findings, Date.now());
  }

  for (let deal = struck ?? (await advance()); ; deal = await advance()) {
    const hasListingMoved = !last || STATES[last.status].listing !== STATES[deal.status].listing;
    const hasPayoutMoved = payoutErrand(deal) !== payoutErrand(last);
    last = deal;
    showDeal(deal, news.isCancelledByOperator, watch.background);

    if (deal.listingId !== null && hasListingMoved) await signalIfRunning(deal.listingId, listingMoved);
    for (const { payment_id: paymentId, amount, status } of deal.refunds) {
      if (status !== 'started' || refunding.has(paymentId + amount)) continue;
      refunding.add(paymentId + amount);
      await records(`Start the refund of ${paymentId}`).startRefund(dealId, paymentId);
    }
    if (hasPayoutMoved) await records('Wake the payout').wakePayout(dealId);

    // Only the workflow in charge calls a deal off, so cancelling a chat never refunds a paid order.
    const task = taskFor(deal);
    if (!task) return deal;
    const isCalledOff = news.isCancelledByOperator && canCancel(deal);
    findings = isCalledOff ? [cancelStep(deal, 'operator')] : await task(deal, watch);
  }
}
