// The auction from the shop's side: what its agent gives away, and what it is worth.
import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { LAPTOP, Person } from '../support/client.ts';
import { anyOpenTactic, startModelServer } from '../support/model-server.ts';
import { setFaults } from '../support/sandbox.ts';
import { HOME, newBuyer as chatAbout, publishItem } from '../support/selling.ts';
import { forItems, openShop } from '../support/shops.ts';
import { startSite } from '../support/site.ts';

let site, groq;
let addresses = 0;
beforeAll(async () => {
  groq = await startModelServer(() => ({ status: 404, body: {} }));
  site = await startSite({ TRUSTED_PROXIES: '1', GROQ_API_KEY: 'key', GROQ_BASE_URL: groq.url });
  await setFaults(site, { parcels_stand_still: true });
});
afterAll(async () => {
  await site.stop();
  groq.stop();
});

async function newBuyer(address = `192.0.2.${++addresses}`) {
  const buyer = await Person.guest(site.url);
  return Object.defineProperty(buyer, 'headers', { value: { ...buyer.headers, 'x-forwarded-for': address } });
}

/** A kettle listed at ₹1,000 with a floor of ₹800. */
async function kettle(terms = {}, item = {}) {
  const shop = await openShop(site, randomUUID(), terms);
  return { shop, itemId: await shop.add(item) };
}

async function auction(buyer, itemIds, budget = 1_500, beforeStart = async () => {}) {
  const { negotiation_id: id } = (
    await buyer.post('/api/negotiations', { ...LAPTOP, ...forItems(...itemIds), budget })
  ).body;
  const path = `/api/negotiations/${id}`;
  await beforeStart();
  await buyer.post(`${path}/start`);
  const view = await buyer.until(path, { status: expect.stringMatching(/DEAL/) });
  const lowest = Math.min(
    ...view.rounds.flatMap((round) => round.offers.map((offer) => Number(offer.price))),
  );
  return { ...view, path, lowest };
}

test('no auction starts that could hold goods for more than can be paid online', async () => {
  const buyer = await newBuyer();
  const ask = async (price, budget) =>
    buyer.post('/api/negotiations', { ...LAPTOP, ...forItems((await kettle({}, { price })).itemId), budget });
  expect((await ask(5_50_000, 5_00_001)).body.errors).toMatchObject([{ field: 'budget' }]);
  expect((await ask(5_50_000, 5_00_000)).status).toBe(201);
  expect((await ask(1_000, '1 crore')).status).toBe(201);
});

test('alone, or under a budget of ₹1, a balanced shop gives the same courtesy each time, and a firm one gives nothing', async () => {
  const { itemId } = await kettle();
  const [alone, hopeless] = [
    await auction(await newBuyer(), [itemId]),
    await auction(await newBuyer(), [itemId], 1),
  ];
  expect(alone.lowest).toBeGreaterThan(930);
  expect(alone.lowest).toBeLessThan(970);
  expect([hopeless.status, Math.abs(hopeless.lowest - alone.lowest) < 2]).toEqual(['NO_DEAL', true]);
  expect((await auction(await newBuyer(), [(await kettle({ eagerness: 'firm' })).itemId])).final_price).toBe(
    '1000.00',
  );
});

test('a buyer who raises a low budget once gets the deal, and after declining it gets no lower price', async () => {
  const [{ itemId }, buyer] = [await kettle(), await newBuyer()];
  expect((await auction(buyer, [itemId], 700)).status).toBe('NO_DEAL');
  const raised = await auction(buyer, [itemId], 880);
  expect(raised.status).toBe('DEAL_FOUND');
  await buyer.post(`${raised.path}/decline`);

  const lower = await auction(buyer, [itemId], 840);
  expect([lower.status, lower.lowest >= Number(raised.final_price)]).toEqual(['NO_DEAL', true]);
});

test('tries count by address as well as by user, and a stranger elsewhere is still met', async () => {
  const { itemId } = await kettle();
  for (const budget of [500, 700, 790]) await auction(await newBuyer('198.51.100.1'), [itemId], budget);
  expect((await auction(await newBuyer('198.51.100.1'), [itemId], 850)).status).toBe('NO_DEAL');
  expect((await auction(await newBuyer(), [itemId], 850)).status).toBe('DEAL_FOUND');
});

