import { afterAll, beforeAll, beforeEach, expect, inject, test } from 'vitest';
import { orders, payments } from '../../sandbox/razorpay/entities.ts';
import { BACKGROUND_QUEUE } from '../../shared/temporal.ts';
import { MINUTE_MS } from '../../shared/time.ts';
import { Person } from '../support/client.ts';
import { countEvents, ordersFor, refundsOf, setFaults } from '../support/sandbox.ts';
import { startTimeSkippingSite } from '../support/time-skipping.ts';

let site, buyer;
beforeAll(async () => {
  site = await startTimeSkippingSite();
  buyer = await Person.guest(site.url);
});
afterAll(() => site.stop());

// No webhooks here: whatever these tests see, the workflows found out by asking.
const faults = (switches = {}) => setFaults(site, { dropped_webhook: 1, ...switches });
beforeEach(() => faults());

const passOneLook = () => site.pass(Math.min(MINUTE_MS, site.windows.paymentMs / 3));

const passPaymentDeadline = (path, waiting) =>
  site.passDeadline(site.windows.paymentMs, () => buyer.read(path), waiting);

const reconcile = async () => (await site.reconcile()).unsettled;

async function declinedDeal() {
  const deal = await buyer.authorizeDeal();
  await buyer.post(`${deal.path}/decline`);
  await site.temporal.workflow.getHandle(deal.id).result();
  await site.temporal.workflow.getHandle(`deal-${deal.id}`).result();
  return deal;
}

test('a buyer who pays and closes the tab is PAID within a minute, however long they took', async () => {
  const { id, path, orderId } = await buyer.authorizeDeal();
  await site.pass(site.windows.paymentMs / 3);
  await buyer.pay(orderId);
  await passOneLook();

  await buyer.until(path, { status: 'PAID' });
  expect(await countEvents(site, id, 'PAYMENT_VERIFIED')).toBe(1);
});

test('an order that waits adds nothing to its history, and its poller ends with it', async () => {
  const { id, path, orderId } = await buyer.authorizeDeal();
  const handle = site.temporal.workflow.getHandle(id);
  await buyer.pay(orderId, 'failed');
  await passOneLook();
  const { historyLength } = await handle.describe();
  await site.pass(site.windows.paymentMs / 6);
  expect((await handle.describe()).historyLength).toBe(historyLength);

  await buyer.post(`${path}/decline`);
  await passOneLook();
  expect(await site.ending('poller-orders', 'poll-orders')).toBeUndefined();
});

test.runIf(inject('timeSkippingServer'))(
  'a list of payments that keeps failing alerts the operator, and the payment is found once it works',
  async () => {
    const { path, orderId } = await buyer.authorizeDeal();
    await passOneLook();
    await faults({ only: 'GET /v1/payments?', server_error: 1 });
    await buyer.pay(orderId);
    await site.pass(12 * MINUTE_MS);
    expect(await statusOf('poll-orders')).toEqual(['NEEDS_OPERATOR']);

    await faults();
    await passOneLook();
    await buyer.until(path, { status: 'PAID' });
  },
);

test('an order whose own look fails leaves the asking to the poller, which finds the payment afterwards', async () => {
  await faults({ only: '/payments', server_error: 1 });
  const { id, path, orderId } = await buyer.authorizeDeal();
  const handle = site.temporal.workflow.getHandle(id);
  await passOneLook();
  const { historyLength } = await handle.describe();
  await site.pass(site.windows.paymentMs / 6);
  expect((await handle.describe()).historyLength).toBe(historyLength);

  await faults();
  await buyer.pay(orderId);
  await passOneLook();
  await buyer.until(path, { status: 'PAID' });
});

test('an order that expires asks Razorpay nothing more on the queue that people wait for', async () => {
  const { id, path } = await buyer.authorizeDeal();
  await passPaymentDeadline(path, { status: 'ORDER_CREATED' });
  const queuesOf = async (workflowId) => {
    const handle = site.temporal.workflow.getHandle(workflowId);
    await handle.result();
    const { events } = await handle.fetchHistory();
    return events.flatMap((event) => event.activityTaskScheduledEventAttributes?.taskQueue.name ?? []);
  };
  expect((await queuesOf(id)).at(-1)).toBe(BACKGROUND_QUEUE);
  expect(await queuesOf(`deal-${id}`)).toEqual([BACKGROUND_QUEUE]);
});

