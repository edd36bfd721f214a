// A deadline alone never moves money that a provider's answer should decide, and both parties see who is being waited for.
import { createHmac } from 'node:crypto';
import { afterAll, beforeAll, beforeEach, describe, expect, inject, test } from 'vitest';
import { courierLogins } from '../../db/schema/courier.ts';
import { sharedSecret } from '../../db/secrets.ts';
import { FAILED_LOGINS, failedLogins } from '../../sandbox/courier/login.ts';
import { inboxOf, shopDeal } from '../support/deals.ts';
import { refundsOf, setFaults } from '../support/sandbox.ts';
import { advance, bookPickup, HOME, requestPickup, WORKSHOP } from '../support/selling.ts';
import { startTimeSkippingSite } from '../support/time-skipping.ts';

let site, deal;
const faults = (switches = {}) =>
  setFaults(site, { dropped_webhook: 1, parcels_stand_still: true, ...switches });
const courierDown = () => faults({ only: '/v1/external', server_error: 1 });
const razorpayDown = () => faults({ only: ' /v1/orders', server_error: 1 });

beforeAll(async () => {
  site = await startTimeSkippingSite({ LOG_LEVEL: 'silent' });
});
beforeEach(async () => {
  await faults();
  deal = await shopDeal(site);
});
afterAll(() => site.stop());

const passOneLook = () => site.pass(site.windows.trackEveryMs);
const waitsFor = (actor) => ({ next_step: { actor, action: 'wait', due_at: null } });

const readDeal = () => deal.buyer.read(deal.path);
const shownStatus = async (workflowId) =>
  (await site.temporal.workflow.getHandle(workflowId).describe()).searchAttributes.UnderbidStatus;
const expectOperatorAlerted = (workflowId) =>
  expect.poll(() => shownStatus(workflowId)).toEqual(['NEEDS_OPERATOR']);

/** The operator is alerted at the deadline, once the provider has been tried a last time, and not before. */
async function passDeadlineInSilence(leftMs, workflowId, status) {
  await site.passDeadline(leftMs, () => shownStatus(workflowId), [status]);
  await site.pass(5_000);
  await expectOperatorAlerted(workflowId);
}

async function finish(person = deal.buyer) {
  await faults();
  await person.post(`${deal.path}/cancel`);
}

test('while Razorpay cannot make the order, nobody is told that the buyer must pay by some time', async () => {
  await razorpayDown();
  await deal.buyer.post(`${deal.door}/payment/order`, { address: HOME });
  await site.pass(3_000);
  await deal.bothSee({ status: 'AUTHORIZED', ...waitsFor('razorpay') });
  expect((await inboxOf(deal.buyer)).to_do).toEqual([]);

  await faults();
  await site.pass(site.windows.paymentMs / 3);
  await deal.bothSee({ next_step: { actor: 'buyer', action: 'pay' } });
  expect((await inboxOf(deal.buyer)).to_do).toMatchObject([{ is_seen: false }]);
  await finish();
});

test('a payment reported in time waits for Razorpay past the deadline, offers no second Pay, and then pays', async () => {
  const orderId = await deal.order();
  await deal.buyer.post(`${deal.door}/payment/verify`, await deal.buyer.pay(orderId, 'failed'));
  await razorpayDown();
  const proof = await deal.buyer.pay(orderId);
  expect((await deal.buyer.post(`${deal.door}/payment/verify`, proof)).status).toBe(202);
  const { body: reloaded } = await deal.buyer.get(deal.path);
  expect(reloaded).toMatchObject({
    label: 'Checking the payment',
    settlement: { last_failure: null },
    next_step: { action: 'wait' },
  });

  await passDeadlineInSilence(site.windows.paymentMs, deal.id, 'ORDER_CREATED');
  await deal.bothSee({ status: 'ORDER_CREATED', tone: 'trouble', ...waitsFor('razorpay') });

  await faults();
  await site.pass(site.windows.paymentMs / 3);
  expect(await site.ending('negotiation-paid-through-outage', deal.id)).toBe('PAID');
  await deal.bothSee({ status: 'AWAITING_SLOT', refunds: [] });
  await finish();
});

