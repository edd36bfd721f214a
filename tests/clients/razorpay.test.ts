import { randomUUID } from 'node:crypto';
import { createServer } from 'node:http';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { RazorpayClient } from '../../activities/payments/razorpay.ts';
import { drain, listen } from '../../cli/stack/ports.ts';
import { createSandbox } from '../../sandbox/index.ts';
import { PROVIDER_REFUSED, PROVIDER_UNAVAILABLE } from '../../shared/failures.ts';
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

test("a bad key, a bad amount and an unknown id are refusals, in the provider's words", async () => {
  const impostor = new RazorpayClient({ ...keys, keySecret: 'wrong', baseUrl });
  await expect(impostor.createOrder('receipt', 500_00)).rejects.toMatchObject({
    ...refused,
    message: 'Authentication failed',
  });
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
    'captured',
    'refunded',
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