test('a poller that is terminated is started again by reconciliation', async () => {
  const { path, orderId } = await buyer.authorizeDeal();
  await site.pass(1_000);
  await site.temporal.workflow.getHandle('poll-orders').terminate();
  await expect.poll(async () => (await site.reconcile()).restarted).toEqual(['poll-orders']);
  await buyer.pay(orderId);
  await passOneLook();
  await buyer.until(path, { status: 'PAID' });
});

test('a payment made just before the deadline is found by the last look', async () => {
  const { id, orderId } = await buyer.authorizeDeal();
  await site.pass(site.windows.paymentMs - 8_000);
  await buyer.pay(orderId);
  await site.pass(8_000);
  expect(await site.temporal.workflow.getHandle(id).result()).toBe('PAID');
});

test('an authorized payment is captured', async () => {
  const { path, orderId } = await buyer.authorizeDeal();
  const proof = await buyer.pay(orderId, 'authorized');
  expect((await buyer.post(`${path}/payment/verify`, proof)).body).toEqual({ status: 'PAID' });
  expect(await payments.find(site.db, proof.razorpay_payment_id)).toMatchObject({ status: 'captured' });
});

test('a failed attempt pays for nothing, though its signature is good, and can be retried', async () => {
  const { id, path, orderId } = await buyer.authorizeDeal();
  const failed = await buyer.post(`${path}/payment/verify`, await buyer.pay(orderId, 'failed'));
  expect(failed).toMatchObject({ status: 202, body: { status: 'ORDER_CREATED' } });
  expect((await buyer.get(path)).body.settlement.last_failure.reason).toContain('declined');

  await buyer.post(`${path}/payment/verify`, await buyer.pay(orderId));
  expect(await site.ending('negotiation-paid-at-second-attempt', id)).toBe('PAID');
});

test.each(['new_order', 'refuse', 'first_order'])(
  'a lost reply makes no second order when a repeated receipt gives %s',
  async (repeated_receipt) => {
    await faults({ only: 'POST /v1/orders', lost_reply: 1, repeated_receipt });
    const { id, path, orderId } = await buyer.authorizeDeal();
    expect((await ordersFor(site, id)).map((order) => order.id)).toEqual([orderId]);
    await buyer.post(`${path}/decline`);
  },
);

test('while the provider is down the buyer sees that we are trying, and the order follows when it is back', async () => {
  await faults({ server_error: 1 });
  const { path } = await buyer.findDeal();
  expect((await buyer.post(`${path}/payment/order`)).status).toBe(202);
  await buyer.until(path, { status: 'AUTHORIZED', settlement: { is_provider_delayed: true } });

  await faults();
  await passOneLook();
  await buyer.until(path, { status: 'ORDER_CREATED', settlement: { is_provider_delayed: false } });
  await buyer.post(`${path}/decline`);
});

test('an outage that outlasts the window ends the deal with its cause', async () => {
  await faults({ rate_limited: 1 });
  const { id, path } = await buyer.findDeal();
  await buyer.post(`${path}/payment/order`);
  await passPaymentDeadline(path, { status: 'AUTHORIZED' });
  await site.pass(5_000);

  expect(await site.ending('negotiation-provider-down', id)).toBe('EXPIRED');
  expect((await buyer.get(path)).body.settlement.end_cause).toContain('could not be reached');
});

test('a refusal ends the deal at once with its cause', async () => {
  await faults({ refuse_orders: true });
  const { id, path } = await buyer.findDeal();
  const reply = await buyer.post(`${path}/payment/order`);

  expect(reply).toMatchObject({ status: 409, body: { detail: expect.stringContaining('exceeds maximum') } });
  expect(await site.ending('negotiation-provider-refused', id)).toBe('EXPIRED');
});

const statusOf = async (id) =>
  (await site.temporal.workflow.getHandle(id).describe()).searchAttributes.UnderbidStatus;

