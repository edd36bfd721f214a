import type { Finding } from '../../activities/deals/records.ts';
import type { Checkout } from '../../activities/payments/checkout.ts';
import { isOpen, isOverdue, type Deal } from '../../shared/deal/deal.ts';
import type { DealStatus } from '../../shared/deal/states.ts';
import { isoTime } from '../../shared/events.ts';
import { PROVIDER_KEY_REFUSED } from '../../shared/failures.ts';
import { formatPaise } from '../../shared/money.ts';
import { SECOND_MS } from '../../shared/time.ts';
import { attempt, provider, records, type Outcome } from '../calls.ts';
import { count } from '../operator.ts';
import { checkAddress } from './address.ts';
import { follow, type Task, type Watch } from './follow.ts';
import {
  answerFrom,
  awaitNews,
  awaitNextTry,
  awaitPerson,
  expired,
  isLate,
  laneFor,
  tryAgainLater,
} from './waiting.ts';

/** Each try at an address also looks for the payment, which has to be found within a minute. */
const LONGEST_RETRY_GAP_MS = 40 * SECOND_MS;

const TASKS: Partial<Record<DealStatus, Task>> = {
  DEAL_FOUND: awaitAuthorization,
  AUTHORIZED: openCheckout,
  ORDER_CREATED: awaitPayment,
};

/** Takes a struck deal to its payment, in the history of the door that struck it. The `deal` workflow does the rest. */
export async function settle(dealId: string, watch: Watch, struck?: Deal): Promise<DealStatus> {
  let wasUnpaid = false;
  function taskFor({ status }: Deal): Task | undefined {
    wasUnpaid ||= status in TASKS;
    return TASKS[status];
  }
  const deal = await follow(dealId, watch, taskFor, struck);
  if (isOpen(deal)) await records('Hand the deal to its own workflow').wakeDeal(dealId, 'carryOn');
  // A payment may have slipped in since the last look, and a link is still open.
  else if (deal.isAuthorized && !deal.payment)
    await records('Have the deal checked once more').wakeDeal(dealId, 'paymentReported');

  const outcome = deal.payment ? 'PAID' : deal.status;
  if (wasUnpaid) count('outcomes', { outcome });
  return outcome;
}

async function awaitAuthorization(deal: Deal, watch: Watch): Promise<Finding[]> {
  if (deal.newAddressId === null)
    return awaitPerson('Wait for the buyer to authorize', expired('It was not authorized in time.'))(
      deal,
      watch,
    );

  const verdict = await checkAddress(deal, deal.newAddressId);
  if (!verdict)
    return isLate(deal) && !deal.courierStop
      ? [expired('The courier could not be reached to check the address.')]
      : tryAgainLater(deal, watch, 'courier');
  if (verdict[0]?.event_type !== 'ADDRESS_ACCEPTED') return verdict;
  return [
    ...verdict,
    {
      event_type: 'PAYMENT_AUTHORIZED',
      by: 'underbid',
      expires_at: isoTime(Date.now() + watch.windows.paymentMs),
    },
  ];
}

/** The deadline is not the buyer's to miss while the operator mends the keys. */
async function awaitKeys(deal: Deal, watch: Watch): Promise<Finding[]> {
  if (!deal.arePaymentsStopped) return [{ event_type: 'PAYMENTS_STOPPED', by: 'underbid' }];
  return tryAgainLater(deal, watch, 'razorpay');
}

/** A whole window again, though a link lasts only two from when it was made. */
function resumption({ link, since }: Deal, { windows: { paymentMs } }: Watch): Finding {
  const fromMs = Math.min(Date.now(), link ? Date.parse(since) + paymentMs : Infinity);
  return { event_type: 'PAYMENTS_RESUMED', by: 'razorpay', expires_at: isoTime(fromMs + paymentMs) };
}

/** A chat pays by a link, on Razorpay's own page. A test account gets 30 in all, so an order stands in for one that is refused. */
async function createCheckout(deal: Deal, paymentMs: number): Promise<Outcome<Checkout>> {
  const summary = (what: string): string =>
    `Create the Razorpay ${what} for ${formatPaise(deal.amountPaise)}`;
  if (deal.conversationId !== null) {
    const link = await attempt(
      provider(summary('link'), laneFor(deal, 'razorpay')).createPaymentLink(deal.id, paymentMs),
    );
    if (link.ok || !link.isRefusal) return link;
  }
  return attempt(provider(summary('order'), laneFor(deal, 'razorpay')).createOrder(deal.id));
}

/** The buyer gets the whole window from when there is something to pay. */
async function openCheckout(deal: Deal, watch: Watch): Promise<Finding[]> {
  const { paymentMs } = watch.windows;
  const made = await createCheckout(deal, paymentMs);
  if (made.ok) {
    const opened = { ...made.value, by: 'razorpay', expires_at: isoTime(Date.now() + paymentMs) } as const;
    return deal.arePaymentsStopped ? [resumption(deal, watch), opened] : [opened];
  }
  if (made.isRefusal)
    return [{ ...expired(`The payment provider refused it: ${made.reason}`), by: 'razorpay' }];
  if (made.type === PROVIDER_KEY_REFUSED || deal.arePaymentsStopped) return awaitKeys(deal, watch);
  return isLate(deal)
    ? [expired('The payment provider could not be reached in time.')]
    : tryAgainLater(deal, watch, 'razorpay');
}

/** Only Razorpay's word counts, for a payment and for the lack of one: while it is silent, the deadline waits. */
async function awaitPayment(deal: Deal, watch: Watch): Promise<Finding[]> {
  const isLastLook = isLate(deal);
  const lane = isLastLook && deal.reportedPaymentId === null ? 'background' : laneFor(deal, 'razorpay');
  const look = await attempt(provider('Ask Razorpay about payments', lane).readPayments(deal.id));
  if (look.ok) {
    if (deal.arePaymentsStopped) return [resumption(deal, watch)];
    const answer = answerFrom(deal, 'razorpay');
    if (look.value.length > 0) return look.value;
    if (isLastLook) return giveUpOnPayment(deal, watch);
    if (answer) return [answer];
  } else if (look.type === PROVIDER_KEY_REFUSED || deal.arePaymentsStopped) {
    return awaitKeys(deal, watch);
  } else if (isLastLook || deal.reportedPaymentId !== null) {
    return tryAgainLater(deal, watch, 'razorpay');
  }

  if (deal.newAddressId === null) return awaitNews(deal, watch, 'orders', 'Wait for the payment');

  // One try at a corrected address after each look, since the payment must not wait for the courier.
  const verdict = await checkAddress(deal, deal.newAddressId);
  if (verdict) return verdict;
  return deal.silentSince.courier === undefined
    ? tryAgainLater(deal, watch, 'courier')
    : awaitNextTry(deal, watch, 'courier', LONGEST_RETRY_GAP_MS);
}

/** A payment that was reported in time gets one more window in which to show up at Razorpay. */
async function giveUpOnPayment(deal: Deal, watch: Watch): Promise<Finding[]> {
  if (deal.reportedPaymentId === null) return [expired('It was not paid in time.')];
  return isOverdue(deal, Date.now() - watch.windows.paymentMs)
    ? [expired('Razorpay did not confirm the payment in time. If it still goes through, it is refunded.')]
    : tryAgainLater(deal, watch, 'razorpay');
}
