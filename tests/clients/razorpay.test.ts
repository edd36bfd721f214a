import { randomUUID } from 'node:crypto';
import { createServer } from 'node:http';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { RazorpayClient } from '../../activities/payments/razorpay.ts';
import { drain, listen } from '../../cli/stack/ports.ts';
import { createSandbox } from '../../sandbox/index.ts';
import { addToBalance, balanceOf, SITE } from '../../sandbox/razorpay/balances.ts';
import { linkedAccounts, links, newId, payments } from '../../sandbox/razorpay/entities.ts';
import {
  PROVIDER_KEY_REFUSED,
  PROVIDER_LOW_BALANCE,
  PROVIDER_REFUSED,
  PROVIDER_UNAVAILABLE,
} from '../../shared/failures.ts';
import { Person } from '../support/client.ts';
import { openTestDatabase } from '../support/database.ts';
import { setFaults } from '../support/sandbox.ts';

const keys = { keyId: 'rzp_test_abc', keySecret: 'secret', webhookSecret: null };
let database, server, baseUrl, razorpay, customer;
beforeAll(async () => {
  database = await openTestDatabase();
  server = createServer(
    createSandbox({
      db: database.db,
      keys,
      courier: { email: 'a@example.com', password: 'b', webhookToken: null },
      pagesUrl: 'http://127.0.0.1',
    }).app,
  );
  baseUrl = `http://127.0.0.1:${await listen(server, '127.0.0.1', 0, 'PORT')}`;
  razorpay = new RazorpayClient({ ...keys, baseUrl });
  customer = new Person(baseUrl);
});
beforeEach(() => setFaults(database));
afterAll(() => drain(server).then(() => database.close()));

const refused = { type: PROVIDER_REFUSED, nonRetryable: true };

async function capturedPaymentId() {
  return (await customer.pay((await razorpay.createOrder(randomUUID(), 500_00)).id)).razorpay_payment_id;
}

test.each(['rate_limited', 'server_error', 'lost_reply'])(
  '%s is worth a retry, for an order and for a refund',
  async (fault) => {
    const paymentId = await capturedPaymentId();
    await setFaults(database, { [fault]: 1 });
    const unknown = { type: PROVIDER_UNAVAILABLE, nonRetryable: false };
    await expect(razorpay.createOrder('receipt', 500_00)).rejects.toMatchObject(unknown);
    await expect(razorpay.refund(paymentId, 500_00, randomUUID())).rejects.toMatchObject(unknown);
  },
);

test('a bad amount and an unknown id are refusals', async () => {
  await expect(razorpay.createOrder('receipt', 99)).rejects.toMatchObject(refused);
  await expect(razorpay.fetchPayment('pay_unknown')).rejects.toMatchObject(refused);
});

test('the idempotency key reaches the provider: the same key gives the same refund', async () => {
  const paymentId = await capturedPaymentId();
  const first = await razorpay.refund(paymentId, 200_00, 'the-same-key');
  expect(await razorpay.refund(paymentId, 200_00, 'the-same-key')).toEqual(first);
  expect(await razorpay.fetchPayment(paymentId)).toMatchObject({
    amount_refunded: 200_00,
    status: 'captured',
  });
  await expect(razorpay.refund(paymentId, 400_00, 'another-key')).rejects.toMatchObject(refused);
});

test('a paid order takes no more attempts, and a late success on it goes back by itself', async () => {
  const order = await razorpay.createOrder(randomUUID(), 500_00);
  const { razorpay_payment_id: lateId } = await customer.pay(order.id, 'failed');
  await customer.pay(order.id);
  expect((await customer.post(`/sandbox/razorpay/orders/${order.id}/pay`)).status).toBe(400);
  await customer.post(`/sandbox/razorpay/payments/${lateId}/succeed`);
  expect((await razorpay.paymentsOfOrder(order.id)).map((payment) => payment.status)).toEqual([
    'refunded',
    'captured',
  ]);
});