test.each([
  [400, 'AUTHORIZED', () => buyer.findDeal()],
  [401, 'ORDER_CREATED', () => buyer.authorizeDeal()],
])(
  'a wrong key, as a %i, stops a deal that is %s until it is mended, and costs the buyer no time',
  async (wrong_key, status, open) => {
    const { id, path } = await open();
    await faults({ wrong_key });
    await buyer.post(`${path}/payment/order`);
    await passOneLook();
    const stopped = {
      status,
      deal: { label: 'Payments are stopped', next_step: { actor: 'underbid', due_at: null } },
    };
    await buyer.until(path, stopped);
    await site.pass(site.windows.paymentMs + 5_000);
    await buyer.until(path, stopped);
    expect(await statusOf(id)).toEqual(['NEEDS_OPERATOR']);

    await faults();
    await site.pass(site.windows.paymentMs / 2);
    const { settlement } = await buyer.until(path, { deal: { next_step: { action: 'pay' } } });
    await buyer.post(`${path}/payment/verify`, await buyer.pay(settlement.order_id));
    expect(await site.temporal.workflow.getHandle(id).result()).toBe('PAID');
    expect(await countEvents(site, id, 'PAYMENTS_STOPPED')).toBe(1);
  },
);

test.each([{ wrong_key: 400, only: '/refund' }, { refunds: 'low_balance' }])(
  'a refund waits out %o, and is not given up',
  async (fault) => {
    const { id, path, orderId } = await declinedDeal();
    await faults(fault);
    await buyer.post(`${path}/payment/verify`, await buyer.pay(orderId));
    await buyer.until(path, { settlement: { refunds: [{ status: 'started' }] } });
    await site.pass(5_000);
    await faults();
    await passOneLook();
    await buyer.until(path, { status: 'REFUNDED' });
    expect(await countEvents(site, id, 'REFUND_FAILED')).toBe(0);
  },
);

test('a payment with the fee added on top pays for the deal, in whichever order payments are listed', async () => {
  await faults({ fee_bearer: 'customer', lists: 'oldest_first' });
  const { path, orderId } = await buyer.authorizeDeal();
  await buyer.pay(orderId, 'failed');
  const proof = await buyer.pay(orderId, 'authorized');
  expect((await buyer.post(`${path}/payment/verify`, proof)).body).toEqual({ status: 'PAID' });
});

test('a whole refund gives back the fee that the buyer paid on top', async () => {
  const { path, orderId } = await declinedDeal();
  await faults({ fee_bearer: 'customer' });
  const proof = await buyer.pay(orderId);
  await buyer.post(`${path}/payment/verify`, proof);
  await buyer.until(path, { status: 'REFUNDED', settlement: { refunds: [{ reason: 'late' }] } });
  const { amount, amount_refunded } = await payments.find(site.db, proof.razorpay_payment_id);
  expect(amount).toBeGreaterThan((await orders.find(site.db, orderId)).amount);
  expect(amount_refunded).toBe(amount);
});

test('a simulated deal over the cap cannot be authorized, and says why', async () => {
  const { id, path } = await buyer.findDeal({ reference_price: '9 lakh', budget: '9 lakh' });
  const reply = await buyer.post(`${path}/payment/order`);
  expect(reply).toMatchObject({ status: 409, body: { detail: expect.stringContaining('over ₹5,00,000') } });
  expect(await ordersFor(site, id)).toEqual([]);
  await buyer.post(`${path}/decline`);
});

test('a payment after expiry is refunded exactly once, though every reply to a refund is lost', async () => {
  const { id, path, orderId } = await buyer.authorizeDeal();
  const { razorpay_payment_id: paymentId } = await buyer.pay(orderId, 'failed');
  await passPaymentDeadline(path, { status: 'ORDER_CREATED' });
  await buyer.until(path, { status: 'EXPIRED' });

  await faults({ only: `POST /v1/payments/${paymentId}/refund`, lost_reply: 1 });
  await buyer.post(`/sandbox/razorpay/payments/${paymentId}/succeed`);
  await Promise.all([reconcile(), reconcile()]);

  const view = await buyer.until(path, { status: 'REFUNDED' });
  expect(await site.ending('refund', `refund-${paymentId}`)).toBe('REFUNDED');
  expect(await site.ending('deal-paid-late', `deal-${id}`)).toBe('EXPIRED');
  expect(await refundsOf(site, paymentId)).toMatchObject([
    { amount: Math.round(Number(view.final_price) * 100) },
  ]);
  expect(await reconcile()).not.toContain(id);
});

test('a verify call after a decline is refused, and its payment goes back', async () => {
  const { path, orderId } = await declinedDeal();
  expect((await buyer.post(`${path}/payment/verify`, await buyer.pay(orderId))).status).toBe(409);
  await buyer.until(path, {
    status: 'REFUNDED',
    settlement: { refunds: [{ reason: 'late', status: 'completed' }] },
  });
});

