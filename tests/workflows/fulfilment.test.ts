import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { courierOrders, LABELS, orderWithAwb } from '../../sandbox/courier/depot.ts';
import { Person } from '../support/client.ts';
import { refundsOf, setFaults } from '../support/sandbox.ts';
import {
  advance,
  bookPickup,
  buyItem,
  newBuyer,
  publishItem,
  requestPickup,
  WORKSHOP,
} from '../support/selling.ts';
import { startTimeSkippingSite } from '../support/time-skipping.ts';

let site, seller, item, buyer, shipment;
let items = 0;
// No webhooks, and parcels move only when a test moves them: the workflow finds everything out by asking.
const faults = (switches = {}) =>
  setFaults(site, { dropped_webhook: 1, parcels_stand_still: true, ...switches });

beforeAll(async () => {
  site = await startTimeSkippingSite();
});
beforeEach(async () => {
  await faults();
  seller = await Person.guest(site.url);
  item = await publishItem(seller, { title: `Item ${++items}` });
  buyer = await newBuyer(site, item);
  shipment = await buyItem(buyer);
});
afterAll(() => site.stop());

const passOneLook = () => site.pass(site.windows.trackEveryMs);

const readDeal = async () => (await buyer.view()).deals.at(-1);
const passDeadline = (leftMs, status) => site.passDeadline(leftMs, readDeal, { status, refunds: [] });

async function ordersAtCourier() {
  const orders = await courierOrders.list(site.db, {});
  return orders.filter((order) => order.itemName === item.view.title).map((order) => LABELS[order.status]);
}

async function expectRefundedOnce(name, ending, listingStatus) {
  expect(await site.ending(name, shipment.workflowId)).toBe(ending);
  await buyer.until(buyer.path, { settlement: { status: 'REFUNDED', refunds: [{ reason: 'undelivered' }] } });
  expect(await refundsOf(site, shipment.paymentId)).toMatchObject([{ amount: 46_200_00 }]);
  await seller.until(item.path, { status: listingStatus });
}

test('a ten-day delivery is followed stage by stage to the door, and nothing is refunded', async () => {
  const { body: view } = await seller.get(shipment.path);
  expect([view.slots.length, new Set(view.slots.map((slot) => slot.slot_id.slice(0, 10))).size]).toEqual([
    9, 3,
  ]);
  expect(view.parcel.weight_kg).toBe(0.5);
  const awb = await bookPickup(seller, shipment);
  await seller.until(item.path, { status: 'SHIPPING' });

  for (const status of ['OUT_FOR_PICKUP', 'PICKED_UP', 'IN_TRANSIT', 'OUT_FOR_DELIVERY', 'DELIVERED']) {
    await advance(seller, awb, 1);
    await site.pass(site.windows.transitMs / 15);
    await buyer.until(shipment.path, { status });
  }
  await passDeadline(await site.msUntil((await readDeal()).next_step.due_at), 'DELIVERED');
  expect(await site.ending('deal-delivered', shipment.workflowId)).toBe('COMPLETED');
  await seller.until(item.path, { status: 'DELIVERED' });
  expect(await refundsOf(site, shipment.paymentId)).toEqual([]);
  await site.pass(site.windows.silenceMs);
  await site.ending('conversation-delivered', buyer.id);
});

test("a parcel's history grows only when it moves", async () => {
  const awb = await bookPickup(seller, shipment);
  const length = async () =>
    (await site.temporal.workflow.getHandle(shipment.workflowId).describe()).historyLength;
  await advance(seller, awb, 3);
  await passOneLook();
  await buyer.until(shipment.path, { status: 'IN_TRANSIT' });
  await passOneLook();
  const before = await length();
  await site.pass(5 * site.windows.trackEveryMs);
  expect(await length()).toBe(before);

  await advance(seller, awb, 2);
  await passOneLook();
  await buyer.until(shipment.path, { status: 'DELIVERED' });
  expect(await length()).toBeGreaterThan(before);
});

test('a seller who chooses no slot in time has the buyer refunded', async () => {
  await passDeadline(site.windows.slotMs, 'AWAITING_SLOT');
  await expectRefundedOnce('deal-no-slot', 'PICKUP_MISSED', 'PAUSED');
  expect((await requestPickup(seller, shipment)).status).toBe(409);
  expect(await ordersAtCourier()).toEqual([]);
});

test('a missed pickup is cancelled with the courier and refunded', async () => {
  await bookPickup(seller, shipment);
  await passDeadline(site.windows.pickupMs, 'BOOKED');
  await expectRefundedOnce('deal-pickup-missed', 'PICKUP_MISSED', 'PAUSED');
  expect(await ordersAtCourier()).toEqual(['CANCELED']);
});

test('a lost parcel is refunded', async () => {
  const awb = await bookPickup(seller, shipment);
  await advance(seller, awb, 3);
  await advance(seller, awb, 1, 'lost');
  await passOneLook();
  await expectRefundedOnce('deal-lost', 'LOST', 'CANCELLED');
});

