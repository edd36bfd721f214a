import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { papersOf as storedPapers } from '../../db/papers/read.ts';
import { returnActivities } from '../../activities/shipping/returns.ts';
import { getDeal } from '../../db/deals/read.ts';
import { savePickupAddress } from '../../db/profiles.ts';
import { requests } from '../../db/schema/system.ts';
import { dealViewSchema } from '../../shared/deal/schemas.ts';
import { DAY_MS } from '../../shared/time.ts';
import { courierOrders, LABELS, orderWithAwb } from '../../sandbox/courier/depot.ts';
import { runActivity } from '../support/activity.ts';
import { LAPTOP, Person } from '../support/client.ts';
import { startCourier } from '../support/courier.ts';
import { inboxOf, newAccount, shopDeal } from '../support/deals.ts';
import { setFaults } from '../support/sandbox.ts';
import {
  advance,
  bookPickup,
  buyItem,
  HOME,
  linkFor,
  newBuyer,
  payLink,
  publishItem,
  requestPickup,
  WORKSHOP,
} from '../support/selling.ts';
import { openShop } from '../support/shops.ts';
import { startSite } from '../support/site.ts';

let site;
beforeAll(async () => {
  site = await startSite();
});
beforeEach(() => setFaults(site, { parcels_stand_still: true }));
afterAll(() => site.stop());

async function ordersAtCourier(title) {
  const orders = await courierOrders.list(site.db, { count: 100 });
  return orders
    .filter((order) => order.itemName === title)
    .map((order) => LABELS[order.status])
    .toSorted();
}

test('both parties see the goods and every term that the agent promised, whatever the shop changes afterwards', async () => {
  const terms = {
    delivery_options: [{ days: 1, cost: 0 }],
    warranty_options: [{ months: 12, cost: 0 }],
    addons: [{ name: 'Gift wrap', cost: 0 }],
  };
  const deal = await shopDeal(site, { terms, item: { sku: 'KET-1' } });
  const { winning_offer: won } = (await deal.buyer.get(deal.door)).body;
  await deal.shop.load('title,sku,price,stock', 'Renamed,KET-1,5000,1');
  await deal.shop.send('PUT', '/api/shop', {
    name: randomUUID(),
    max_drop_percent: 0,
    delivery_options: [{ days: 9, cost: 0 }],
  });
  const shipment = await deal.pay();

  const contract = {
    title: 'Kettle',
    sku: 'KET-1',
    quantity: 1,
    amount: won.price,
    delivery_days: 1,
    warranty_months: 12,
    addons: won.addons,
  };
  const { buyer, seller } = await deal.bothSee({
    ...contract,
    shipment_id: shipment.id,
    refunds: [],
    next_step: { actor: 'seller' },
  });
  expect([buyer.role, seller.role, buyer.other_party]).toEqual(['buyer', 'seller', won.seller_name]);
  expect(dealViewSchema.parse(seller)).toEqual(seller);

  const paidMs = Date.parse(seller.settlement.paid_at);
  const { slots } = (await deal.shop.get(shipment.path)).body;
  expect(slots.length).toBeGreaterThan(0);
  expect(slots.filter((slot) => Date.parse(slot.starts_at) > paidMs + DAY_MS + 60_000)).toEqual([]);
  const threeDaysOut = `${new Date(paidMs + 3 * DAY_MS).toISOString().slice(0, 10)}-09`;
  expect(
    (await deal.shop.post(`${shipment.path}/pickup`, { slot_id: threeDaysOut, address: WORKSHOP })).body
      .errors,
  ).toMatchObject([{ field: 'slot_id' }]);
});

