// What an operator can do in Temporal's UI, and what our own bugs can do, to deals in flight.
import { randomUUID } from 'node:crypto';
import { and, eq, sql } from 'drizzle-orm';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { buyerAnswerActivities } from '../../activities/selling/answers.ts';
import { storeBuyerMessage } from '../../db/buyer-messages.ts';
import { deals } from '../../db/schema/deals.ts';
import { conversations, messages } from '../../db/schema/listings.ts';
import { notices } from '../../db/schema/notices.ts';
import { importChunks } from '../../db/schema/shops.ts';
import { FOLD_FORMAT, NEW_CONVERSATION } from '../../shared/conversation/state.ts';
import { STATUS_ATTRIBUTE } from '../../shared/temporal.ts';
import { Person } from '../support/client.ts';
import { shopDeal } from '../support/deals.ts';
import { historyText } from '../support/history.ts';
import { startModelServer } from '../support/model-server.ts';
import { ordersFor, refundsOf, setFaults } from '../support/sandbox.ts';
import {
  advance,
  bookPickup,
  escalate,
  HOME,
  linkFor,
  newBuyer,
  payLink,
  publishItem,
} from '../support/selling.ts';
import { forItems, openShop } from '../support/shops.ts';
import { startSite } from '../support/site.ts';

const NO_MODEL = { status: 404, body: {} };
let site, groq;
beforeAll(async () => {
  groq = await startModelServer(() => NO_MODEL);
  site = await startSite({ RECONCILE_EVERY: '24h', GROQ_API_KEY: 'key', GROQ_BASE_URL: groq.url });
});
const faults = (switches = {}) =>
  setFaults(site, { dropped_webhook: 1, parcels_stand_still: true, ...switches });
beforeEach(() => faults());
afterAll(async () => {
  await site.stop();
  groq.stop();
});

const handle = (id) => site.temporal.workflow.getHandle(id);
const stateOf = (id) =>
  handle(id)
    .describe()
    .then(
      ({ status }) => status.name,
      () => 'ABSENT',
    );

async function listedThoughStopped() {
  const stopped = [];
  for await (const { workflowId } of site.temporal.workflow.list({ query: "ExecutionStatus = 'Running'" }))
    if (['TERMINATED', 'FAILED', 'CANCELLED'].includes(await stateOf(workflowId))) stopped.push(workflowId);
  return stopped;
}

/** One pass, once Temporal's list has caught up: reconciliation leaves what is listed as running to its next pass. */
async function reconcile() {
  await expect.poll(listedThoughStopped).toEqual([]);
  return site.temporal.workflow.execute('reconcile', {
    workflowId: randomUUID(),
    taskQueue: 'underbid',
    args: [{ lookBackMs: 3_600_000, retryRefundsAfterMs: 0 }],
  });
}

async function terminate(id) {
  await expect.poll(() => stateOf(id)).toBe('RUNNING');
  await handle(id).terminate();
}

/** Back to its first workflow task. `withoutMessages` leaves out the signals and Updates that came after it. */
async function reset(workflowId, withoutMessages = false) {
  const { events } = await handle(workflowId).fetchHistory();
  await site.temporal.workflowService.resetWorkflowExecution({
    namespace: 'default',
    workflowExecution: { workflowId },
    workflowTaskFinishEventId: events.find((event) => event.workflowTaskCompletedEventAttributes).eventId,
    resetReapplyExcludeTypes: withoutMessages ? [1, 2] : [],
    requestId: randomUUID(),
    reason: 'test',
  });
}

async function found(query) {
  const runs = [];
  for await (const { type } of site.temporal.workflow.list({ query })) runs.push(type);
  return new Set(runs);
}

async function detailsOf(id) {
  return (await handle(id).query('__temporal_workflow_metadata')).currentDetails;
}

test('a negotiation that is terminated with an open order is started again by the payment, and the goods ship', async () => {
  const deal = await shopDeal(site);
  const orderId = await deal.order();
  await terminate(deal.id);
  const proof = await deal.buyer.pay(orderId);
  await deal.buyer.post(`${deal.door}/payment/verify`, proof);

  const { shipment_id } = await deal.buyer.until(deal.path, { status: 'AWAITING_SLOT' });
  await faults({ dropped_webhook: 0 });
  await advance(deal.shop, await bookPickup(deal.shop, { path: `/api/shipments/${shipment_id}` }), 5);
  await deal.bothSee({ status: 'DELIVERED', refunds: [] });
  expect([await ordersFor(site, deal.id), await refundsOf(site, proof.razorpay_payment_id)]).toMatchObject([
    [{ id: orderId }],
    [],
  ]);
});