test('an unpaid order expires only once Razorpay has said that nothing was paid', async () => {
  await deal.order();
  await razorpayDown();
  await passDeadlineInSilence(site.windows.paymentMs, deal.id, 'ORDER_CREATED');
  await deal.bothSee({ status: 'ORDER_CREATED', ...waitsFor('razorpay') });

  await faults();
  await site.pass(site.windows.paymentMs / 3);
  await deal.bothSee({
    status: 'EXPIRED',
    ending: { by: 'deadline', text: expect.stringContaining('not paid in time') },
  });
  expect(await deal.stock()).toMatchObject({ stock: 1 });
});

test('a payment that was reported in time, and that Razorpay has yet to list, gets one more window', async () => {
  const order = await deal.order();
  const payment = 'pay_NotListedYet01';
  await deal.buyer.post(`${deal.door}/payment/verify`, {
    razorpay_order_id: order,
    razorpay_payment_id: payment,
    razorpay_signature: createHmac('sha256', await sharedSecret(site.db, 'sandbox key'))
      .update(`${order}|${payment}`)
      .digest('hex'),
  });
  await passDeadlineInSilence(site.windows.paymentMs, deal.id, 'ORDER_CREATED');
  await site.passDeadline(site.windows.paymentMs - 5_000, readDeal, {
    status: 'ORDER_CREATED',
    ...waitsFor('razorpay'),
  });
  await site.pass(3 * 60_000);
  await deal.bothSee({ status: 'EXPIRED', ending: { text: expect.stringContaining('did not confirm') } });
});

test('an address that is corrected in a courier outage is checked once the courier is back, before the payment', async () => {
  await deal.order();
  await courierDown();
  await deal.buyer.post(`${deal.path}/address`, { address: { ...HOME, pincode: '900001' } });
  await site.pass(10_000);
  await deal.buyer.until(deal.path, {
    settlement: { address_problem: expect.stringContaining('keep asking') },
  });

  await faults();
  await site.pass(60_000);
  await deal.buyer.until(deal.path, {
    status: 'ORDER_CREATED',
    settlement: { address_problem: expect.stringContaining('No courier serves') },
  });
  await finish();
});

test('a pickup address that is saved while a booking waits for the courier outlasts that booking', async () => {
  const shipment = await deal.pay();
  await courierDown();
  await requestPickup(deal.shop, shipment);
  await site.pass(1_000);
  await deal.shop.send('PUT', '/api/pickup-address', { address: { ...WORKSHOP, line1: '9 Other Street' } });

  await faults();
  await passOneLook();
  await deal.bothSee({ status: 'BOOKED' });
  expect((await deal.shop.get('/api/pickup-address')).body.address.line1).toBe('9 Other Street');
  await finish();
});

test('a cancellation during a courier outage shows to both at once, and goes through when the courier is back', async () => {
  const shipment = await deal.pay();
  await bookPickup(deal.shop, shipment);
  await courierDown();
  expect((await deal.buyer.post(`${deal.path}/cancel`)).status).toBe(202);

  const { buyer, seller } = await deal.bothSee({
    label: 'Cancelling',
    can_cancel: false,
    refunds: [],
    ...waitsFor('courier'),
  });
  expect([buyer.next_step.text, seller.next_step.text]).toEqual([
    expect.stringContaining('You asked to cancel'),
    expect.stringContaining('Do not hand the parcel over'),
  ]);
  await deal.shop.until(deal.path, { payout_status: 'WAITING_FOR_ACCOUNT' });
  expect(await inboxOf(deal.shop)).toMatchObject({
    to_do: [{ step: { text: 'Add a payout account.' } }],
    text: expect.stringContaining('The buyer asked to cancel'),
  });

  await faults();
  await passOneLook();
  expect(await site.ending('deal-cancelled-through-outage', `deal-${deal.id}`)).toBe('CANCELLED');
  await deal.bothSee({ ending: { by: 'buyer' }, refunds: [{ status: 'completed' }] });
});