test('Orders lists all that a person bought and sold, newest first and by role, and a stranger finds none of it', async () => {
  const sold = await shopDeal(site);
  const person = sold.shop;
  const bought = await shopDeal(site, { buyer: person });
  const simulated = [];
  for (let count = 0; count < 20; count++) simulated.unshift((await person.findDeal()).id);
  const ids = ({ body }) => body.deals.map((deal) => deal.deal_id);

  const first = await person.get('/api/deals');
  expect([...ids(first), ...ids(await person.get(`/api/deals?before=${first.body.next}`))]).toEqual([
    ...simulated,
    bought.id,
    sold.id,
  ]);
  expect(ids(await person.get('/api/deals?role=seller'))).toEqual([sold.id]);
  expect((await person.get('/api/deals?role=owner')).status).toBe(422);

  for (const other of [await Person.guest(site.url), new Person(site.url)]) {
    const posts = ['cancel', 'address', 'messages'].map((step) =>
      other.post(`${sold.path}/${step}`, { address: HOME, text: 'Hi' }),
    );
    expect((await Promise.all([other.get(sold.path), ...posts])).map((reply) => reply.status)).toEqual([
      404, 404, 404, 404,
    ]);
    await expect(other.listen(`/ws/deals/${sold.id}`)).rejects.toThrow('404');
  }
});

test.each([
  ['buyer', 'shop', 'You', 'The buyer'],
  ['shop', 'buyer', 'You', 'The seller'],
])(
  'the %s can cancel a booked order, and both are told who did, with the tracking number kept',
  async (actor, other, toSelf, toOther) => {
    const deal = await shopDeal(site);
    const awb = await bookPickup(deal.shop, await deal.pay());
    expect([200, 202]).toContain((await deal[actor].post(`${deal.path}/cancel`)).status);

    await deal.bothSee({
      status: 'CANCELLED',
      label: 'Cancelled, refunded',
      awb,
      next_step: null,
      can_cancel: false,
      ending: { by: actor === 'shop' ? 'seller' : 'buyer' },
    });
    expect((await deal[actor].get(deal.path)).body.ending.text).toBe(
      `${toSelf} cancelled the deal before pickup.`,
    );
    expect((await deal[other].get(deal.path)).body.ending.text).toBe(
      `${toOther} cancelled the deal before pickup.`,
    );
    expect((await deal[other].post(`${deal.path}/cancel`)).status).toBe(200);
    expect(await deal.stock()).toMatchObject({ stock: 1, on_hand: 1, reserved: 0, committed: 0 });
  },
);

test('once the courier has the parcel nobody can cancel, and the refusal leaves no trace', async () => {
  const deal = await shopDeal(site);
  await advance(deal.shop, await bookPickup(deal.shop, await deal.pay()), 2);
  const { buyer: before } = await deal.bothSee({ status: 'PICKED_UP', can_cancel: false });
  for (const person of [deal.buyer, deal.shop])
    expect(await person.post(`${deal.path}/cancel`)).toMatchObject({
      status: 409,
      body: { detail: expect.stringContaining('courier has the parcel') },
    });
  expect((await deal.buyer.get(deal.path)).body).toEqual(before);
});

test('stock has three figures, and a count made while units wait for the courier does not sell them again', async () => {
  const deal = await shopDeal(site, { item: { stock: 3 } });
  expect(await deal.stock()).toMatchObject({ stock: 2, on_hand: 3, reserved: 1, committed: 0 });
  const shipment = await deal.pay();
  await deal.shop.send('PATCH', `/api/shop/items/${deal.itemId}`, { stock: 2 });
  expect(await deal.stock()).toMatchObject({ stock: 1, on_hand: 2, reserved: 0, committed: 1 });

  const awb = await bookPickup(deal.shop, shipment);
  await advance(deal.shop, awb, 3);
  await expect.poll(deal.stock).toMatchObject({ stock: 1, on_hand: 1, committed: 0 });
  await deal.shop.send('PATCH', `/api/shop/items/${deal.itemId}`, { stock: 5 });
  await advance(deal.shop, awb, 1, 'returned');
  await advance(deal.shop, awb, 1);
  await expect.poll(deal.stock).toMatchObject({ stock: 6, on_hand: 6 });
});