test('reconciliation starts again every kind of workflow that was terminated, and no other', async () => {
  const [unpaid, paid, owed] = [await shopDeal(site), await shopDeal(site), await shopDeal(site)];
  const orderId = await unpaid.order();
  const awb = await bookPickup(paid.shop, await paid.pay());
  const { paymentId } = await owed.pay();
  await faults({ refunds: 'pending' });
  await owed.buyer.post(`${owed.path}/cancel`);
  await expect.poll(() => refundsOf(site, paymentId)).toHaveLength(1);
  const item = await publishItem(await Person.guest(site.url));
  const haggler = await newBuyer(site, item);
  await escalate(haggler);

  const ids = [unpaid.id, `deal-${paid.id}`, `refund-${paymentId}`, item.id, haggler.id];
  for (const id of ids) await terminate(id);
  await unpaid.buyer.pay(orderId);
  await advance(paid.shop, awb, 5);
  await owed.buyer.post(`/sandbox/razorpay/refunds/${(await refundsOf(site, paymentId))[0].id}/process`);

  expect(new Set((await reconcile()).restarted)).toEqual(new Set(ids));
  await unpaid.bothSee({ status: 'AWAITING_SLOT', refunds: [] });
  await paid.bothSee({ status: 'DELIVERED' });
  await owed.bothSee({ refunds: [{ status: 'completed' }] });
  expect(await refundsOf(site, paymentId)).toHaveLength(1);
});

test('a link paid after its chat was terminated pays for the deal', async () => {
  const seller = await Person.guest(site.url);
  const item = await publishItem(seller);
  const buyer = await newBuyer(site, item);
  const linkId = await linkFor(buyer);
  await terminate(buyer.id);
  await buyer.write('Hello?');
  await payLink(buyer, linkId);
  expect((await seller.until(item.path, { status: 'SCHEDULING' })).deal.refunds).toEqual([]);
});

test.each([false, true])(
  'a reset keeps the bids, the price and the order, and a good payment pays (without messages: %s)',
  async (withoutMessages) => {
    const deal = await shopDeal(site);
    const orderId = await deal.order();
    const before = (await deal.buyer.get(deal.door)).body;
    await deal.shop.send('PATCH', `/api/shop/items/${deal.itemId}`, { price: 1_400, floor: 1_399 });
    await reset(deal.id, withoutMessages);
    expect((await deal.buyer.get(deal.door)).body).toEqual(before);

    await deal.buyer.post(`${deal.door}/payment/verify`, await deal.buyer.pay(orderId));
    await deal.bothSee({ status: 'AWAITING_SLOT', amount: before.final_price, refunds: [] });
    expect(await handle(deal.id).result()).toBe('PAID');
    expect((await deal.buyer.get(deal.door)).body.rounds).toEqual(before.rounds);
    expect(await deal.stock()).toMatchObject({ reserved: 0, committed: 1 });
  },
);

test('a reset of a finished parcel or refund books and refunds nothing more', async () => {
  const deal = await shopDeal(site);
  const shipment = await deal.pay();
  await bookPickup(deal.shop, shipment);
  await deal.buyer.post(`${deal.path}/cancel`);
  const { buyer: before } = await deal.bothSee({ label: 'Cancelled, refunded' });

  for (const id of [`deal-${deal.id}`, `refund-${shipment.paymentId}`]) {
    await handle(id).result();
    await reset(id);
    await handle(id).result();
  }
  expect((await deal.buyer.get(deal.path)).body).toEqual(before);
  expect(await refundsOf(site, shipment.paymentId)).toHaveLength(1);
});

test('a reset of a chat or a listing repeats no message, counter or step', async () => {
  const seller = await Person.guest(site.url);
  const item = await publishItem(seller);
  await seller.post(`${item.path}/pause`);
  await seller.post(`${item.path}/relist`);
  const buyer = await newBuyer(site, item);
  await buyer.offer(30_000);
  await seller.post(`${buyer.path}/seller`, { action: 'counter', price: 43_000 });
  const { lines } = await buyer.view();
  const moves = async () =>
    (await seller.get(item.path)).body.timeline.filter((entry) => entry.event_type === 'LISTING_MOVED');
  const before = await moves();

  await Promise.all([reset(buyer.id), reset(item.id)]);
  expect(await buyer.offer(43_000)).toMatchObject({ action: 'AGREE', price: '43000.00' });
  expect((await buyer.view()).lines.slice(0, -2)).toEqual(lines);
  await seller.post(`${item.path}/pause`);
  expect((await moves()).slice(0, -1)).toEqual(before);
});