test('paying for a token rival does not wipe out a try', async () => {
  const [{ itemId }, token, buyer] = [
    await kettle(),
    await kettle({}, { price: 2, stock: 9 }),
    await newBuyer(),
  ];
  for (const budget of [500, 700, 790]) {
    const { path, negotiation_id } = await auction(buyer, [itemId, token.itemId], budget);
    await buyer.post(`${path}/payment/order`, { address: HOME });
    const { settlement } = await buyer.until(`/api/deals/${negotiation_id}`, { status: 'ORDER_CREATED' });
    await buyer.post(`${path}/payment/verify`, await buyer.pay(settlement.order_id));
    await buyer.until(path, { status: 'PAID' });
  }
  expect((await auction(buyer, [itemId], 850)).status).toBe('NO_DEAL');
});

test('an item that was hidden is explained as off sale, whether before the first bid or between rounds', async () => {
  const [cheap, dear] = [await kettle({}, { price: 700 }), await kettle()];
  const show = (is_listed) => cheap.shop.send('PATCH', `/api/shop/items/${cheap.itemId}`, { is_listed });
  const before = await auction(await newBuyer(), [cheap.itemId, dear.itemId], 1_500, () => show(false));
  expect(before.explanation).toContain('could not bid: its item had gone off sale');
  expect(before.walked).toMatchObject([{ reason: expect.stringContaining('off sale') }]);

  await show(true);
  groq.answer = (request) => show(false).then(() => anyOpenTactic(request));
  const between = await auction(await newBuyer(), [cheap.itemId, dear.itemId]);
  groq.answer = () => ({ status: 404, body: {} });
  expect(between.explanation).toContain('bid better, but its item had gone off sale');
  expect(between.status).toBe('DEAL_FOUND');
});

test('a result shows the list price that the shop bid down from', async () => {
  const { shop, itemId } = await kettle();
  const view = await auction(await newBuyer(), [itemId], 1_500, () =>
    shop.send('PATCH', `/api/shop/items/${itemId}`, { price: 1_200 }),
  );
  expect(view.sellers).toMatchObject([{ list_price: '1200.00' }]);
  expect((await shop.get('/api/shop/desk')).body.auctions).toMatchObject([{ list_price: '1200.00' }]);
});

test('one guest cannot hold more than three things, second-hand or new, while their office can', async () => {
  const seller = await Person.guest(site.url);
  const items = [];
  for (let count = 0; count < 4; count++) items.push(await publishItem(seller));
  const greedy = await Person.guest(site.url);
  const accept = async (item) =>
    greedy.post(
      `/api/conversations/${(await greedy.post(`${item.path}/conversations`)).body.conversation_id}/accept`,
      { price: 46_200 },
    );
  for (const item of items.slice(0, 3)) expect((await accept(item)).status).toBe(200);

  expect(await accept(items[3])).toMatchObject({
    status: 429,
    body: { detail: expect.stringContaining('3 unpaid deals') },
  });
  const { itemId } = await kettle({}, { stock: 500 });
  expect((await greedy.post('/api/negotiations', { ...LAPTOP, ...forItems(itemId) })).status).toBe(429);
  expect((await (await chatAbout(site, items[3])).accept(46_200)).status).toBe(200);
  for (let colleague = 0; colleague < 4; colleague++)
    expect((await auction(await Person.guest(site.url), [itemId])).status).toBe('DEAL_FOUND');
});

