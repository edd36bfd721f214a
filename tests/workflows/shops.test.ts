import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { Person } from '../support/client.ts';
import { setFaults } from '../support/sandbox.ts';
import { advance, bookPickup, HOME } from '../support/selling.ts';
import { forItems, openShop } from '../support/shops.ts';
import { startTimeSkippingSite } from '../support/time-skipping.ts';

let site, shop, buyer, deal;
beforeAll(async () => {
  site = await startTimeSkippingSite();
});
beforeEach(async ({ task }) => {
  await setFaults(site, { dropped_webhook: 1, parcels_stand_still: true });
  [shop, buyer] = [await openShop(site, task.id), await Person.guest(site.url)];
  deal = await buyer.findDeal(forItems(await shop.add({ stock: 1 })));
});
afterAll(() => site.stop());

const stockLeft = async () => (await shop.items())[0].stock;

const readDeal = () => shop.read(`/api/deals/${deal.id}`);

async function pay() {
  const order = await buyer.post(`${deal.path}/payment/order`, { address: HOME });
  await buyer.post(`${deal.path}/payment/verify`, await buyer.pay(order.body.order_id));
  const { shipment_id } = await buyer.until(deal.path, { shipment_id: expect.any(String) });
  return { path: `/api/shipments/${shipment_id}` };
}

test('a win holds its unit until the deal expires', async () => {
  await site.passDeadline(site.windows.authorizeMs, shop.items, [{ stock: 0 }]);
  expect(await site.ending('negotiation-shop-expired', deal.id)).toBe('EXPIRED');
  expect(await stockLeft()).toBe(1);
});

test("a paid order goes through the same fulfilment to the buyer's door, and stays sold", async () => {
  const shipment = await pay();
  expect((await shop.get('/api/shop/desk')).body.orders).toMatchObject([
    { title: 'Kettle', status: 'AWAITING_SLOT' },
  ]);
  await advance(shop, await bookPickup(shop, shipment), 5);
  await site.pass(site.windows.trackEveryMs);
  expect(await site.ending('negotiation-shop-paid', deal.id)).toBe('PAID');
  const { next_step } = await shop.until(`/api/deals/${deal.id}`, { status: 'DELIVERED' });
  await site.passDeadline(await site.msUntil(next_step.due_at), readDeal, { status: 'DELIVERED' });
  expect(await site.ending('deal-shop-delivered', `deal-${deal.id}`)).toBe('COMPLETED');
  expect(await stockLeft()).toBe(0);
});

test('an order that the shop never ships is refunded, and its unit goes back in stock', async () => {
  await pay();
  await site.passDeadline(site.windows.slotMs, readDeal, { status: 'AWAITING_SLOT', refunds: [] });
  expect(await site.ending('deal-shop-refunded', `deal-${deal.id}`)).toBe('PICKUP_MISSED');
  await buyer.until(deal.path, { status: 'REFUNDED' });
  expect(await stockLeft()).toBe(1);
});

test("an import runs to its end, and leaves a deal's hold in place", async () => {
  await shop.load('title,price,stock', 'Kettle,1000,4');
  await site.ending('catalog-import', `import-${(await shop.get('/api/shop')).body.shop_id}-1`);
  expect(await stockLeft()).toBe(3);
});

test("an operator's Cancel declines the deal, says whose doing it was, and frees its unit", async () => {
  await site.temporal.workflow.getHandle(deal.id).cancel();
  expect(await site.ending('negotiation-cancelled-by-operator', deal.id)).toBe('DECLINED');
  expect((await buyer.get(deal.path)).body.deal.ending.text).toBe("Underbid's operator called the deal off.");
  expect(await stockLeft()).toBe(1);
});

test('an authorization is kept while the courier is down, and goes on when it is back', async () => {
  await setFaults(site, { dropped_webhook: 1, only: '/v1/external', server_error: 1 });
  expect((await buyer.post(`${deal.path}/payment/order`, { address: HOME })).status).toBe(202);
  await buyer.until(deal.path, {
    status: 'DEAL_FOUND',
    settlement: { address_problem: expect.stringContaining('keep asking') },
  });

  await setFaults(site, { dropped_webhook: 1 });
  await site.pass(site.windows.authorizeMs / 10);
  await buyer.until(deal.path, { status: 'ORDER_CREATED', settlement: { address_problem: null } });
  await buyer.post(`${deal.path}/decline`);
});

test('a courier that stays down ends the deal with that cause', async () => {
  await setFaults(site, { dropped_webhook: 1, only: '/v1/external', server_error: 1 });
  await buyer.post(`${deal.path}/payment/order`, { address: HOME });
  await site.passDeadline(site.windows.authorizeMs, readDeal, { status: 'DEAL_FOUND' });
  expect(await site.ending('negotiation-courier-down', deal.id)).toBe('EXPIRED');
  expect((await buyer.get(deal.path)).body.settlement.end_cause).toContain('courier could not be reached');
});

test('a bid that the buyer takes is watched in the same run, and expires when the first would have', async () => {
  const [rival, other] = [await openShop(site, 'Rival'), await Person.guest(site.url)];
  const ids = [await shop.add({ title: 'Urn', price: 700 }), await rival.add({ stock: 1 })];
  const { id, path } = await other.findDeal(forItems(...ids));
  await site.pass(site.windows.authorizeMs / 2);
  expect((await other.post(`${path}/choose`, { seller_name: 'Rival' })).status).toBe(200);
  await site.passDeadline(site.windows.authorizeMs / 2, rival.items, [{ stock: 0 }]);
  expect(await site.ending('negotiation-other-bid-expired', id)).toBe('EXPIRED');
  expect(await rival.items()).toMatchObject([{ stock: 1 }]);
});