test('a pickup address that the courier refuses is not saved, and the form keeps the weight and size', async () => {
  const deal = await shopDeal(site);
  const shipment = await deal.pay();
  const parcel = { length_cm: 11, breadth_cm: 12, height_cm: 13, weight_kg: 1.4 };
  const [{ slot_id }] = (await deal.shop.get(shipment.path)).body.slots;
  await deal.shop.post(`${shipment.path}/pickup`, {
    slot_id,
    parcel,
    address: { ...WORKSHOP, pincode: '900016' },
  });

  await deal.shop.until(deal.path, {
    status: 'AWAITING_SLOT',
    pickup: {
      parcel,
      address: { pincode: '900016' },
      problem: expect.stringContaining('No courier collects'),
    },
  });
  expect((await deal.shop.get(shipment.path)).body.parcel).toEqual(parcel);
  expect((await deal.shop.get('/api/pickup-address')).body).toEqual({ address: null });
  expect(JSON.stringify((await deal.buyer.get(deal.path)).body)).not.toMatch(
    /\b900016\b|No courier collects/,
  );

  await deal.shop.send('PUT', '/api/pickup-address', { address: WORKSHOP });
  expect((await deal.shop.get(deal.path)).body.pickup).toMatchObject({
    parcel,
    address: { pincode: '560001' },
  });
});

test("a saved pickup address that is not served is the seller's to hear of, and never blamed on a buyer", async () => {
  const deal = await shopDeal(site);
  await deal.shop.send('PUT', '/api/pickup-address', { address: { ...WORKSHOP, pincode: '900016' } });
  const unserved = await deal.buyer.post(`${deal.door}/payment/order`, {
    address: { ...HOME, pincode: '900001' },
  });
  expect(unserved.body.errors).toMatchObject([{ field: 'address.pincode' }]);
  await deal.pay();
  expect((await inboxOf(deal.shop)).text).toContain('No courier collects from your saved pickup address');

  await deal.shop.send('PUT', '/api/pickup-address', { address: WORKSHOP });
  expect((await deal.shop.get(deal.path)).body.pickup.address.pincode).toBe('560001');
});

test('a seller who corrects a booked pickup gets one new booking, and the old one is called off', async () => {
  const title = randomUUID();
  const deal = await shopDeal(site, { item: { title } });
  const shipment = await deal.pay();
  const awb = await bookPickup(deal.shop, shipment);
  await Promise.all(
    [1, 2].map(() => requestPickup(deal.shop, shipment, { ...WORKSHOP, line1: '9 Other Street' })),
  );

  await expect.poll(() => ordersAtCourier(title)).toEqual(['CANCELED', 'PICKUP SCHEDULED']);
  const { buyer, seller } = await deal.bothSee({
    status: 'BOOKED',
    refunds: [],
    next_step: { action: 'hand_to_courier' },
  });
  expect([buyer.awb === awb, buyer.awb === seller.awb, seller.pickup.address.line1]).toEqual([
    false,
    true,
    '9 Other Street',
  ]);
});

test('a change of pickup that the courier would refuse leaves the booking standing', async () => {
  const title = randomUUID();
  const deal = await shopDeal(site, { item: { title } });
  const shipment = await deal.pay();
  const awb = await bookPickup(deal.shop, shipment);
  await requestPickup(deal.shop, shipment, { ...WORKSHOP, pincode: '900016' });

  await deal.shop.until(deal.path, { pickup: { problem: expect.stringContaining('earlier pickup stands') } });
  await deal.bothSee({ status: 'BOOKED', awb });
  expect(await ordersAtCourier(title)).toEqual(['PICKUP SCHEDULED']);
});

test('asking to talk by phone earns a warning only until the deal is paid', async () => {
  const deal = await shopDeal(site);
  const write = () => deal.buyer.post(`${deal.path}/messages`, { text: 'WhatsApp me on 9876543210' });
  await write();
  await deal.pay();
  await write();
  const { messages } = (await deal.shop.get(deal.path)).body;
  expect(messages.map(({ warnings }) => warnings.length)).toEqual([1, 0]);
});