test('the desk adds up revenue, discount, win rate and by how much the shop lost', async () => {
  const [{ shop, itemId }, rival] = [await kettle(), await kettle({ eagerness: 'firm' }, { price: 500 })];
  const wins = [];
  for (const ending of ['kept', 'refunded', 'unpaid']) {
    const buyer = await newBuyer();
    const won = await auction(buyer, [itemId]);
    wins.push(Number(won.final_price));
    if (ending === 'unpaid') continue;
    await buyer.post(`${won.path}/payment/order`, { address: HOME });
    await buyer.pay((await buyer.until(won.path, { status: 'ORDER_CREATED' })).settlement.order_id);
    await buyer.until(won.path, { status: 'PAID' });
    if (ending === 'refunded') await buyer.post(`/api/deals/${won.negotiation_id}/cancel`);
  }
  await auction(await newBuyer(), [itemId, rival.itemId]);

  const { figures, auctions } = (await shop.get('/api/shop/desk')).body;
  expect(figures).toMatchObject({
    revenue: wins[0].toFixed(2),
    sales: 1,
    auctions: 4,
    wins: 3,
    win_rate_percent: 75,
    lost_on_price: 1,
    lost_on_terms: 0,
  });
  expect(figures.average_discount_percent).toBeCloseTo(100 - wins[0] / 10, 0);
  expect(figures.average_loss_percent).toBeCloseTo(Number(auctions[0].your_price) / 5 - 100, 0);
  expect([figures.days.length, figures.days.reduce((sum, day) => sum + day.auctions, 0)]).toEqual([30, 4]);
});

async function order(buyer, itemIds, wish = {}) {
  const { product: _product, reference_price: _price, ...limits } = LAPTOP;
  const { negotiation_id: id } = (
    await buyer.post('/api/negotiations', { ...limits, item_ids: itemIds, ...wish })
  ).body;
  const path = `/api/negotiations/${id}`;
  await buyer.post(`${path}/start`);
  return { path, ...(await buyer.until(path, { status: expect.stringMatching(/DEAL/) })) };
}

test('an order for twelve is bid for, held and packed as twelve, and a shop with five is said to have too few', async () => {
  const terms = { delivery_options: [{ days: 3, cost: 40 }] };
  const [full, short, buyer] = [
    await kettle(terms, { stock: 30 }),
    await kettle({}, { price: 500, stock: 5 }),
    await newBuyer(),
  ];
  const one = await order(await newBuyer(), [full.itemId]);
  const view = await order(buyer, [full.itemId, short.itemId], { quantity: 12 });

  expect(view).toMatchObject({
    product: 'Kettle',
    quantity: 12,
    reference_price: '12000.00',
    deal: { quantity: 12 },
  });
  // Two kettles share a delivery.
  expect(Number(view.final_price)).toBeCloseTo(12 * Number(one.final_price) - 6 * 40, 2);
  expect(view.walked).toMatchObject([
    { reason: 'Could not bid: it had only 5 left, too few for this order.' },
  ]);
  expect(await full.shop.items()).toMatchObject([{ reserved: 13, stock: 17 }]);
  expect((await short.shop.get('/api/shop/desk')).body.auctions).toMatchObject([
    { result: 'out_of_stock', quantity: 12 },
  ]);
  expect(JSON.stringify((await full.shop.get('/api/notices')).body)).toContain('12 × Kettle');
  expect(
    await buyer.post('/api/negotiations', { ...LAPTOP, item_ids: [short.itemId], quantity: 6 }),
  ).toMatchObject({
    status: 409,
    body: { detail: 'None of these shops has 6 in stock now.' },
  });

  const made = await buyer.post(`${view.path}/payment/order`, { address: HOME });
  expect(made.body.amount).toBe(Math.round(Number(view.final_price) * 100));
  await buyer.post(`${view.path}/payment/verify`, await buyer.pay(made.body.order_id));
  await full.shop.until(`/api/deals/${view.deal.deal_id}`, { pickup: { parcel: { weight_kg: 12 } } });
});

test('a hundred pens pay for one delivery', async () => {
  const terms = { max_drop_percent: 0, delivery_options: [{ days: 3, cost: 50 }] };
  const [pens, buyer] = [await kettle(terms, { price: 10, stock: 500 }), await newBuyer()];
  const view = await order(buyer, [pens.itemId], { quantity: 100 });
  expect(view.final_price).toBe('1050.00');
});

async function twoBids() {
  const [cheap, dear, buyer] = [
    await kettle({}, { price: 700, stock: 4 }),
    await kettle({}, { stock: 4 }),
    await newBuyer(),
  ];
  const view = await order(buyer, [cheap.itemId, dear.itemId], { quantity: 2 });
  const [winner, other] = view.final_bids;
  const take = ({ seller_name }, headers?) => buyer.post(`${view.path}/choose`, { seller_name }, headers);
  return { cheap, dear, buyer, view, winner, other, take };
}

