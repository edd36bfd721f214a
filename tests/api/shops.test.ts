import { afterAll, beforeAll, expect, test } from 'vitest';
import { beginImport, endImport, writeChunk } from '../../db/imports.ts';
import { LAPTOP, Person } from '../support/client.ts';
import { setFaults } from '../support/sandbox.ts';
import { HOME } from '../support/selling.ts';
import { forItems, openShop } from '../support/shops.ts';
import { startSite } from '../support/site.ts';

let site;
let addresses = 0;
beforeAll(async () => {
  site = await startSite({ TRUSTED_PROXIES: '1' });
  await setFaults(site, { parcels_stand_still: true });
});
afterAll(() => site.stop());

/** A guest behind the proxy, at an address of their own unless one is given. */
async function newBuyer(address = `192.0.2.${++addresses}`) {
  const buyer = await Person.guest(site.url);
  return Object.defineProperty(buyer, 'headers', { value: { ...buyer.headers, 'x-forwarded-for': address } });
}

async function buy(buyer, ...itemIds) {
  const deal = await buyer.findDeal(forItems(...itemIds));
  await buyer.post(`${deal.path}/payment/order`, { address: HOME });
  const { settlement } = await buyer.until(deal.path, { status: 'ORDER_CREATED' });
  await buyer.post(`${deal.path}/payment/verify`, await buyer.pay(settlement.order_id));
  return { ...deal, view: await buyer.until(deal.path, { shipment_id: expect.any(String) }) };
}

const search = async (person, q) =>
  (await person.get(`/api/items?q=${encodeURIComponent(q)}`)).body.items.map((item) => item.title);

test('a shop needs an account, a name of its own, and to say how far prices may drop', async () => {
  const shop = await openShop(site, 'Only One');
  const settings = { name: 'only one', max_drop_percent: 0, delivery_options: [{ days: 3, cost: 0 }] };
  expect((await (await newBuyer()).send('PUT', '/api/shop', settings)).status).toBe(403);
  expect(
    (await (await openShop(site, 'Another')).send('PUT', '/api/shop', settings)).body.errors,
  ).toMatchObject([{ field: 'name' }]);
  expect(
    (await shop.send('PUT', '/api/shop', { ...settings, max_drop_percent: undefined })).body.errors,
  ).toMatchObject([{ field: 'max_drop_percent' }]);
});

test('a preview changes nothing, and a file that cannot be read is named as the fault', async () => {
  const shop = await openShop(site, 'Previews');
  const { body } = await shop.preview(['title;price;stock', 'Lamp;₹1,299.00;2', 'Freebie;0;1']);
  expect(body).toMatchObject({
    status: 'PREVIEW',
    items: [{ title: 'Lamp', price: '1299.00', stock: 2 }],
    skipped: [{ line: 3 }],
  });
  expect(await shop.items()).toEqual([]);
  expect((await shop.preview(['nothing,here', '1,2'])).body).toMatchObject({
    status: 422,
    errors: [{ field: 'file' }],
  });
  expect((await shop.preview([''])).body.detail).toBe('The file is empty.');
});

test('importing again updates in place, keeps floors set by hand, and an unchanged count brings back nothing sold', async () => {
  const shop = await openShop(site, 'Again');
  await shop.load('title,sku,price,cost,stock', 'Kettle,A,1000,900,2', 'Lamp,B,500,,', 'Mat,C,200,,1');
  const [kettle, lamp] = await shop.items();
  expect([kettle, lamp]).toMatchObject([
    { floor: '900.00', floor_source: 'cost' },
    { floor: '400.00', stock: null },
  ]);
  expect(
    (await shop.send('PATCH', `/api/shop/items/${kettle.item_id}`, { floor: 899 })).body.detail,
  ).toContain('below the cost');
  await shop.send('PATCH', `/api/shop/items/${lamp.item_id}`, { floor: 450 });
  await buy(await newBuyer(), kettle.item_id);

  await shop.load('title,sku,price,cost,stock', 'Steel kettle,A,1100,900,2', 'Lamp,B,600,,', 'Mat,C,0,,1');
  expect(await shop.items()).toMatchObject([
    { item_id: kettle.item_id, title: 'Steel kettle', price: '1100.00', stock: 1 },
    { item_id: lamp.item_id, floor: '450.00', floor_source: 'hand' },
    { is_listed: false },
  ]);
  await shop.load('title,sku,price,stock', 'Steel kettle,A,1100,5');
  expect(await shop.items()).toMatchObject([
    { on_hand: 5, committed: 1, stock: 4 },
    { stock: null },
    { stock: 1 },
  ]);
});