test('a buyer can correct their address until the booking, and one that is not served leaves the old one standing', async () => {
  const deal = await shopDeal(site);
  const correct = (changes) => deal.buyer.post(`${deal.path}/address`, { address: { ...HOME, ...changes } });
  expect((await correct({})).status).toBe(409);
  await deal.order();
  expect((await deal.shop.get(deal.path)).body.delivery_address).toBeNull();
  await correct({ line1: '1 First Lane' });
  const { settlement } = await deal.buyer.until(deal.path, { delivery_address: { line1: '1 First Lane' } });
  await deal.buyer.pay(settlement.order_id);
  const { shipment_id } = await deal.buyer.until(deal.path, { status: 'AWAITING_SLOT' });

  await correct({ line1: '2 Second Lane' });
  await deal.bothSee({ delivery_address: { line1: '2 Second Lane' } });
  expect((await inboxOf(deal.shop)).text).toContain('The buyer changed the delivery address.');
  await correct({ pincode: '900001' });
  await deal.buyer.until(deal.path, {
    delivery_address: { line1: '2 Second Lane' },
    tried_address: { pincode: '900001' },
    is_checking_address: false,
  });
  expect((await deal.shop.post(`${deal.path}/address`, { address: HOME })).status).toBe(403);

  await bookPickup(deal.shop, { path: `/api/shipments/${shipment_id}` });
  expect((await correct({})).status).toBe(409);
  await deal.bothSee({ can_change_address: false, delivery_address: { line1: '2 Second Lane' } });
});

test("the seller is never sent the buyer's payment link or the bank's reason, in a view or on a socket", async () => {
  const seller = await Person.guest(site.url);
  const buyer = await newBuyer(site, await publishItem(seller));
  const linkId = await linkFor(buyer);
  await buyer.post(`${buyer.path}/payment/verify`, await payLink(buyer, linkId, 'failed'));
  const { settlement } = await buyer.until(buyer.path, {
    settlement: { last_failure: { reason: expect.any(String) } },
  });

  const sockets = await Promise.all(
    [`/ws/conversations/${buyer.id}`, `/ws/deals/${settlement.deal_id}`].map((path) => seller.listen(path)),
  );
  for (const socket of sockets) {
    await expect.poll(socket.types).toContain('PAYMENT_FAILED');
    expect(socket.events.map((event) => event.seq)).toEqual(socket.events.map((_, index) => index + 1));
    socket.close();
  }
  for (const path of [
    buyer.path,
    `/api/deals/${settlement.deal_id}`,
    '/api/deals',
    '/api/desk',
    '/api/notices',
  ])
    await seller.get(path);
  expect(
    seller.seen.filter((text) => text.includes(linkId) || text.includes(settlement.last_failure.reason)),
  ).toEqual([]);
});

test('a hand-over is called one on the desk, and calling it off clears the desk and says who did', async () => {
  const seller = await Person.guest(site.url);
  const item = await publishItem(seller, { allows_handover: true });
  const buyer = await newBuyer(site, item);
  const { deal_id } = (await buyer.accept(46_200, { handover_phone: '9876543210' })).body;
  expect((await seller.get('/api/desk')).body.inbox).toMatchObject([
    { kind: 'deal', text: expect.stringContaining('collect it') },
  ]);
  expect((await buyer.get(`/api/deals/${deal_id}`)).body).toMatchObject({
    handling: 'in_person',
    settlement: null,
    next_step: { actor: 'seller' },
  });

  await buyer.post(`/api/deals/${deal_id}/cancel`);
  expect((await seller.get('/api/desk')).body.inbox).toEqual([]);
  expect((await seller.get(item.path)).body).toMatchObject({
    status: 'WAITING_FOR_BUYER',
    deal: { ending: { text: 'The buyer called the deal off.' } },
  });
});

test('a lost parcel reads as lost and refunded in every list', async () => {
  const deal = await shopDeal(site);
  const awb = await bookPickup(deal.shop, await deal.pay());
  await advance(deal.shop, awb, 2);
  await advance(deal.shop, awb, 1, 'lost');
  const card = {
    label: 'Lost or damaged, refunded',
    refunds: [{ status: 'completed', at: expect.any(String) }],
  };
  await deal.buyer.until('/api/negotiations', { negotiations: [{ status: 'REFUNDED', deal: card }] });
  expect((await deal.shop.get('/api/shop/desk')).body).toMatchObject({
    auctions: [{ payment: 'refunded', deal: card }],
    orders: [{ status: 'LOST' }],
  });

  const seller = await Person.guest(site.url);
  const item = await publishItem(seller);
  const buyer = await newBuyer(site, item);
  const second = await bookPickup(seller, await buyItem(buyer));
  await advance(seller, second, 2);
  await advance(seller, second, 1, 'lost');
  await seller.until(item.path, { status: 'CANCELLED', final_price: null, deal: card });
  expect((await buyer.get('/api/conversations')).body.conversations).toMatchObject([
    { is_yours: false, deal: card },
  ]);
});