test('a buyer takes another final bid: the units move, both shops are told, and a repeat changes nothing', async () => {
  const { cheap, dear, buyer, view, other, take } = await twoBids();
  // With no workflow to hear of it, the rows carry it on.
  await site.temporal.workflow.getHandle(view.negotiation_id).terminate();
  const [taken, repeat] = await Promise.all([take(other), take(other)]);
  const { deal } = taken.body;
  expect(taken.body).toMatchObject({
    status: 'DEAL_FOUND',
    winner_seller_name: other.seller_name,
    final_price: other.price,
  });
  expect(repeat.body.deal.deal_id).toBe(deal.deal_id);
  expect(deal).toMatchObject({
    amount: other.price,
    quantity: 2,
    next_step: { due_at: view.deal.next_step.due_at },
  });
  expect([await cheap.shop.items(), await dear.shop.items()]).toMatchObject([
    [{ reserved: 0 }],
    [{ reserved: 2 }],
  ]);
  expect(JSON.stringify((await cheap.shop.get('/api/notices')).body)).toContain("took another seller's bid");
  expect(JSON.stringify((await dear.shop.get('/api/notices')).body)).toContain('The buyer chose your bid');

  const authorize = (deal_id) => buyer.post(`${view.path}/payment/order`, { address: HOME, deal_id });
  expect((await authorize(view.deal.deal_id)).status).toBe(409);
  await authorize(deal.deal_id);
  const { settlement } = await buyer.until(view.path, { status: 'ORDER_CREATED' });
  await buyer.post(`${view.path}/payment/verify`, await buyer.pay(settlement.order_id));
  await buyer.until('/api/negotiations', { negotiations: [{ status: 'PAID', final_price: other.price }] });
  expect((await cheap.shop.get('/api/shop/desk')).body).toMatchObject({
    figures: { auctions: 1, wins: 0 },
    auctions: [
      { result: 'lost', winning_price: other.price, summary: expect.stringContaining('You had the order') },
    ],
  });
  expect((await dear.shop.get('/api/shop/desk')).body).toMatchObject({
    figures: { auctions: 1, wins: 1, revenue: other.price },
    auctions: [{ result: 'won', payment: 'paid' }],
  });
});

test('a bid whose shop has paused or run short is refused and the deal stands, and an old request is not taken twice', async () => {
  const { dear, buyer, view, winner, other, take } = await twoBids();
  const edit = (changes) => dear.shop.send('PATCH', `/api/shop/items/${dear.itemId}`, changes);
  await edit({ stock: 1 });
  expect(await take(other)).toMatchObject({
    status: 409,
    body: { detail: expect.stringContaining('only 1 left') },
  });
  await edit({ stock: 4, is_listed: false });
  expect(await take(other)).toMatchObject({
    status: 409,
    body: { detail: expect.stringContaining('off sale') },
  });
  expect((await take({ seller_name: 'Nobody' })).status).toBe(422);
  expect((await (await newBuyer()).post(`${view.path}/choose`, other)).status).toBe(404);
  expect((await buyer.get(view.path)).body.deal).toMatchObject({
    deal_id: view.negotiation_id,
    status: 'DEAL_FOUND',
  });

  await edit({ is_listed: true });
  const key = { 'idempotency-key': randomUUID() };
  for (const step of [() => take(other, key), () => take(winner), () => take(other, key)])
    expect((await step()).status).toBe(200);
  expect((await buyer.get(view.path)).body.winner_seller_name).toBe(winner.seller_name);
  expect((await buyer.get('/api/deals')).body.deals.map((deal) => deal.status)).toEqual([
    'DEAL_FOUND',
    'DECLINED',
    'DECLINED',
  ]);
});

test('of taking a bid and authorizing at once, one happens', async () => {
  const { buyer, view, other, take } = await twoBids();
  const [authorized, taken] = await Promise.all([
    buyer.post(`${view.path}/payment/order`, { address: HOME, deal_id: view.deal.deal_id }),
    take(other),
  ]);
  expect([authorized.status, taken.status].filter((status) => status === 409)).toHaveLength(1);
  expect((await buyer.get('/api/deals?open=true')).body.deals).toHaveLength(1);
  await buyer.post(`${view.path}/payment/order`, { address: HOME });
  expect((await buyer.get(view.path)).body.can_take_bid).toBe(false);
});
