import { condition, continueAsNew, workflowInfo } from '@temporalio/workflow';
import type { Finding } from '../../activities/deals/records.ts';
import { isOpen, type Deal } from '../../shared/deal/deal.ts';
import { canCancel } from '../../shared/deal/decide.ts';
import type { DealStatus } from '../../shared/deal/states.ts';
import type { DealInput } from '../../shared/runs.ts';
import { HOUR_MS } from '../../shared/time.ts';
import { attempt, courier, provider, providerFor } from '../calls.ts';
import { windingDownOnCancel } from '../cancellation.ts';
import { count } from '../operator.ts';
import { follow, type Task, type Watch } from './follow.ts';
import { awaitSlot, bookPickup, openShipment, trackParcel } from './fulfilment.ts';
import {
  awaitBuyersAnswer,
  awaitConfirmation,
  awaitRuling,
  awaitSellersAnswer,
  bookReturn,
  trackReturn,
} from './problem.ts';
import { listenForNews } from './news.ts';
import { awaitPerson, expired } from './waiting.ts';

const TASKS: Partial<Record<DealStatus, Task>> = {
  HANDOVER_REQUESTED: awaitPerson(
    'Wait for the seller to confirm the hand-over',
    expired('The seller did not confirm it in time.'),
  ),
  HANDOVER_CONFIRMED: awaitPerson('Wait for the hand-over', expired('The item was not handed over in time.')),
  PAID: openShipment,
  AWAITING_SLOT: awaitSlot,
  BOOKING: bookPickup,
  BOOKED: trackParcel,
  OUT_FOR_PICKUP: trackParcel,
  PICKED_UP: trackParcel,
  IN_TRANSIT: trackParcel,
  OUT_FOR_DELIVERY: trackParcel,
  DELIVERY_FAILED: trackParcel,
  RETURNING: trackParcel,
  DELIVERED: awaitConfirmation,
  PROBLEM_REPORTED: awaitSellersAnswer,
  PART_REFUND_OFFERED: awaitBuyersAnswer,
  RETURN_BOOKING: bookReturn,
  RETURN_BOOKED: trackReturn,
  RETURN_IN_TRANSIT: trackReturn,
  CONTESTED: awaitRuling,
};

/**
 * A deal from where its door leaves off: the hand-over or the parcel, and any problem with the goods.
 * A payment that turns up after the end starts another run.
 */
export function deal(input: DealInput): Promise<DealStatus> {
  return windingDownOnCancel(() => seeToEnd(input));
}

async function seeToEnd(input: DealInput): Promise<DealStatus> {
  const news = listenForNews();
  let wasOpen = false;
  let tidying: Promise<unknown> | undefined;

  // A new run would not know of the operator's request.
  const needsNewRun = (latest: Deal): boolean =>
    workflowInfo().continueAsNewSuggested && !(news.isCancelledByOperator && canCancel(latest));

  function taskFor(latest: Deal): Task | undefined {
    wasOpen ||= isOpen(latest);
    if (news.isPaymentReported) return lookForStrayPayments;
    return isOpen(latest) && !needsNewRun(latest) ? TASKS[latest.status] : undefined;
  }

  for (;;) {
    const latest = await follow(input.dealId, { news, windows: input.windows }, taskFor);
    if (isOpen(latest) && needsNewRun(latest)) return continueAsNew<typeof deal>(input);
    tidying ??= tidyUp(latest);
    await Promise.race([tidying, condition(() => news.hasAny)]);
    if (news.hasAny) continue;
    if (wasOpen) count('outcomes', { outcome: latest.status });
    return latest.status;
  }
}

/** If Razorpay does not answer, reconciliation reports the payment again. */
async function lookForStrayPayments(deal: Deal, { news }: Watch): Promise<Finding[]> {
  news.isPaymentReported = false;
  // An open deal's next step waits behind this look. Orders that expire get one each, and may do so by the thousand.
  const lane = isOpen(deal) ? 'foreground' : 'background';
  const look = await attempt(provider('Ask Razorpay about payments', lane, 5).readPayments(deal.id));
  return look.ok ? look.value : [];
}

/** Neither failure is a danger: a payment on the link is refunded like any late one, and the courier finds no parcel. */
async function tidyUp({ id, conversationId, isAuthorized, payment, problem }: Deal): Promise<void> {
  if (conversationId !== null && isAuthorized && !payment)
    await attempt(providerFor('Cancel the payment link', HOUR_MS).cancelPaymentLink(id));
  if (problem?.isReturnAsked)
    await attempt(courier('Cancel the return pickup', 'background').cancelReturn(id));
}