test('a repeat under one Idempotency-Key gets the first answer and does nothing more, even when both come at once', async () => {
  const person = await newAccount(site);
  const twice = async (path, body) => {
    const headers = { 'Idempotency-Key': randomUUID() };
    const [first, second] = await Promise.all([
      person.post(path, body, headers),
      person.post(path, body, headers),
    ]);
    expect([second.status, second.body]).toEqual([first.status, first.body]);
    return first;
  };
  await twice('/api/negotiations', LAPTOP);
  expect((await person.get('/api/negotiations')).body.negotiations).toHaveLength(1);
  await twice('/api/listings/sample');
  expect((await person.get('/api/desk')).body.listings).toHaveLength(1);
  const { key } = (await twice('/api/agent-keys', {})).body;
  expect((await person.get('/api/agent-keys')).body.keys).toHaveLength(1);
  expect(JSON.stringify(await site.db.select().from(requests))).not.toContain(key);
  expect((await twice(`/api/deals/${randomUUID()}/cancel`)).status).toBe(404);
});

test("a key is one caller's and one request's", async () => {
  const [one, other] = [await Person.guest(site.url), await Person.guest(site.url)];
  const headers = { 'Idempotency-Key': 'first' };
  const [mine, theirs] = [
    await one.post('/api/negotiations', LAPTOP, headers),
    await other.post('/api/negotiations', LAPTOP, headers),
  ];
  expect(mine.body.negotiation_id).not.toBe(theirs.body.negotiation_id);
  expect((await one.post('/api/negotiations', { ...LAPTOP, budget: 1 }, headers)).body.errors).toMatchObject([
    { field: 'Idempotency-Key' },
  ]);

  const nobody = new Person(site.url);
  expect((await nobody.post('/api/auth/sign-in/anonymous', {}, headers)).status).toBe(422);
  const unguessable = { 'Idempotency-Key': randomUUID() };
  const [first, again] = [
    await nobody.post('/api/auth/sign-in/anonymous', {}, unguessable),
    await nobody.post('/api/auth/sign-in/anonymous', {}, unguessable),
  ];
  expect([again.body, again.headers.getSetCookie()]).toEqual([first.body, first.headers.getSetCookie()]);
  expect(first.headers.getSetCookie()).not.toEqual([]);
});

test('an offer whose first answer was lost uses up one counter when it is sent again', async () => {
  const buyer = await newBuyer(site, await publishItem(await Person.guest(site.url)));
  const offer = () => buyer.post(`${buyer.path}/messages`, { offer: 38_000 }, { 'Idempotency-Key': 'offer' });
  const first = await offer();
  // What a 503 or a crash leaves behind: the step taken, and no answer stored.
  await site.db.update(requests).set({ sealedAnswer: null });
  expect((await offer()).body).toEqual(first.body);
  expect((await buyer.view()).lines.map((line) => line.action)).toEqual([null, 'COUNTER']);
});

const GST = { gstin: '27aapfu0939f1zv', address: WORKSHOP, max_drop_percent: 0 };
const papersOf = async (person, path) => (await person.get(`${path}/papers`)).body.papers;
const serialOf = ({ number }) => Number(number.split('/')[2]);
const A_PDF = { status: 200, body: expect.stringMatching(/^%PDF-/) };

test("a shop's invoices are numbered without gaps as they are paid, and only the two parties get them", async () => {
  const shop = await openShop(site, 'श्री Traders', GST);
  const [unpaid, ...deals] = await Promise.all(
    [1, 2, 3, 4].map(() => shopDeal(site, { shop, item: { stock: 10 } })),
  );
  await unpaid.order();
  await Promise.all(deals.map((deal) => deal.pay()));
  const invoices = (await Promise.all(deals.map(({ path }) => papersOf(shop, path)))).flat();
  expect(invoices.map(serialOf).toSorted((a, b) => a - b)).toEqual([1, 2, 3]);

  const [{ buyer, path }] = deals;
  const first = await buyer.get(`${path}/invoice`);
  expect(first).toMatchObject(A_PDF);
  expect(first.headers.get('content-type')).toBe('application/pdf');
  await shop.send('PUT', '/api/shop', {
    ...(await shop.get('/api/shop')).body,
    gstin: null,
    name: 'Renamed',
  });
  expect((await shop.get(`${path}/invoice`)).body).toBe(first.body);
  for (const url of [`${path}/invoice`, `${path}/papers`, invoices[0].url])
    expect((await unpaid.buyer.get(url)).status).toBe(404);
  expect((await unpaid.buyer.get(`${unpaid.path}/invoice`)).status).toBe(409);
});