test('an import that stops halfway shows nothing of itself, and the next one starts clean', async () => {
  const shop = await openShop(site, 'Halfway');
  await shop.load('title,price', 'Item 0,100');
  const { body: file } = await shop.preview([
    'title,price',
    ...Array.from({ length: 600 }, (_, index) => `Item ${index},999`),
  ]);
  await beginImport(site.db, (await shop.get('/api/shop')).body.shop_id, file.import_id);
  await writeChunk(site.db, file.import_id, 0);

  expect(await shop.items()).toMatchObject([{ price: '100.00' }]);
  expect((await shop.post('/api/shop/items', { title: 'Typed', price: 5 })).status).toBe(409);
  await endImport(site.db, file.import_id, 'abandoned');
  await shop.load('title,price', 'Other,50');
  expect((await shop.items()).map((item) => item.price)).toEqual(['100.00', '50.00']);
});

test("variations that share their product's stock cannot together sell more than it", async () => {
  const shop = await openShop(site, 'Variations');
  await shop.load(
    'ID,Type,Name,Regular price,Stock,Parent,Attribute 1 value(s)',
    '1,variable,Tee,,1,,',
    '2,variation,Tee,900,parent,id:1,Red',
    '3,variation,Tee,900,parent,id:1,Blue',
  );
  await (await newBuyer()).findDeal(forItems((await shop.items())[0].item_id));
  expect((await shop.items()).map((item) => item.stock)).toEqual([0, 0]);
});

test("search finds words and their beginnings, treats symbols as text, and hides what is sold out or one's own", async () => {
  const shop = await openShop(site, 'Searchable');
  await shop.add({ title: 'Walnut bookshelves, 1.5 m', sku: 'WB-15' });
  await shop.add({ title: 'Walnut stool', stock: 0 });
  const anyone = new Person(site.url);
  for (const q of [
    'walnut',
    'WALNUT booksh',
    'wb-15',
    '1.5 walnut',
    'walnut bookshelves under 3000',
    "walnut' | !(the:* --",
  ]) {
    expect(await search(anyone, q)).toEqual(['Walnut bookshelves, 1.5 m']);
  }
  expect([await search(anyone, '&&'), await search(shop, 'walnut')]).toEqual([[], []]);
});

test('two shops bid each other below their list prices, and each learns by how much without learning the budget', async () => {
  const shops = [
    await openShop(site, 'Cheap', { max_drop_percent: 21.37 }),
    await openShop(site, 'Dear', { max_drop_percent: 9.13 }),
  ];
  const itemIds = [await shops[0].add({ title: 'Blue kettle' }), await shops[1].add({ title: 'Red kettle' })];
  const buyer = await newBuyer();
  const { path, view } = await buyer.findDeal({ ...forItems(...itemIds), budget: '1234.56' });
  expect(view).toMatchObject({
    seed: null,
    winner_seller_name: 'Cheap',
    sellers: [{ item_title: 'Blue kettle' }, { item_title: 'Red kettle' }],
  });
  expect(Number(view.final_price)).toBeLessThan(908.7);
  expect(Number(view.final_price)).toBeGreaterThan(786.3);

  expect((await buyer.post(`${path}/payment/order`)).body.errors).toMatchObject([{ field: 'address' }]);
  expect(
    (await buyer.post(`${path}/payment/order`, { address: { ...HOME, pincode: '999999' } })).status,
  ).toBe(422);
  await buyer.get('/api/items?q=kettle');
  expect(buyer.seen.join(' ')).not.toMatch(/786\.30|908\.70|floor/i);

  const desks = await Promise.all(
    shops.map(async (shop) => (await shop.get('/api/shop/desk')).body.auctions),
  );
  expect(desks).toMatchObject([
    [{ result: 'won' }],
    [{ result: 'lost', summary: expect.stringMatching(/₹[\d.]+ dearer/) }],
  ]);
  expect(shops.flatMap((shop) => shop.seen).join(' ')).not.toMatch(/1,?234\.56|budget/);
});