test('a link must live 15 minutes, has a reference of its own, and cannot be paid once cancelled', async () => {
  const request = {
    reference: randomUUID(),
    amountPaise: 500_00,
    callbackUrl: baseUrl,
    expireBySeconds: Math.floor(Date.now() / 1000) + 1000,
  };
  await expect(
    razorpay.createLink({ ...request, expireBySeconds: request.expireBySeconds - 200 }),
  ).rejects.toMatchObject(refused);
  const link = await razorpay.createLink(request);
  await expect(razorpay.createLink(request)).rejects.toMatchObject(refused);
  expect(await razorpay.findLink(request.reference)).toEqual(link);

  expect(await razorpay.cancelLink(link.id)).toMatchObject({ status: 'cancelled' });
  expect((await customer.post(`/sandbox/razorpay/payment_links/${link.id}/pay`)).status).toBe(400);
});

test.each(['//evil.example', 'https://evil.example', '/\\evil.example', '/"><script>'])(
  'the checkout page does not return to %s',
  async (target) => {
    const order = await razorpay.createOrder(randomUUID(), 500_00);
    expect(
      (await customer.get(`/sandbox/razorpay/checkout/${order.id}?return_to=${encodeURIComponent(target)}`))
        .status,
    ).toBe(400);
  },
);

test('a wrong key is told apart and worth a retry, as a 400 and as a 401', async () => {
  const wrongKey = { type: PROVIDER_KEY_REFUSED, nonRetryable: false };
  const impostor = new RazorpayClient({ ...keys, keySecret: 'wrong', baseUrl });
  await expect(impostor.createOrder('receipt', 500_00)).rejects.toMatchObject(wrongKey);
  const paymentId = await capturedPaymentId();
  await setFaults(database, { wrong_key: 400 });
  await expect(razorpay.refund(paymentId, 500_00, randomUUID())).rejects.toMatchObject(wrongKey);
});

const control = async (path, body) => (await customer.post(`/sandbox/razorpay/${path}`, body)).body;
const siteBalance = () => balanceOf(database.db, SITE);

async function share(amountPaise, activation_status = 'activated') {
  const { id } = await linkedAccounts.save(database.db, { id: newId('acc'), activation_status });
  return { accountId: id, amountPaise, dealId: 'the-deal' };
}

test('the fee is kept, so a full refund waits for the next sale when there is no float', async () => {
  await addToBalance(database.db, SITE, -(await siteBalance()));
  await setFaults(database, { no_float: true });
  const paymentId = await capturedPaymentId();
  expect(await razorpay.fetchPayment(paymentId)).toMatchObject({ fee: 11_80 });
  const lowBalance = { type: PROVIDER_LOW_BALANCE, nonRetryable: false };
  await expect(razorpay.refund(paymentId, 500_00, 'the-only-key')).rejects.toMatchObject(lowBalance);
  await expect(razorpay.route.transfer(paymentId, await share(490_00))).rejects.toMatchObject(lowBalance);

  await capturedPaymentId();
  expect(await razorpay.refund(paymentId, 500_00, 'the-only-key')).toMatchObject({ status: 'processed' });
  expect(await siteBalance()).toBe(500_00 - 2 * 11_80);
});

test('a transfer is held, released and reversed, and each step moves the right balance', async () => {
  const { route } = razorpay;
  const [paymentId, asked] = [await capturedPaymentId(), await share(400_00)];
  const before = await siteBalance();
  const { id, ...made } = await route.transfer(paymentId, asked);
  expect(made).toMatchObject({
    on_hold: true,
    settlement_status: 'on_hold',
    fees: 1_18,
  });
  await route.reverse(id, 100_00);
  expect(await route.release(id)).toMatchObject({ on_hold: false, status: 'partially_reversed' });
  expect(await balanceOf(database.db, asked.accountId)).toBe(300_00);

  await setFaults(database, { seller_balance_short: true });
  await expect(route.reverse(id, 300_00)).rejects.toMatchObject(refused);
  await setFaults(database);
  await expect(route.reverse(id, 300_01)).rejects.toMatchObject(refused);
  await route.reverse(id, 300_00);
  expect(await route.fetchTransfer(id)).toMatchObject({ status: 'reversed', amount_reversed: 400_00 });
  expect(await siteBalance()).toBe(before - 1_18);
});