test('a corrected address has the invoice issued again, and a refund has it credited', async () => {
  const deal = await shopDeal(site, {
    terms: GST,
    item: { price: 1_050, hsn: '8516 71', gst_rate_percent: '5%' },
  });
  const { buyer, shop, path } = deal;
  await deal.pay();
  const address = { ...HOME, city: 'Mysuru', state: 'KA', pincode: '570001', business_name: 'Asha & Co' };
  const mistyped = await buyer.post(`${path}/address`, { address: { ...address, gstin: '29AAGCB7383J1Z5' } });
  expect(mistyped.body.errors).toMatchObject([{ field: 'address.gstin' }]);
  await buyer.post(`${path}/address`, { address: { ...address, gstin: '29AAGCB7383J1Z4' } });
  await buyer.until(path, { delivery_address: { city: 'Mysuru' } });
  await shop.post(`${path}/cancel`);
  await buyer.until(path, { refunds: [{ status: 'completed' }] });

  const listed = await papersOf(buyer, path);
  expect(listed.map((paper) => [paper.kind, serialOf(paper)])).toEqual([
    ['tax_invoice', 1],
    ['credit_note', 1],
    ['tax_invoice', 2],
    ['credit_note', 2],
  ]);
  expect(listed[0].note).toBe(`Replaced by ${listed[2].number}`);
  expect(await shop.get(listed[3].url)).toMatchObject(A_PDF);
  const business = { gstin: '29AAGCB7383J1Z4', businessName: 'Asha & Co' };
  expect(await storedPapers(site.db, deal.id)).toMatchObject([
    {
      seller: { hsn: '851671' },
      taxes: [
        { name: 'CGST', paise: 25_00 },
        { name: 'SGST', paise: 25_00 },
      ],
    },
    { credits: { number: listed[0].number }, totalPaise: 1_050_00 },
    { buyer: business, taxes: [{ name: 'IGST', paise: 50_00 }] },
    { credits: { number: listed[2].number, reason: 'refund' }, totalPaise: 1_050_00 },
  ]);
});

test('a sale with no GSTIN has a receipt once it is paid', async () => {
  const deal = await shopDeal(site);
  const { buyer, shop, path } = deal;
  expect(await papersOf(buyer, path)).toEqual([]);
  await deal.pay();
  const [receipt, ...others] = await papersOf(buyer, path);
  expect([receipt.kind, others]).toEqual(['receipt', []]);
  expect(await shop.get(receipt.url)).toMatchObject(A_PDF);
});

test('a pickup address that is too long is refused when typed, and one saved earlier reaches the courier whole, with the e-way bill', async () => {
  const deal = await shopDeal(site, { item: { sku: 'KETTLE-1' } });
  const shipment = await deal.pay();
  const slot_id = (await deal.shop.get(shipment.path)).body.slots.at(-1).slot_id;
  const choose = (more) => deal.shop.post(`${shipment.path}/pickup`, { slot_id, ...more });
  const long = {
    ...WORKSHOP,
    phone: '9123456789',
    line1: `7 ${'Very Long Road, '.repeat(7)}Behind the Market`,
  };
  expect((await choose({ address: long, ewaybill_no: '12345' })).body.errors).toMatchObject([
    { field: 'address.line1', detail: expect.stringContaining('10 to 80') },
    { field: 'ewaybill_no', detail: expect.stringContaining('12 digits') },
  ]);

  await savePickupAddress(site.db, (await getDeal(site.db, deal.id)).contract.sellerId, long, new Date());
  await choose({ ewaybill_no: '1234 5678 9012' });
  const { awb, amount } = await deal.shop.until(deal.path, {
    status: 'BOOKED',
    pickup: { asks_ewaybill: false },
  });
  const { consignment, freightPaise } = await orderWithAwb(site.db, awb);
  expect(consignment).toMatchObject({
    from: { address: long.line1 },
    sku: 'KETTLE-1',
    units: 1,
    unitPrice: Number(amount),
    ewaybillNo: '123456789012',
  });
  const booked = (await getDeal(site.db, deal.id)).events.find(
    (event) => event.event_type === 'PICKUP_BOOKED',
  );
  expect(booked.charge * 100).toBe(freightPaise);
});

