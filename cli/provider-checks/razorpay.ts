import { randomUUID } from 'node:crypto';
import { ApplicationFailure } from '@temporalio/common';
import { SHORTEST_LINK_MS } from '../../activities/payments/checkout.ts';
import type { Payment, RazorpayClient } from '../../activities/payments/razorpay.ts';
import { PROVIDER_REFUSED } from '../../shared/failures.ts';
import { formatPaise, MIN_PRICE_PAISE, type Paise } from '../../shared/money.ts';
import { DAY_MS, SECOND_MS } from '../../shared/time.ts';
import { answered, insist, untried, type Assumption } from './assumptions.ts';

const LOOK_BACK_DAYS = 30;

interface Options {
  maxPaymentPaise: Paise;
  publicUrl: string;
  maySpendLink: boolean;
}

const secondsFromNow = (ms: number): number => Math.ceil((Date.now() + ms) / SECOND_MS);
const isRefusal = (error: unknown): boolean =>
  error instanceof ApplicationFailure && error.type === PROVIDER_REFUSED;

/** Says what a refusal means for the operator. An outage is reported as it is. */
function advising(advice: string): (error: Error) => never {
  return (error) => {
    throw isRefusal(error) ? new Error(`${advice} Razorpay said: ${error.message}`) : error;
  };
}

/** These leave two unpaid orders behind, which cost nothing. */
export function razorpayAssumptions(
  razorpay: RazorpayClient,
  { maxPaymentPaise, publicUrl, maySpendLink }: Options,
): Assumption[] {
  const [from, to] = [secondsFromNow(-LOOK_BACK_DAYS * DAY_MS), secondsFromNow(0)];
  let recent: Payment[] = [];
  return [
    {
      claim: 'the keys are accepted, and payments are listed by date',
      isNeededForTheRest: true,
      async test() {
        recent = await razorpay.pageOfPayments(from, to, 0);
        insist(
          recent.every(({ created_at }) => created_at >= from && created_at <= to),
          'the dates were ignored',
        );
      },
    },
    {
      claim: 'a new order is found by its receipt at once, with no payments',
      async test() {
        const receipt = randomUUID();
        const { id } = await razorpay.createOrder(receipt, MIN_PRICE_PAISE);
        insist(
          (await razorpay.findOrder(receipt))?.id === id,
          'it is not listed yet, so a lost reply can leave a spare order',
        );
        insist((await razorpay.paymentsOfOrder(id)).length === 0, "another order's payments were listed");
      },
    },
    {
      claim: `an order can be as large as MAX_PAYMENT, ${formatPaise(maxPaymentPaise)}`,
      async test() {
        await razorpay
          .createOrder(randomUUID(), maxPaymentPaise)
          .catch(advising('Lower it, or have Razorpay raise the cap.'));
      },
    },
    {
      claim: 'an unknown id is a refusal, and not an outage',
      async test() {
        const isRefused = await razorpay.fetchPayment('pay_00000000000000').then(() => false, isRefusal);
        insist(isRefused, 'it was not refused');
      },
    },
    {
      claim: 'refunds are listed by date',
      async test() {
        const refunds = await razorpay.pageOfRefunds(from, to, 0);
        insist(
          refunds.every(({ created_at }) => created_at >= from && created_at <= to),
          'the dates were ignored',
        );
      },
    },
    answered('chargebacks are listed', () => razorpay.pageOfDisputes(0)),
    answered('Route is enabled, so that sellers can be paid', () =>
      razorpay.route.pageOfTransfers(from, to, 0).catch(advising('Ask Razorpay to enable it.')),
    ),
    {
      claim: "the site bears Razorpay's fee, as Route requires",
      async test() {
        const [latest] = recent.filter(({ fee }) => fee > 0).toSorted((a, b) => b.created_at - a.created_at);
        if (!latest) return `no payment in the last ${LOOK_BACK_DAYS} days shows who bears it`;
        const isAdded =
          (await razorpay.withSurcharge(latest.id, latest.amount - latest.fee)) === latest.amount;
        return insist(
          !isAdded,
          `the customer paid it on ${latest.id}. Change the fee bearer in the dashboard`,
        );
      },
    },
    answered('payment links are looked up by reference', () => razorpay.findLink(randomUUID())),
    {
      claim: 'a payment link can be made, found and cancelled',
      async test() {
        if (!maySpendLink) return "it spends one of a test account's 30 links: pass --spend-link";
        const reference = randomUUID();
        const expireBySeconds = secondsFromNow(SHORTEST_LINK_MS);
        const { id } = await razorpay
          .createLink({ reference, amountPaise: MIN_PRICE_PAISE, callbackUrl: publicUrl, expireBySeconds })
          .catch(advising('Chats will be paid by Checkout instead.'));
        const { status } = await razorpay.cancelLink(id);
        insist(status === 'cancelled', `it is ${status} after its cancellation`);
        return insist((await razorpay.findLink(reference))?.id === id, 'it was not found by its reference');
      },
    },
    untried(
      'a repeated refund pays once, and a transfer can be held, released and reversed',
      "it would move a payment's money",
    ),
  ];
}