test('a surplus payment is refunded and the deal stays PAID', async () => {
  const { path, orderId } = await buyer.authorizeDeal();
  const { razorpay_payment_id: surplusId } = await buyer.pay(orderId, 'failed');
  const proof = await buyer.pay(orderId);
  await buyer.post(`${path}/payment/verify`, proof);
  await buyer.post(`/sandbox/razorpay/payments/${surplusId}/succeed`, { auto_refund: false });
  await reconcile();

  const refunds = [{ payment_id: surplusId, reason: 'surplus', status: 'completed' }];
  expect((await buyer.until(path, { settlement: { refunds } })).status).toBe('PAID');
  expect(await refundsOf(site, proof.razorpay_payment_id)).toEqual([]);
});

test.each([{ amount: 100 }, { currency: 'USD' }])(
  'a payment with %o pays for nothing and is given back',
  async (wrong) => {
    const { path, orderId } = await buyer.authorizeDeal();
    await orders.save(site.db, { ...(await orders.find(site.db, orderId)), ...wrong });
    await buyer.pay(orderId);
    await passOneLook();
    expect((await buyer.get(path)).body.status).toBe('ORDER_CREATED');

    await buyer.post(`${path}/decline`);
    await buyer.until(path, {
      settlement: { payment_id: null, refunds: [{ reason: 'mismatch', status: 'completed' }] },
    });
  },
);

test('a pending refund is not called done until the provider has paid it out', async () => {
  const { path, orderId } = await declinedDeal();
  await faults({ refunds: 'pending' });
  const proof = await buyer.pay(orderId);
  await buyer.post(`${path}/payment/verify`, proof);
  await expect.poll(() => refundsOf(site, proof.razorpay_payment_id)).toHaveLength(1);
  await passOneLook();
  expect((await buyer.get(path)).body).toMatchObject({
    status: 'DECLINED',
    settlement: { refunds: [{ status: 'started' }] },
  });

  const [refund] = await refundsOf(site, proof.razorpay_payment_id);
  await buyer.post(`/sandbox/razorpay/refunds/${refund.id}/process`);
  await passOneLook();
  await buyer.until(path, { status: 'REFUNDED' });
});

test.each(['refused', 'failed'])(
  'a refund that is %s fails its workflow, and is tried again later',
  async (outcome) => {
    const { path, orderId } = await declinedDeal();
    await faults({ refunds: outcome });
    const proof = await buyer.pay(orderId);
    await buyer.post(`${path}/payment/verify`, proof);
    await buyer.until(path, { status: 'DECLINED', settlement: { refunds: [{ status: 'failed' }] } });
    const failure = await site.ending(`refund-${outcome}`, `refund-${proof.razorpay_payment_id}`);
    expect(failure.cause.message).toContain(proof.razorpay_payment_id);

    await faults();
    const workflowId = `refund-${proof.razorpay_payment_id}`;
    expect((await site.reconcile()).restarted).not.toContain(workflowId);
    expect((await site.reconcile(0)).restarted).toContain(workflowId);
    await buyer.until(path, { status: 'REFUNDED' });
    expect(
      (await refundsOf(site, proof.razorpay_payment_id)).filter((refund) => refund.status === 'processed'),
    ).toHaveLength(1);
  },
);

test("reconciliation reads every page, and leaves other shops' payments alone", async () => {
  const { id, path, orderId } = await declinedDeal();
  const ours = await payments.find(site.db, (await buyer.pay(orderId)).razorpay_payment_id);
  for (let index = 0; index < 230; index++) {
    await payments.save(site.db, { ...ours, id: `pay_other${index}`, order_id: `order_other${index}` });
  }

  expect(await reconcile()).toEqual([id]);
  await buyer.until(path, { status: 'REFUNDED' });
  expect(await refundsOf(site, 'pay_other0')).toEqual([]);
});

test('reconciling a deal that is still open has it paid, not refunded', async () => {
  const { path, orderId } = await buyer.authorizeDeal();
  const { razorpay_payment_id: paymentId } = await buyer.pay(orderId, 'failed');
  await buyer.post(`/sandbox/razorpay/payments/${paymentId}/succeed`);
  await reconcile();
  await buyer.until(path, { status: 'PAID' });
  expect(await refundsOf(site, paymentId)).toEqual([]);
});