test('the label is the seller’s alone, is kept once fetched, and goes with its booking', async () => {
  const deal = await shopDeal(site);
  const shipment = await deal.pay();
  const label = (person) =>
    fetch(`${site.url}${shipment.path}/label`, { headers: { authorization: `Bearer ${person.token}` } });
  expect((await label(deal.shop)).status).toBe(409);
  const awb = await bookPickup(deal.shop, shipment);
  expect([(await label(deal.buyer)).status, (await label(await Person.guest(site.url))).status]).toEqual([
    403, 404,
  ]);

  const first = await label(deal.shop);
  expect([first.status, first.headers.get('content-type')]).toEqual([200, 'application/pdf']);
  const pdf = await first.text();
  expect(pdf).toMatch(new RegExp(`^%PDF-[^]*${awb}[^]*%%EOF`));
  await setFaults(site, { parcels_stand_still: true, only: 'label', server_error: 1 });
  expect(await (await label(deal.shop)).text()).toBe(pdf);

  await deal.shop.post(`${deal.path}/cancel`);
  await deal.bothSee({ status: 'CANCELLED', label_url: null });
  expect((await label(deal.shop)).status).toBe(409);
});

test("both parties hear of each failed delivery, with the courier's reason", async () => {
  const deal = await shopDeal(site);
  const awb = await bookPickup(deal.shop, await deal.pay());
  await advance(deal.shop, awb, 4);
  for (const reason of ['Door locked', 'Customer asked for a later day'])
    await deal.shop.post(`/sandbox/courier/${awb}/advance`, { to: 'undelivered', reason });
  await deal.bothSee({
    status: 'DELIVERY_FAILED',
    failed_deliveries: [{ reason: 'Door locked.' }, { reason: 'Customer asked for a later day.' }],
  });
  for (const person of [deal.buyer, deal.shop])
    expect((await inboxOf(person)).text).toContain(
      'at attempt 2. Its reason: Customer asked for a later day.',
    );
});

test('a return is booked once through lost replies, from the buyer to the seller, and can be called off only until collected', async () => {
  const courier = await startCourier(site.db);
  const returns = returnActivities(site.db, courier.client());
  const run = (name, id) => runActivity(returns[name], id);
  const [sent, kept] = [await shopDeal(site), await shopDeal(site)];
  for (const deal of [sent, kept]) await bookPickup(deal.shop, await deal.pay());
  await run('cancelReturn', sent.id);

  for (const only of ['create/return', 'assign/awb', 'generate/pickup']) {
    await setFaults(site, { parcels_stand_still: true, only, lost_reply: 1 });
    await expect(run('bookReturn', sent.id)).rejects.toMatchObject({ type: 'ProviderUnavailable' });
  }
  const { awb, charge } = await run('bookReturn', sent.id);
  await setFaults(site, { parcels_stand_still: true });
  const back = (await courierOrders.list(site.db, {})).filter((order) => order.consignment.isReturn);
  expect(back).toMatchObject([
    {
      awb,
      freightPaise: charge * 100,
      consignment: { from: { pincode: HOME.pincode }, to: { pincode: WORKSHOP.pincode } },
    },
  ]);
  expect(await run('readReturn', awb)).toBe('waiting');
  await advance(sent.buyer, awb, 2);
  await expect(run('cancelReturn', sent.id)).rejects.toMatchObject({ type: 'ProviderRefused' });
  await advance(sent.buyer, awb, 3);
  expect(await run('readReturn', awb)).toBe('arrived');

  const other = await run('bookReturn', kept.id);
  await run('cancelReturn', kept.id);
  expect(await run('readReturn', other.awb)).toBe('cancelled');
  await courier.stop();
});