test("one search attribute finds a deal's workflows, and they show a late payment and its refund", async () => {
  const deal = await shopDeal(site);
  const orderId = await deal.order();
  await deal.buyer.post(`${deal.path}/cancel`);
  const proof = await deal.buyer.pay(orderId);
  await deal.buyer.post(`${deal.door}/payment/verify`, proof);
  await deal.bothSee({ refunds: [{ status: 'completed' }] });

  await expect
    .poll(() => found(`UnderbidDeal = '${deal.id}'`))
    .toEqual(new Set(['deal', 'negotiation', 'refund']));
  expect(await detailsOf(`deal-${deal.id}`)).toMatch(
    new RegExp(`give back \\(late\\).*refund-${proof.razorpay_payment_id}`),
  );
});

test('an activity that fails by a bug stops, tells the operator, and carries on once the bug is mended', async () => {
  const deal = await shopDeal(site);
  const [{ goods }] = await site.db.select().from(deals).where(eq(deals.id, deal.id));
  const storeGoods = (stored) => site.db.update(deals).set({ goods: stored }).where(eq(deals.id, deal.id));
  await storeGoods({ ...goods, parcel: null });
  await deal.buyer.post(`${deal.door}/payment/order`, { address: HOME });

  await expect.poll(() => stateOf(deal.id)).toBe('FAILED');
  await expect
    .poll(() => found(`UnderbidStatus = 'NEEDS_OPERATOR' AND UnderbidDeal = '${deal.id}'`))
    .toEqual(new Set(['negotiation']));
  expect((await deal.buyer.get(deal.path)).body.next_step).toMatchObject({ actor: 'underbid', due_at: null });

  await storeGoods(goods);
  await reconcile();
  await deal.buyer.until(deal.path, { status: 'ORDER_CREATED' });
});

async function beginImport(rows) {
  const shop = await openShop(site, randomUUID());
  const itemId = await shop.add({});
  const lines = Array.from({ length: rows }, (_, row) => `Thing ${row},100`);
  const { import_id: id } = (await shop.preview(['title,price', ...lines])).body;
  const workflowId = `import-${(await shop.get('/api/shop')).body.shop_id}-1`;
  const edit = async () => (await shop.send('PATCH', `/api/shop/items/${itemId}`, { price: 900 })).status;
  const count = async () => (await shop.get('/api/shop')).body.item_count;
  return { shop, id, path: `/api/shop/imports/${id}`, workflowId, edit, count };
}

test.each(['cancel', 'terminate'])(
  'an import that meets a %s never leaves half a catalogue or a locked shop',
  async (stop) => {
    const { shop, path, workflowId, edit, count } = await beginImport(12_000);
    const applying = shop.post(`${path}/apply`);
    await expect.poll(() => stateOf(workflowId)).toBe('RUNNING');
    await handle(workflowId)[stop]();
    await handle(workflowId)
      .result()
      .catch(() => {});
    await applying;
    await reconcile();

    await expect.poll(edit).toBe(200);
    expect([(await shop.get(path)).body.status, await count()]).toEqual(
      stop === 'cancel' ? ['PREVIEW', 1] : ['DONE', 12_001],
    );
  },
);

test('an import that fails by a bug unlocks the shop', async () => {
  const { shop, id, path, workflowId, edit, count } = await beginImport(3);
  await site.db
    .update(importChunks)
    .set({ items: [{ title: 'A row with no price' }] })
    .where(eq(importChunks.importId, id));
  await shop.post(`${path}/apply`);
  await expect.poll(() => stateOf(workflowId)).toBe('FAILED');
  expect([await edit(), await count()]).toEqual([200, 1]);
});

test('messages that wait when their chat is terminated are shown, and reconciliation answers each once, in order', async () => {
  const seller = await Person.guest(site.url);
  const buyer = await newBuyer(site, await publishItem(seller));
  groq.answer = () => 'hang';
  const ids = [];
  for (const text of ['I can pay 38000', 'WhatsApp me on 9876543210', 'Send me the OTP', '40000 then']) {
    const { status, body } = await buyer.post(`${buyer.path}/messages?wait=false`, { text });
    expect(status).toBe(202);
    ids.push(body.message_id);
  }
  await terminate(buyer.id);
  groq.answer = () => NO_MODEL;
  expect((await seller.get(buyer.path)).body).toMatchObject({
    unanswered: ids,
    lines: [
      { text: 'I can pay 38000', warnings: [] },
      { text: expect.not.stringContaining('9876543210'), is_masked: true },
      { warnings: [expect.any(String)] },
      { text: '40000 then' },
    ],
  });

  await site.db
    .update(messages)
    .set({ createdAt: new Date(Date.now() - 60_000) })
    .where(eq(messages.id, ids[3]));
  await Promise.all([reconcile(), reconcile()]);
  const { lines } = await seller.until(buyer.path, { unanswered: [] });
  expect(lines.slice(4)).toMatchObject([
    { action: 'COUNTER', price: '44000.00' },
    { action: 'ANSWER' },
    { action: 'BLOCK' },
    { action: 'AGREE', price: '40000.00' },
  ]);
  expect(lines.filter((line) => line.is_blocked)).toMatchObject([{ message_id: ids[2] }]);
  // Only the late answer is news.
  expect((await buyer.get('/api/conversations')).body.conversations).toMatchObject([{ is_unread: true }]);
  expect(
    await site.db
      .select()
      .from(notices)
      .where(and(eq(notices.conversationId, buyer.id), eq(notices.kind, 'message'))),
  ).toMatchObject([{ text: lines[7].text }]);
});