test('a repeated transfer pays twice, up to the captured amount, and only to an activated account', async () => {
  const { route } = razorpay;
  const [paymentId, asked] = [await capturedPaymentId(), await share(200_00)];
  for (const bad of [
    await share(99),
    await share(200_00, 'under_review'),
    { ...asked, accountId: 'acc_unknown' },
  ])
    await expect(route.transfer(paymentId, bad)).rejects.toMatchObject(refused);
  await route.transfer(paymentId, asked);
  await route.transfer(paymentId, asked);
  await expect(route.transfer(paymentId, asked)).rejects.toMatchObject(refused);
  expect(await route.transfersOfPayment(paymentId)).toHaveLength(2);
});

test('a transfer can fail after a 200, and then moves nothing', async () => {
  const { route } = razorpay;
  const [paymentId, asked] = [await capturedPaymentId(), await share(400_00)];
  await setFaults(database, { transfers: 'fails_later' });
  expect(await route.transfer(paymentId, asked)).toMatchObject({ status: 'pending' });
  await setFaults(database, { transfers: 'pending' });
  await control(`transfers/${(await route.transfer(paymentId, asked)).id}/fail`);
  await control(`transfers/${(await route.transfer(paymentId, asked)).id}/process`);
  const failed = { status: 'failed', fees: 0 };
  expect(await route.transfersOfPayment(paymentId)).toMatchObject([failed, failed, { status: 'processed' }]);
  expect(await balanceOf(database.db, asked.accountId)).toBe(400_00);
});

test("a dashboard's refund and a chargeback are listed, and only a lost one costs money", async () => {
  const paymentId = await capturedPaymentId();
  const before = await siteBalance();
  const refund = await control(`payments/${paymentId}/refund`, { amount: 100_00 });
  expect(await razorpay.pageOfRefunds(refund.created_at, refund.created_at, 0)).toContainEqual(
    expect.objectContaining({ id: refund.id, payment_id: paymentId }),
  );
  await control(`payments/${await capturedPaymentId()}/dispute`);
  for (const verdict of ['won', 'lost'])
    await control(`disputes/${(await control(`payments/${paymentId}/dispute`)).id}/${verdict}`);
  expect(await razorpay.disputesOfPayment(paymentId)).toMatchObject([
    { status: 'won', amount: 400_00, amount_deducted: 0 },
    { status: 'lost', amount: 400_00, amount_deducted: 400_00 },
  ]);
  expect(await siteBalance()).toBe(before - 11_80);
});

test('an order is capped at ₹5 lakh, and a UPI payment at ₹1 lakh', async () => {
  await expect(razorpay.createOrder(randomUUID(), 5_00_000_01)).rejects.toMatchObject(refused);
  const { id } = await razorpay.createOrder(randomUUID(), 5_00_000_00);
  for (const method of ['upi', 'card']) await control(`orders/${id}/pay`, { method });
  expect(await razorpay.paymentsOfOrder(id)).toMatchObject([
    { status: 'failed', error_description: expect.stringContaining('UPI') },
    { status: 'captured' },
  ]);
});

test('the 429 for the last of the links is final, and cancelling frees none', async () => {
  const expireBySeconds = Math.floor(Date.now() / 1000) + 1000;
  const createLink = () =>
    razorpay.createLink({
      reference: randomUUID(),
      amountPaise: 500_00,
      callbackUrl: baseUrl,
      expireBySeconds,
    });
  await setFaults(database, { link_limit: (await links.list(database.db, {})).length + 1 });
  await razorpay.cancelLink((await createLink()).id);
  await expect(createLink()).rejects.toMatchObject(refused);
});

test.each(['newest_first', 'oldest_first'])(
  "an order's payments come oldest first when listed %s",
  async (lists) => {
    const { id } = await razorpay.createOrder(randomUUID(), 500_00);
    const first = await payments.find(database.db, (await customer.pay(id, 'failed')).razorpay_payment_id);
    await payments.save(database.db, { ...first, created_at: first.created_at - 5 });
    await customer.pay(id);
    await setFaults(database, { lists });
    expect(await razorpay.paymentsOfOrder(id)).toMatchObject([{ status: 'failed' }, { status: 'captured' }]);
  },
);

test('a part refund that happens to leave just the fee is not taken for a whole one', async () => {
  expect(await razorpay.withSurcharge(await capturedPaymentId(), 488_20)).toBe(488_20);
});
