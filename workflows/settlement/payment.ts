import { isoTime } from '../../shared/events.ts';
import { formatPaise } from '../../shared/money.ts';
import { SECOND_MS } from '../../shared/time.ts';
import { attempt, provider } from '../calls.ts';
import { showStatus } from '../operator.ts';
import { nextLookAt, waitUntil } from '../waits.ts';
import { DECLINED, expired, LONGEST_RETRY_GAP_MS, paid, type Deal, type Ending } from './deal.ts';

/** A buyer who pays and closes the tab is found within a minute, and a day of looks fits in one history. */
const LONGEST_LOOK_GAP_MS = 40 * SECOND_MS;

/** Makes the one order or link, through any outage that ends in time, and then waits for it to be paid. */
export async function collectPayment(deal: Deal): Promise<Ending> {
  const { method, windows, heard, record } = deal;
  const deadlineMs = Date.now() + windows.paymentMs;
  await record({ event_type: 'PAYMENT_AUTHORIZED', expires_at: isoTime(deadlineMs) });
  showStatus('AUTHORIZED', `The buyer has authorized. Asking Razorpay for the ${method}.`);

  for (let tries = 0; ; tries++) {
    const opened = await attempt(openCheckout(deal));
    if (opened.ok) return awaitPayment(deal, opened.value);
    if (opened.isRefusal) return expired(`The payment provider refused it: ${opened.reason}`);
    if (tries === 0) await record({ event_type: 'PAYMENT_PROVIDER_DELAYED' });
    const retryAtMs = nextLookAt(tries, LONGEST_RETRY_GAP_MS, deadlineMs);
    if (await waitUntil(() => heard.isDeclined, retryAtMs, 'Wait before asking Razorpay again'))
      return DECLINED;
    if (Date.now() >= deadlineMs) return expired('The payment provider could not be reached in time.');
  }
}

/** Returns the deadline for paying: the buyer gets the whole window, however long the provider took. */
async function openCheckout({ contract, method, windows, record }: Deal): Promise<number> {
  const razorpay = provider(`Create the Razorpay ${method} for ${formatPaise(contract.amountPaise)}`);
  const made = await (method === 'order'
    ? razorpay.createOrder(contract)
    : razorpay.createPaymentLink(contract, windows.paymentMs));
  const deadlineMs = Date.now() + windows.paymentMs;
  const expires_at = isoTime(deadlineMs);
  await record(
    'orderId' in made
      ? { event_type: 'PAYMENT_ORDER_CREATED', order_id: made.orderId, expires_at }
      : { event_type: 'PAYMENT_LINK_CREATED', link_id: made.linkId, link_url: made.url, expires_at },
  );
  showStatus(
    'ORDER_CREATED',
    `The buyer has until ${expires_at} to pay ${formatPaise(contract.amountPaise)}.`,
  );
  return deadlineMs;
}

/** Only the provider's word counts. A verify call or a webhook just brings the next look forward. */
async function awaitPayment({ contract, heard, record }: Deal, deadlineMs: number): Promise<Ending> {
  let lastFailedId = '';
  for (let looks = 0; ; looks++) {
    const isPrompted = (): boolean => heard.isDeclined || heard.isPaymentReported;
    await waitUntil(isPrompted, nextLookAt(looks, LONGEST_LOOK_GAP_MS, deadlineMs), 'Wait for the payment');
    if (heard.isDeclined) return DECLINED;

    heard.isPaymentReported = false;
    const isLastLook = Date.now() >= deadlineMs;
    const razorpay = isLastLook
      ? provider('Ask Razorpay once more', 5)
      : provider('Ask Razorpay about payments', 2);
    const look = await attempt(razorpay.collectPayments(contract.id));
    if (look.ok && look.value.appliedPaymentId !== null) return paid(look.value.appliedPaymentId);

    const failure = look.ok ? look.value.lastFailure : null;
    if (failure && failure.paymentId !== lastFailedId) {
      lastFailedId = failure.paymentId;
      await record(
        { event_type: 'PAYMENT_FAILED', payment_id: lastFailedId, reason: failure.reason },
        lastFailedId,
      );
    }
    if (!isLastLook) continue;
    return expired(
      look.ok ? 'It was not paid in time.' : 'The payment provider could not confirm a payment in time.',
    );
  }
}