test('a parcel that stops moving counts as lost in the end', async () => {
  await advance(seller, await bookPickup(seller, shipment), 3);
  await passOneLook();
  const { pickupMs, transitMs, trackEveryMs } = site.windows;
  await passDeadline(pickupMs + transitMs - trackEveryMs, 'IN_TRANSIT');
  await expectRefundedOnce('deal-vanished', 'LOST', 'CANCELLED');
});

test('a returned parcel is refunded once it is back', async () => {
  const awb = await bookPickup(seller, shipment);
  await advance(seller, awb, 4);
  await advance(seller, awb, 1, 'returned');
  await passOneLook();
  await buyer.until(shipment.path, { status: 'RETURNING' });
  expect(await refundsOf(site, shipment.paymentId)).toEqual([]);

  await advance(seller, awb, 1);
  await passOneLook();
  await expectRefundedOnce('deal-returned', 'RETURNED', 'PAUSED');
});

test('a buyer who cancels before pickup, even twice, is refunded once and the item reopens', async () => {
  await bookPickup(seller, shipment);
  await Promise.all([buyer.post(`${shipment.path}/cancel`), buyer.post(`${shipment.path}/cancel`)]);
  await expectRefundedOnce('deal-cancelled', 'CANCELLED', 'WAITING_FOR_BUYER');
  expect(await ordersAtCourier()).toEqual(['CANCELED']);
});

test('a cancellation after a pickup that we had not yet seen is refused', async () => {
  const awb = await bookPickup(seller, shipment);
  await advance(seller, awb, 2);
  expect((await buyer.post(`${shipment.path}/cancel`)).status).toBe(409);

  await advance(seller, awb, 3);
  await passOneLook();
  await buyer.until(shipment.path, { status: 'DELIVERED' });
  expect(await refundsOf(site, shipment.paymentId)).toEqual([]);
});

test.each([
  ['the reply about the order is lost', { only: 'POST /v1/external/orders/create', lost_reply: 1 }],
  [
    'the replies about the airway bill and the pickup are lost',
    { only: 'POST /v1/external/courier', lost_reply: 1 },
  ],
  ['errors come as a 200', { error_as_200: 1 }],
])('the parcel is booked once when %s, and the seller asks twice', async (_name, switches) => {
  await faults(switches);
  await Promise.all([requestPickup(seller, shipment), requestPickup(seller, shipment)]);
  await faults();
  await passOneLook();

  await seller.until(shipment.path, { status: 'BOOKED', awb: expect.any(String), problem: null });
  expect(await ordersAtCourier()).toEqual(['PICKUP SCHEDULED']);
  await buyer.post(`${shipment.path}/cancel`);
});

test('a booking that the courier refuses lets the seller try another address, which is then remembered', async () => {
  expect((await requestPickup(seller, shipment, { ...WORKSHOP, pincode: '999999' })).body.detail).toContain(
    'No courier collects',
  );
  await bookPickup(seller, shipment);
  expect(await ordersAtCourier()).toEqual(['PICKUP SCHEDULED']);
  await buyer.post(`${shipment.path}/cancel`);
  await site.ending('deal-rebooked', shipment.workflowId);

  await seller.until(item.path, { status: 'WAITING_FOR_BUYER' });
  const next = await buyItem(await newBuyer(site, item));
  expect((await seller.get(next.path)).body.pickup_address).toMatchObject({
    pincode: '560001',
    phone: '9123456789',
  });
});

test('a delivery is seen even when the scans skip the stage that the status last showed', async () => {
  const awb = await bookPickup(seller, shipment);
  await advance(seller, awb, 2);
  const pickedUp = await orderWithAwb(site.db, awb);
  await courierOrders.save(site.db, { ...pickedUp, status: 18 });
  await passOneLook();
  await buyer.until(shipment.path, { status: 'IN_TRANSIT' });

  await courierOrders.save(site.db, { ...pickedUp, status: 7 });
  await passOneLook();
  const { history } = await buyer.until(shipment.path, { status: 'DELIVERED' });
  expect(history.map(({ status }) => status)).not.toContain('OUT_FOR_DELIVERY');
});

test("an operator's Cancel of the deal calls the parcel off, and both are told whose doing it was", async () => {
  await bookPickup(seller, shipment);
  await site.temporal.workflow.getHandle(shipment.workflowId).cancel();
  await expectRefundedOnce('deal-cancelled-by-operator', 'CANCELLED', 'WAITING_FOR_BUYER');
  const ending = { by: 'operator', text: "Underbid's operator cancelled the deal before pickup." };
  for (const person of [buyer, seller])
    expect((await person.get(buyer.path)).body.deals).toMatchObject([{ ending }]);
});

test("an operator's Cancel of the conversation leaves a paid order alone", async () => {
  await site.temporal.workflow.getHandle(buyer.id).cancel();
  expect(await site.ending('conversation-cancelled-by-operator', buyer.id)).toBeUndefined();
  await bookPickup(seller, shipment);
  expect(await refundsOf(site, shipment.paymentId)).toEqual([]);
  await buyer.post(`${shipment.path}/cancel`);
});
