import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { Person } from '../support/client.ts';
import { anyOpenTactic, groqReply, startModelServer } from '../support/model-server.ts';
import { countEvents, ordersFor, setFaults } from '../support/sandbox.ts';
import { startTimeSkippingSite } from '../support/time-skipping.ts';

let site, buyer;
const offersOf = (view) => view.rounds.flatMap((round) => round.offers);

describe('with the rules choosing tactics', () => {
  beforeAll(async () => {
    site = await startTimeSkippingSite();
    buyer = await Person.guest(site.url);
    await setFaults(site, { dropped_webhook: 1 });
  });
  afterAll(() => site.stop());

  test('a deal is paid at the winning price once the buyer authorizes and pays', async () => {
    const { id, path, view } = await buyer.findDeal();
    expect(view.rounds).toHaveLength(5);
    expect(Number(view.final_price)).toBeLessThanOrEqual(45_000);
    expect(await ordersFor(site, id)).toEqual([]);

    const order = await buyer.post(`${path}/payment/order`, { amount: 100 });
    expect(order.body).toMatchObject({ amount: Math.round(Number(view.final_price) * 100), currency: 'INR' });
    const verified = await buyer.post(`${path}/payment/verify`, await buyer.pay(order.body.order_id));

    expect(verified).toMatchObject({ status: 200, body: { status: 'PAID' } });
    expect(await site.ending('negotiation-paid', id)).toBe('PAID');
  });

  test('no deal says how far off the closest offer was, and starts no payment', async () => {
    const { id, path } = await buyer.startNegotiation({ budget: 30_000 });
    expect(await site.ending('negotiation-no-deal', id)).toBe('NO_DEAL');

    const { body: view } = await buyer.get(path);
    const lowest = Math.min(...offersOf(view).map((offer) => Number(offer.price)));
    expect(Number(view.closest_offer.price)).toBe(lowest);
    expect(view.explanation).toContain(`₹${(lowest - 30_000).toLocaleString('en-IN')}`);
    expect((await buyer.post(`${path}/payment/order`)).status).toBe(409);
    expect(await ordersFor(site, id)).toEqual([]);
  });

  test('a deal stays open for its whole window and then expires', async () => {
    const { id, path } = await buyer.findDeal();
    await site.passDeadline(site.windows.authorizeMs, () => buyer.read(path), { status: 'DEAL_FOUND' });

    expect(await site.ending('negotiation-not-authorized', id)).toBe('EXPIRED');
    expect((await buyer.post(`${path}/payment/order`)).status).toBe(409);
    expect(await ordersFor(site, id)).toEqual([]);
  });

  test('a declined deal cannot be authorized', async () => {
    const { id, path } = await buyer.findDeal();
    expect((await buyer.post(`${path}/decline`)).body).toEqual({ status: 'DECLINED' });

    expect(await site.ending('negotiation-declined', id)).toBe('DECLINED');
    expect((await buyer.post(`${path}/payment/order`)).status).toBe(409);
  });

  test('authorizing many times at once makes one order', async () => {
    const { id, path } = await buyer.findDeal();
    const replies = await Promise.all(Array.from({ length: 10 }, () => buyer.post(`${path}/payment/order`)));
    const orders = await ordersFor(site, id);

    expect(orders).toHaveLength(1);
    expect(replies.map((reply) => reply.body.order_id)).toEqual(Array(10).fill(orders[0].id));
    expect(await countEvents(site, id, 'PAYMENT_ORDER_CREATED')).toBe(1);
    await buyer.post(`${path}/decline`);
  });

  test('a forged signature, or a bare report of payment, pays for nothing', async () => {
    const { id, path, orderId } = await buyer.authorizeDeal();
    const forged = {
      razorpay_order_id: orderId,
      razorpay_payment_id: 'pay_Forged00000000',
      razorpay_signature: 'f'.repeat(64),
    };
    expect((await buyer.post(`${path}/payment/verify`, forged)).status).toBe(400);
    await site.temporal.workflow.getHandle(id).signal('paymentReported');
    await site.passDeadline(site.windows.paymentMs, () => buyer.read(path), { status: 'ORDER_CREATED' });

    expect(await site.ending('negotiation-not-paid', id)).toBe('EXPIRED');
    expect(await countEvents(site, id, 'PAYMENT_VERIFIED')).toBe(0);
  });

  test('a signal with no stored authorization behind it orders nothing', async () => {
    const { id, path } = await buyer.findDeal();
    const workflow = site.temporal.workflow.getHandle(id);
    await workflow.signal('authorizePayment');
    await site.passDeadline(site.windows.authorizeMs, () => buyer.read(path), { status: 'DEAL_FOUND' });

    expect(await workflow.result()).toBe('EXPIRED');
    expect(await ordersFor(site, id)).toEqual([]);
  });
});

describe('with a model choosing tactics', () => {
  let groq;
  beforeAll(async () => {
    groq = await startModelServer(anyOpenTactic);
    site = await startTimeSkippingSite({ GROQ_API_KEY: 'key', GROQ_BASE_URL: groq.url });
    buyer = await Person.guest(site.url);
  });
  beforeEach(() => void groq.requests.splice(0));
  afterAll(async () => {
    await site.stop();
    groq.stop();
  });

  async function runAuction() {
    const { id, path, view } = await buyer.findDeal({ budget: 70_000 });
    await buyer.post(`${path}/decline`);
    return { id, offers: offersOf(view) };
  }

  test("every offer carries the model's tactic, from one call for each", async () => {
    const { id, offers } = await runAuction();
    expect(new Set(offers.map((offer) => offer.strategy_source))).toEqual(new Set(['model']));
    expect(groq.requests).toHaveLength(offers.length);
    expect(await site.ending('negotiation-with-model', id)).toBe('DECLINED');
  });

  test.each([
    ['an outage', () => ({ status: 503, body: {} })],
    ['a rate limit', () => ({ status: 429, headers: { 'retry-after': '600' }, body: {} })],
    ['a retired model', () => ({ status: 404, body: { error: { code: 'model_not_found' } } })],
    ['an invented figure', () => groqReply({ tactic: 'HOLD', rationale: 'We can do ₹1,234 for you.' })],
  ])('on %s the rules decide and the auction still ends', async (_name, answer) => {
    groq.answer = answer;
    const { offers } = await runAuction();
    expect(offers.length).toBeGreaterThan(5);
    expect(new Set(offers.map((offer) => offer.strategy_source))).toEqual(new Set(['rules']));
  });

  test('a model that never answers costs a round its time-out and no more', async () => {
    groq.answer = (request) =>
      JSON.parse(request.body.messages[1].content).round === 2 ? 'hang' : anyOpenTactic(request);
    const { offers } = await runAuction();
    const sources = (round) =>
      new Set(offers.filter((offer) => offer.round_number === round).map((offer) => offer.strategy_source));
    expect([sources(2), sources(3)]).toEqual([new Set(['rules']), new Set(['model'])]);
  });
});