test('a cancellation that the pickup overtook during an outage is explained, and the parcel goes on', async () => {
  const awb = await bookPickup(deal.shop, await deal.pay());
  await courierDown();
  await deal.buyer.post(`${deal.path}/cancel`);
  await advance(deal.shop, awb, 5);
  await faults();
  await passOneLook();

  const { buyer } = await deal.bothSee({ status: 'DELIVERED', refunds: [] });
  expect(buyer.timeline.map((line) => line.text).join('\n')).toMatch(
    /You asked to cancel[^]*had the parcel before it confirmed the cancellation/,
  );
  expect((await inboxOf(deal.buyer)).text).toContain('was not cancelled');
});

test('a courier outage that lasts past the delivery deadline refunds nothing, alerts the operator, and ends as the courier says', async () => {
  const shipment = await deal.pay();
  const awb = await bookPickup(deal.shop, shipment);
  await advance(deal.shop, awb, 3);
  await passOneLook();
  await deal.bothSee({ status: 'IN_TRANSIT' });
  await courierDown();
  await advance(deal.shop, awb, 2);
  const { pickupMs, transitMs, trackEveryMs } = site.windows;
  await passDeadlineInSilence(pickupMs + transitMs - trackEveryMs, `deal-${deal.id}`, 'IN_TRANSIT');

  await deal.bothSee({ status: 'IN_TRANSIT', tone: 'trouble', refunds: [], ...waitsFor('courier') });
  await faults();
  await passOneLook();
  await deal.bothSee({ status: 'DELIVERED' });
  await deal.buyer.post(`${deal.path}/confirm`);
  expect(await site.ending('deal-delivered-through-outage', `deal-${deal.id}`)).toBe('COMPLETED');
  expect(await refundsOf(site, shipment.paymentId)).toEqual([]);
});

describe.runIf(inject('timeSkippingServer'))('a parcel in transit', () => {
  let awb, handle;
  const historyLength = async () => (await handle.describe()).historyLength;

  beforeEach(async () => {
    awb = await bookPickup(deal.shop, await deal.pay());
    handle = site.temporal.workflow.getHandle(`deal-${deal.id}`);
    await advance(deal.shop, awb, 3);
    await handle.signal('trackingReported');
    await deal.bothSee({ status: 'IN_TRANSIT' });
  });

  async function deliver() {
    await advance(deal.shop, awb, 2);
    await passOneLook();
    await deal.bothSee({ status: 'DELIVERED' });
    await deal.buyer.post(`${deal.path}/confirm`);
  }

  test('that is woken in an outage leaves the asking to the poller, which alerts the operator', async () => {
    await courierDown();
    await handle.signal('trackingReported');
    await passOneLook();
    const before = await historyLength();
    await site.pass(2 * site.windows.trackEveryMs);
    expect(await historyLength()).toBe(before);
    await expectOperatorAlerted('poll-parcels');

    await faults();
    await deliver();
  });

  test('hears once of a refused courier password, and from the poller that it is mended', async () => {
    await faults({ courier_password_changed: true });
    await passOneLook();
    await expectOperatorAlerted(handle.workflowId);
    await site.pass(site.windows.trackEveryMs / 2);
    const before = await historyLength();
    await passOneLook();
    expect(await historyLength()).toBe(before);

    await faults();
    await site.db.delete(courierLogins);
    await passOneLook();
    await expect.poll(() => shownStatus(handle.workflowId)).toEqual(['IN_TRANSIT']);
    await deliver();
  });
});