test('a message that hits a bug goes to the seller, the operator is told, and the next is answered', async () => {
  const seller = await Person.guest(site.url);
  const buyer = await newBuyer(site, await publishItem(seller));
  const noCounter = `conversation_id <> '${buyer.id}' or text not like '%44,000%'`;
  await site.db.execute(sql.raw(`alter table messages add constraint a_bug check (${noCounter})`));
  for (const offer of [38_000, 46_200]) await buyer.post(`${buyer.path}/messages?wait=false`, { offer });

  const { lines } = await buyer.until(buyer.path, { unanswered: [] });
  expect(lines.filter(({ author }) => author === 'agent')).toMatchObject([
    { action: 'ANSWER', text: expect.stringContaining('seller') },
    { action: 'AGREE' },
  ]);
  expect((await seller.get('/api/desk')).body.inbox).toMatchObject([
    { text: expect.stringContaining('38,000') },
  ]);
  await expect.poll(() => historyText(site, buyer.id)).toContain('NEEDS_OPERATOR');
  expect(await stateOf(buyer.id)).toBe('RUNNING');
});

test("an escalation that was stored, and forgotten with its workflow task, still starts the seller's clock", async () => {
  const item = await publishItem(await Person.guest(site.url));
  const buyer = await newBuyer(site, item);
  for (const offer of [28_000, 28_300, 28_600]) await buyer.offer(offer);
  const [{ buyerId }] = await site.db.select().from(conversations).where(eq(conversations.id, buyer.id));
  const chat = { conversationId: buyer.id, listingId: item.id, atMs: Date.now() };
  await storeBuyerMessage(site.db, {
    ...chat,
    id: randomUUID(),
    buyerId,
    text: '₹29,000',
    offerPaise: 29_000_00,
  });
  await buyerAnswerActivities(site.db).answerMessage({ ...chat, sellerMs: 3_600_000 });

  await handle(buyer.id).signal('buyerWrote');
  await expect
    .poll(async () => (await handle(buyer.id).describe()).searchAttributes[STATUS_ATTRIBUTE])
    .toEqual(['ESCALATED']);
});

test("a chat's stored state is not used once the fold has changed", async () => {
  const buyer = await newBuyer(site, await publishItem(await Person.guest(site.url)));
  await buyer.offer(38_000);
  await site.db
    .update(conversations)
    .set({ folded: { format: FOLD_FORMAT - 1, seq: (await buyer.view()).seq, state: NEW_CONVERSATION } })
    .where(eq(conversations.id, buyer.id));
  expect(await buyer.view()).toMatchObject({ standing_price: '44000.00' });
  expect(await buyer.offer(40_000)).toMatchObject({ action: 'AGREE', price: '40000.00' });
});

test('an auction that is terminated between rounds keeps the bids that were shown, whatever the shop has changed', async () => {
  const shop = await openShop(site, randomUUID());
  const [buyer, itemId] = [await Person.guest(site.url), await shop.add({})];
  groq.answer = ({ body }) => (JSON.parse(body.messages[1].content).round === 2 ? 'hang' : NO_MODEL);
  const { id, path } = await buyer.startNegotiation(forItems(itemId));
  const { rounds } = await buyer.until(path, { rounds: [{ offers: [{}] }, {}] });
  await terminate(id);
  groq.answer = () => NO_MODEL;
  await shop.send('PATCH', `/api/shop/items/${itemId}`, { price: 500 });
  await reconcile();

  const view = await buyer.until(path, { status: 'DEAL_FOUND' });
  expect(view.rounds[0]).toEqual(rounds[0]);
  expect(Number(view.final_price)).toBeGreaterThan(800);
});