test('a drop of zero means zero, and the price includes delivery', async () => {
  const shop = await openShop(site, 'Fixed', {
    max_drop_percent: 0,
    delivery_options: [{ days: 2, cost: 60 }],
  });
  expect((await (await newBuyer()).findDeal(forItems(await shop.add()))).view.final_price).toBe('1060.00');
});

test('nobody bids in their own auction, no shop bids twice, and real goods need a sign-in', async () => {
  const shop = await openShop(site, 'Mine');
  const [first, second] = [await shop.add(), await shop.add({ title: 'Lamp' })];
  const create = async (person, ...ids) =>
    (await person.post('/api/negotiations', { ...LAPTOP, ...forItems(...ids) })).status;
  expect([
    await create(shop, first),
    await create(await newBuyer(), first, second),
    await create(new Person(site.url), first),
  ]).toEqual([422, 422, 401]);
});

async function race(count, itemIds) {
  const buyers = await Promise.all(Array.from({ length: count }, () => newBuyer()));
  const created = await Promise.all(
    buyers.map((buyer) => buyer.post('/api/negotiations', { ...LAPTOP, ...forItems(...itemIds) })),
  );
  const paths = created.map((reply) => `/api/negotiations/${reply.body.negotiation_id}`);
  await Promise.all(
    buyers.map((buyer, index) =>
      expect.poll(async () => (await buyer.post(`${paths[index]}/start`)).status).toBe(202),
    ),
  );
  return Promise.all(
    buyers.map((buyer, index) => buyer.until(paths[index], { status: expect.stringMatching(/DEAL/) })),
  );
}

test('fifty buyers racing for three units get three deals', async () => {
  const views = await race(50, [await (await openShop(site, 'Scarce')).add({ stock: 3 })]);
  expect(views.filter((view) => view.status === 'DEAL_FOUND')).toHaveLength(3);
  expect(views.find((view) => view.status === 'NO_DEAL').explanation).toContain('sold out');
});

test('when the last unit has just gone, the next best valid offer wins', async () => {
  const itemIds = [
    await (await openShop(site, 'Last')).add({ price: 700, stock: 1 }),
    await (await openShop(site, 'Next')).add(),
  ];
  const views = await race(2, itemIds);
  expect(new Set(views.map((view) => view.winner_seller_name))).toEqual(new Set(['Last', 'Next']));
  expect(views.find((view) => view.winner_seller_name === 'Next').explanation).toContain(
    'its last unit had just gone',
  );
});

test("new guests at one address cannot hold more than half of an item's stock, and a decline frees its unit", async () => {
  const shop = await openShop(site, 'Guarded');
  const itemId = await shop.add({ stock: 10 });
  const deals = [];
  for (let held = 0; held < 5; held++) {
    const buyer = await newBuyer('198.51.100.7');
    deals.push({ buyer, ...(await buyer.findDeal(forItems(itemId))) });
  }
  const sixth = await newBuyer('198.51.100.7');
  expect((await sixth.post('/api/negotiations', { ...LAPTOP, ...forItems(itemId) })).status).toBe(429);

  await deals[0].buyer.post(`${deals[0].path}/decline`);
  await expect.poll(shop.items).toMatchObject([{ stock: 6 }]);
  expect((await sixth.findDeal(forItems(itemId))).view.winner_seller_name).toBe('Guarded');
});

test('one user gets ten auctions a day for one item', async () => {
  const request = { ...LAPTOP, ...forItems(await (await openShop(site, 'Probed')).add()) };
  const buyer = await newBuyer();
  const statuses = [];
  for (let auction = 0; auction < 11; auction++)
    statuses.push((await buyer.post('/api/negotiations', request)).status);
  expect(statuses).toEqual([...Array(10).fill(201), 429]);
});

test('an agent key bargains for its owner, and stops when revoked', async () => {
  const person = await newBuyer();
  const { key, key_id } = (await person.post('/api/agent-keys', { name: 'Helper' })).body;
  const agent = new Person(site.url, key);
  const { id, path, view } = await agent.findDeal();
  expect([view.page_url, (await person.get(path)).status]).toEqual([`${site.url}/negotiations/${id}`, 200]);

  await person.send('DELETE', `/api/agent-keys/${key_id}`);
  expect((await agent.get(path)).status).toBe(401);
});