test('a booking that the courier never confirmed is not refunded until the courier says that it will not collect', async () => {
  const shipment = await deal.pay();
  await courierDown();
  await requestPickup(deal.shop, shipment);
  const { expires_at } = await deal.shop.read(shipment.path);
  await passDeadlineInSilence(await site.msUntil(expires_at), `deal-${deal.id}`, 'BOOKING');
  await deal.bothSee({ status: 'BOOKING', refunds: [], ...waitsFor('courier') });

  await faults();
  await passOneLook();
  await deal.bothSee({
    status: 'PICKUP_MISSED',
    ending: { text: expect.stringContaining('courier could not be booked') },
    refunds: [{ status: 'completed' }],
  });
});

test.each([
  ['pending', 'Cancelled, refund on its way', 'razorpay'],
  ['failed', 'Cancelled, refund delayed', 'underbid'],
])(
  'a refund that is %s reads the same to both, and as refunded to neither',
  async (refunds, label, actor) => {
    const { paymentId } = await deal.pay();
    await faults({ refunds });
    await deal.shop.post(`${deal.path}/cancel`);
    await deal.bothSee({ label, ...waitsFor(actor) });
    expect((await deal.buyer.get('/api/negotiations')).body.negotiations).toMatchObject([
      { status: 'PAID', deal: { label } },
    ]);
    expect((await deal.shop.get('/api/shop/desk')).body.auctions).toMatchObject([
      { payment: 'paid', deal: { label } },
    ]);

    await faults();
    await expect.poll(() => refundsOf(site, paymentId)).toHaveLength(1);
    await deal.buyer.post(`/sandbox/razorpay/refunds/${(await refundsOf(site, paymentId))[0].id}/process`);
    // A failure is stored just before its workflow ends, and only a workflow that has ended is started again.
    await expect
      .poll(() => site.reconcile(0).then(() => deal.buyer.read(deal.path)))
      .not.toMatchObject(waitsFor('underbid'));
    await passOneLook();
    await deal.bothSee({ label: 'Cancelled, refunded', next_step: null });
  },
);

test('the refund of a second payment leaves a good deal good', async () => {
  const orderId = await deal.order();
  const { razorpay_payment_id: surplusId } = await deal.buyer.pay(orderId, 'failed');
  await deal.buyer.post(`${deal.door}/payment/verify`, await deal.buyer.pay(orderId));
  await deal.buyer.post(`/sandbox/razorpay/payments/${surplusId}/succeed`, { auto_refund: false });
  await site.reconcile();

  await deal.bothSee({
    label: 'Paid, pickup to choose',
    refunds: [{ reason: 'surplus', status: 'completed' }],
  });
  expect((await deal.shop.get('/api/shop/desk')).body.auctions).toMatchObject([{ payment: 'paid' }]);
  await finish();
});

test("a refused courier password is tried once for all deals, which wait past their deadline for the operator's new one", async () => {
  const unpaid = await shopDeal(site);
  const shipment = await deal.pay();
  await faults({ courier_password_changed: true });
  await Promise.all([
    requestPickup(deal.shop, shipment),
    unpaid.buyer.post(`${unpaid.door}/payment/order`, { address: HOME }),
  ]);
  await site.pass(site.windows.authorizeMs + 60_000);

  const alerted = { actor: 'courier', text: expect.stringContaining('operator has been alerted') };
  await deal.bothSee({ status: 'BOOKING', next_step: alerted });
  await unpaid.bothSee({ status: 'DEAL_FOUND', next_step: alerted });
  await expectOperatorAlerted(`deal-${deal.id}`);
  expect(await failedLogins.find(site.db, FAILED_LOGINS)).toMatchObject({ count: 1 });

  // As with a new password, of which nothing is known.
  await faults({ courier_wallet_empty: true });
  await site.db.delete(courierLogins);
  await site.pass(site.windows.paymentMs / 2);
  await unpaid.bothSee({ status: 'ORDER_CREATED' });
  await passOneLook();
  await deal.bothSee({ status: 'BOOKING', next_step: alerted });

  await faults();
  await passOneLook();
  await deal.bothSee({ status: 'BOOKED' });
  await finish();
});
