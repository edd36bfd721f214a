import { setHandler } from '@temporalio/workflow';
import { isoTime, keyed } from '../shared/events.ts';
import { formatPaise, toRupees } from '../shared/money.ts';
import type { Contract } from '../shared/settlement/contract.ts';
import type { PaymentWindows, SettlementEventBody, SettlementStep } from '../shared/settlement/settlement.ts';
import { escapeMarkdown } from '../shared/temporal.ts';
import { SECOND_MS } from '../shared/time.ts';
import { attempt, decision, provider, records } from './calls.ts';
import { onCancel } from './cancellation.ts';
import type { Journal } from './journal.ts';
import { authorizePayment, declineDeal, paymentReported, type Authorization } from './messages.ts';
import { showOutcome, showStatus } from './operator.ts';
import { nextLookAt, waitUntil } from './waits.ts';

/** A buyer who pays and closes the tab is found within a minute, and a day of looks fits in one history. */
const LONGEST_LOOK_GAP_MS = 40 * SECOND_MS;
const LONGEST_RETRY_GAP_MS = 120 * SECOND_MS;
/** About a day. The window to authorize can be longer than a history could hold tries for. */
const MAX_ADDRESS_TRIES = 700;

export interface SettleInput {
  contract: Contract;
  /** An order opens Checkout in our page; a link is paid on Razorpay's own. */
  method: 'order' | 'link';
  windows: PaymentWindows;
}

interface Deal extends SettleInput {
  heard: { authorizations: Authorization[]; isDeclined: boolean; isPaymentReported: boolean };
  record: (step: SettlementStep, occasion?: string) => Promise<void>;
}

type Ending = Extract<SettlementStep, { event_type: 'PAYMENT_VERIFIED' | 'DEAL_DECLINED' | 'DEAL_EXPIRED' }>;

const DECLINED: Ending = { event_type: 'DEAL_DECLINED' };
const expired = (cause: string): Ending => ({ event_type: 'DEAL_EXPIRED', cause });
const paid = (paymentId: string): Ending => ({ event_type: 'PAYMENT_VERIFIED', payment_id: paymentId });

/** Takes an agreed price to PAID, DECLINED or EXPIRED, and says whether it was paid. Both doors call this. */
export async function settle(
  input: SettleInput,
  journal: Pick<Journal<SettlementEventBody>, 'record'>,
): Promise<boolean> {
  const dealId = input.contract.id;
  const heard: Deal['heard'] = { authorizations: [], isDeclined: false, isPaymentReported: false };
  setHandler(authorizePayment, (said) => {
    if (said.dealId === dealId) heard.authorizations.push(said);
  });
  setHandler(declineDeal, (said) => void (heard.isDeclined ||= said.dealId === dealId));
  onCancel(() => (heard.isDeclined = true));
  setHandler(paymentReported, () => void (heard.isPaymentReported = true));
  const deal: Deal = {
    ...input,
    heard,
    record: (step, occasion = '') => journal.record({ ...step, deal_id: dealId }, dealId + occasion),
  };

  const ending = await awaitAuthorization(deal);
  if (ending) return conclude(deal, ending);
  if (await conclude(deal, await collectPayment(deal))) return true;
  // A payment may have slipped in since the last look, and a link is still open.
  await records('Have the deal checked once more').startReconcilingDeal(dealId);
  return false;
}

/** Null once the buyer has authorized. */
async function awaitAuthorization(deal: Deal): Promise<Ending | null> {
  const { contract, method, windows, heard, record } = deal;
  const deadlineMs = Date.now() + windows.authorizeMs;
  const expiresAt = isoTime(deadlineMs);
  await record({ event_type: 'DEAL_FOUND', amount: toRupees(contract.amountPaise), expires_at: expiresAt });
  showStatus(
    'DEAL_FOUND',
    `The buyer has until ${expiresAt} to authorize ${formatPaise(contract.amountPaise)}.`,
  );

  const hasSpoken = (): boolean => heard.isDeclined || heard.authorizations.length > 0;
  while (await waitUntil(hasSpoken, deadlineMs, 'Wait for the buyer to authorize')) {
    const said = heard.authorizations.shift();
    if (heard.isDeclined || !said) return DECLINED;
    if (said.requestedAtMs > deadlineMs) continue;
    const verdict = said.addressId === null ? 'served' : await checkAddress(deal, said.addressId, deadlineMs);
    if (verdict === 'served') return null;
    if (verdict === 'unknown' && !hasSpoken())
      return expired('The courier could not be reached to check the address.');
  }
  return expired(
    method === 'link' ? 'No delivery address was given in time.' : 'It was not authorized in time.',
  );
}

/** Nobody pays for a parcel that cannot reach them. It keeps asking until the deadline, or the buyer's next word. */
async function checkAddress(
  { contract, heard, record }: Deal,
  addressId: string,
  deadlineMs: number,
): Promise<'served' | 'unserved' | 'unknown'> {
  const note = (problem: string, occasion: string): Promise<void> =>
    record({ event_type: 'ADDRESS_NOTED', problem }, addressId + occasion);
  for (let tries = 0; ; tries++) {
    const served = await attempt(
      provider('Ask Shiprocket whether it serves the address').checkAddress(addressId, contract.streamId),
    );
    if (served.ok && served.value) return 'served';
    if (served.ok) {
      await note('No courier serves that PIN code. Try another address.', 'unserved');
      return 'unserved';
    }
    if (tries === 0)
      await note(
        'The courier has not confirmed your address yet. We keep asking, so you need do nothing.',
        'unknown',
      );
    const hasSpoken = (): boolean => heard.isDeclined || heard.authorizations.length > 0;
    await waitUntil(
      hasSpoken,
      nextLookAt(tries, LONGEST_RETRY_GAP_MS, deadlineMs),
      'Wait before asking Shiprocket again',
    );
    if (hasSpoken() || Date.now() >= deadlineMs || tries >= MAX_ADDRESS_TRIES) return 'unknown';
  }
}

async function collectPayment(deal: Deal): Promise<Ending> {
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

/** Postgres has the last word: a payment applied a moment before the deal closed still pays for it. */
async function conclude({ contract, record }: Deal, proposed: Ending): Promise<boolean> {
  const event = keyed({ ...proposed, deal_id: contract.id }, contract.id, Date.now());
  const account = await (proposed.event_type === 'PAYMENT_VERIFIED'
    ? records('Look for surplus payments').readDealAccount(contract.id)
    : decision('Close the deal to payments').closeDeal(contract, event));

  if (account.appliedPaymentId !== null) {
    await record(paid(account.appliedPaymentId));
    showOutcome('PAID', `Paid ${formatPaise(contract.amountPaise)} with ${account.appliedPaymentId}.`);
    if (account.owed.length > 0) await records('Start the refunds').startRefunds(account.owed);
    return true;
  }

  await record(proposed);
  if (proposed.event_type === 'DEAL_EXPIRED') showOutcome('EXPIRED', escapeMarkdown(proposed.cause));
  else showOutcome('DECLINED', 'The buyer declined.');
  return false;
}
