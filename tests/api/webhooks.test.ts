import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { sandboxWebhooks } from '../../db/schema/sandbox.ts';
import { sign } from '../../sandbox/razorpay/gateway.ts';
import { Person } from '../support/client.ts';
import { countEvents, refundsOf, setFaults } from '../support/sandbox.ts';
import { startSite } from '../support/site.ts';

const SECRET = 'webhook secret';
let site, buyer;
beforeAll(async () => {
  site = await startSite({ RAZORPAY_WEBHOOK_SECRET: SECRET, RECONCILE_EVERY: '24h' });
  buyer = await Person.guest(site.url);
});
beforeEach(() => setFaults(site));
afterAll(() => site.stop());

const captured = (entity) =>
  JSON.stringify({ event: 'payment.captured', payload: { payment: { entity } } }, null, 2);
const deliver = (body, signature = sign(SECRET, body)) =>
  buyer.post('/webhooks/razorpay', body, { 'x-razorpay-signature': signature });
const allDelivered = () => expect.poll(() => site.db.select().from(sandboxWebhooks)).toEqual([]);

test('the signature is checked on the raw bytes, before they are parsed', async () => {
  const body = captured({ id: 'pay_elsewhere', order_id: 'order_elsewhere' });
  expect((await deliver(body)).status).toBe(200);
  expect((await deliver(JSON.stringify(JSON.parse(body)), sign(SECRET, body))).status).toBe(400);
  expect((await deliver('not json', 'wrong')).body.detail).toContain('Signature');
  expect((await deliver('{"event":"payment.dispute.created"}')).status).toBe(200);
});

test('a signed webhook about a payment that the provider does not have pays for nothing', async () => {
  const { id, path, orderId, view } = await buyer.authorizeDeal();
  const amount = Number(view.final_price) * 100;
  await deliver(
    captured({ id: 'pay_madeup', order_id: orderId, amount, currency: 'INR', status: 'captured' }),
  );
  await buyer.post(`${path}/payment/verify`, await buyer.pay(orderId, 'failed'));
  expect(await countEvents(site, id, 'PAYMENT_VERIFIED')).toBe(0);
});

test('webhooks that come twice and out of order, racing the verify call, record the payment once', async () => {
  await setFaults(site, { duplicate_webhook: 1, reordered_webhook: 0.5 });
  const { id, path, orderId } = await buyer.authorizeDeal();
  await buyer.pay(orderId, 'failed');
  const proof = await buyer.pay(orderId);
  await Promise.all([
    buyer.post(`${path}/payment/verify`, proof),
    buyer.post(`${path}/payment/verify`, proof),
  ]);
  await allDelivered();

  expect((await buyer.get(path)).body).toMatchObject({
    status: 'PAID',
    settlement: { last_failure: null, refunds: [] },
  });
  expect(await countEvents(site, id, 'PAYMENT_VERIFIED')).toBe(1);
});

test('webhooks about a payment after a decline refund it exactly once', async () => {
  await setFaults(site, { duplicate_webhook: 1 });
  const { path, orderId } = await buyer.authorizeDeal();
  await buyer.post(`${path}/decline`);
  const proof = await buyer.pay(orderId);
  await buyer.until(path, { status: 'REFUNDED' });
  await allDelivered();
  expect(await refundsOf(site, proof.razorpay_payment_id)).toHaveLength(1);
});

test('the Schedule refunds a late payment with no webhook', async () => {
  await setFaults(site, { dropped_webhook: 1 });
  const { id, path, orderId } = await buyer.authorizeDeal();
  await buyer.post(`${path}/decline`);
  await site.temporal.workflow.getHandle(id).result();
  await site.temporal.workflow.getHandle(`deal-${id}`).result();
  await buyer.pay(orderId);
  await site.temporal.schedule.getHandle('reconcile').trigger();
  await buyer.until(path, { status: 'REFUNDED' });
  expect(await countEvents(site, id, 'DEAL_REFUNDED')).toBe(1);
});
