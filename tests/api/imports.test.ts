import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { LAPTOP, Person } from '../support/client.ts';
import { setFaults } from '../support/sandbox.ts';
import { advance, bookPickup, HOME } from '../support/selling.ts';
import { forItems, openShop } from '../support/shops.ts';
import { startSite } from '../support/site.ts';

let site;
let [shops, addresses] = [0, 0];
beforeAll(async () => {
  site = await startSite({ TRUSTED_PROXIES: '1' });
  await setFaults(site, { parcels_stand_still: true });
});
afterAll(() => site.stop());

async function shopWith(...lines) {
  const shop = await openShop(site, `Shop ${++shops}`);
  if (lines.length > 0) await shop.load(...lines);
  return Object.assign(shop, {
    edit: (item, edit) => shop.send('PATCH', `/api/shop/items/${item.item_id}`, edit),
    remove: (item) => shop.send('DELETE', `/api/shop/items/${item.item_id}`),
    change: async (terms) =>
      shop.send('PUT', '/api/shop', {
        ...(await shop.get('/api/shop')).body,
        is_paused: undefined,
        ...terms,
      }),
  });
}

async function newBuyer() {
  const buyer = await Person.guest(site.url);
  const headers = { ...buyer.headers, 'x-forwarded-for': `192.0.2.${++addresses}` };
  return Object.defineProperty(buyer, 'headers', { value: headers });
}

const reserve = async (item) => (await newBuyer()).findDeal(forItems(item.item_id));
const askFor = (buyer, item) => buyer.post('/api/negotiations', { ...LAPTOP, ...forItems(item.item_id) });

async function buy(item) {
  const buyer = await newBuyer();
  const deal = await buyer.findDeal(forItems(item.item_id));
  await buyer.post(`${deal.path}/payment/order`, { address: HOME });
  const { settlement } = await buyer.until(deal.path, { status: 'ORDER_CREATED' });
  await buyer.post(`${deal.path}/payment/verify`, await buyer.pay(settlement.order_id));
  const { shipment_id } = await buyer.until(deal.path, { shipment_id: expect.any(String) });
  return { path: `/api/shipments/${shipment_id}` };
}

async function ship(shop, shipment) {
  await advance(shop, await bookPickup(shop, shipment), 2);
  await expect.poll(async () => (await shop.get(shipment.path)).body.status).toMatch(/PICKED_UP|IN_TRANSIT/);
}

/** Imports the file, checks that every item is then as the preview said, and returns the preview. */
async function expectAsPreviewed(shop, lines, query?) {
  const { body: preview } = await shop.preview(lines, query);
  await shop.apply(preview);
  const items = await shop.items();
  for (const said of [...preview.items, ...Object.values(preview.outcomes).flatMap((list) => list.items)]) {
    const { item_id, title, sku, price, stock, on_hand, floor } = said;
    expect(items.find((item) => item.item_id === item_id)).toMatchObject({
      title,
      sku,
      price,
      stock,
      on_hand,
      ...(floor && { floor }),
    });
  }
  return preview;
}

const TEES = [
  'ID,Type,SKU,Name,Regular price,Stock,Parent,Attribute 1 value(s)',
  '1,variable,,Tee,,2,,',
  '2,variation,RED,Tee,900,parent,id:1,Red',
  '3,variation,BLUE,Tee,900,parent,id:1,Blue',
];

describe('the preview', () => {
  test('lists what is new, changed, going off sale and absent, and the result is what it said', async () => {
    const head = 'title,sku,price,stock,status';
    const shop = await shopWith(head, 'Kettle,A,1000,2,', 'Lamp,B,500,1,', 'Mat,C,200,1,', 'Rug,D,900,1,');
    const preview = await expectAsPreviewed(shop, [
      head,
      'Kettle,A,1100,5,',
      'Lamp,B,500,1,draft',
      'Rug,D,900,1,',
      'Vase,E,300,4,',
    ]);
    const changes = [
      { field: 'price', from: '1000.00', to: '1100.00' },
      { field: 'on_hand', from: 2, to: 5 },
    ];
    expect(preview).toMatchObject({
      outcomes: {
        new: { count: 1, items: [{ title: 'Vase' }] },
        changed: { count: 1, items: [{ title: 'Kettle', changes }] },
        off_sale: { count: 1, items: [{ title: 'Lamp', line: 3 }] },
        absent: { count: 1, items: [{ title: 'Mat', line: null }] },
      },
      unchanged_count: 1,
      changed_fields: { price: 1, on_hand: 1 },
    });
    expect((await shop.items()).map((item) => item.is_listed)).toEqual([true, false, true, true, true]);
  });

  test('is refused once an edit by hand has overtaken it', async () => {
    const shop = await shopWith('title,price', 'Kettle,1000');
    const { import_id } = (await shop.preview(['title,price', 'Kettle,900'])).body;
    await shop.edit((await shop.items())[0], { price: 1500, floor: 1400 });
    expect((await shop.post(`/api/shop/imports/${import_id}/apply`)).body).toMatchObject({
      status: 409,
      detail: expect.stringContaining('changed since this preview'),
    });
    expect((await shop.get(`/api/shop/imports/${import_id}`)).body.is_stale).toBe(true);
    expect(await shop.items()).toMatchObject([{ price: '1500.00' }]);
  });

  test('outlives a sale and a refused edit, and the sale still counts', async () => {
    const shop = await shopWith('title,price,stock', 'Kettle,1000,2');
    const [kettle] = await shop.items();
    const { body: preview } = await shop.preview(['title,price,stock', 'Kettle,1000,3']);
    expect((await shop.edit(kettle, { floor: 5000 })).status).toBe(422);
    await ship(shop, await buy(kettle));
    await shop.apply(preview);
    expect(await shop.items()).toMatchObject([{ on_hand: 2, stock: 2 }]);
  });
});

describe('stock', () => {
  test('a count of one, with one unit paid for and not collected, leaves none for a third buyer', async () => {
    const shop = await shopWith('title,price,stock', 'Kettle,1000,2');
    const [kettle] = await shop.items();
    const [first] = [await buy(kettle), await buy(kettle)];
    await ship(shop, first);
    const preview = await expectAsPreviewed(shop, ['title,price,stock', 'Kettle,1000,1']);
    expect(preview.items).toMatchObject([{ on_hand: 1, held: 1, stock: 0 }]);
    expect((await askFor(await newBuyer(), kettle)).status).toBe(409);
  });

  test('a count saved while a unit is reserved is kept as it was typed', async () => {
    const shop = await shopWith('title,price,stock', 'Kettle,1000,1');
    const [kettle] = await shop.items();
    const buyer = await newBuyer();
    const deal = await buyer.findDeal(forItems(kettle.item_id));
    expect((await shop.edit(kettle, { stock: 10 })).body).toMatchObject({
      on_hand: 10,
      reserved: 1,
      stock: 9,
    });
    await shop.edit(kettle, { stock: 0 });
    await buyer.post(`${deal.path}/decline`);
    await expect.poll(shop.items).toMatchObject([{ on_hand: 0, reserved: 0, stock: 0 }]);
  });

  test('a repeated count brings back nothing sold and says so, unless the seller has counted again', async () => {
    const file = ['title,price,stock', 'Kettle,1000,1'];
    const shop = await shopWith(...file);
    await ship(shop, await buy((await shop.items())[0]));
    expect(await expectAsPreviewed(shop, file)).toMatchObject({
      items: [{ stock: 0, notes: [expect.stringContaining('on hand stays 0')] }],
      outcomes: { kept: { count: 1 } },
      kept_stock_count: 1,
    });
    expect((await expectAsPreviewed(shop, file, { recount: true })).items).toMatchObject([{ stock: 1 }]);
  });

  test('a held unit stays held when a file of another format takes its item over', async () => {
    const shop = await shopWith('title,sku,price,stock', 'Kettle,K-1,1000,1');
    const [kettle] = await shop.items();
    await reserve(kettle);
    await expectAsPreviewed(shop, [
      'Handle,Title,SKU,Price,Inventory quantity',
      'kettle,Steel kettle,k-1,1100,2',
    ]);
    expect(await shop.items()).toMatchObject([
      { item_id: kettle.item_id, on_hand: 2, reserved: 1, stock: 1 },
    ]);
  });

  test('a held unit follows its variation out of a shared count, and back in', async () => {
    const shop = await shopWith(...TEES);
    await reserve((await shop.items())[1]);
    await expectAsPreviewed(shop, ['title,sku,price,stock', 'Red tee,RED,900,3', 'Blue tee,BLUE,900,1']);
    expect(await shop.items()).toMatchObject([
      { sku: 'BLUE', reserved: 1, stock: 0 },
      { sku: 'RED', reserved: 0, stock: 3 },
    ]);
    await expectAsPreviewed(shop, TEES);
    expect((await shop.items()).map((item) => item.stock)).toEqual([1, 1]);
  });

  test('a variation that the file leaves out follows the count that it shares', async () => {
    const shop = await shopWith(...TEES);
    const preview = await expectAsPreviewed(shop, [TEES[0], '1,variable,,Tee,,1,,', TEES[2]]);
    expect(preview.outcomes.changed.count).toBe(2);
    expect((await shop.items()).map((item) => item.on_hand)).toEqual([1, 1]);
  });
});

describe('a merge', () => {
  test('of only titles and prices changes only prices', async () => {
    const shop = await shopWith(
      'title,sku,price,floor,cost,stock,description',
      'Kettle,A,1000,800,700,3,Steel',
    );
    const [kettle] = await shop.items();
    await expectAsPreviewed(shop, ['title,price', 'Kettle,1200']);
    expect(await shop.items()).toEqual([{ ...kettle, price: '1200.00' }]);
    expect((await shop.edit(kettle, { floor: 699 })).body.detail).toContain('cost of ₹700');
  });

  test('never lowers a floor to fit a price, and says when it replaces a price set by hand', async () => {
    const shop = await shopWith('title,price,stock', 'Kettle,1000,1');
    await shop.edit((await shop.items())[0], { price: 1500, floor: 1400 });
    expect((await expectAsPreviewed(shop, ['title,price,stock', 'Kettle,1000,4'])).items).toMatchObject([
      {
        price: '1500.00',
        floor: '1400.00',
        on_hand: 4,
        notes: [expect.stringContaining('₹1,000 is below its minimum of ₹1,400')],
      },
    ]);
    expect((await expectAsPreviewed(shop, ['title,price', 'Kettle,1450'])).items).toMatchObject([
      { price: '1450.00', floor: '1400.00', notes: ['This replaces a price that you set by hand.'] },
    ]);
  });

  test('of only drafts takes them off sale', async () => {
    const shop = await shopWith('title,price', 'Kettle,1000');
    const preview = await expectAsPreviewed(shop, ['title,price,status', 'Kettle,1000,draft']);
    expect(preview).toMatchObject({ item_count: 0, outcomes: { off_sale: { count: 1 } } });
    expect(await shop.items()).toMatchObject([{ is_listed: false }]);
  });

  test('leaves the item of a faulty row as it is, and says so', async () => {
    const shop = await shopWith('title,price', 'Kettle,1000');
    const before = await shop.items();
    const { outcomes } = await expectAsPreviewed(shop, ['title,price', 'Kettle,n/a']);
    expect(outcomes.kept.items).toMatchObject([{ line: 2, notes: [expect.stringContaining('n/a')] }]);
    expect(await shop.items()).toEqual(before);
  });
});

describe('columns', () => {
  const FILE = ['Maal,Daam,Last bhav min', 'Kettle,1000,900'];

  test('that are unknown come back with the refusal, and a choice is remembered once it is imported', async () => {
    const shop = await shopWith();
    expect((await shop.preview(FILE)).body).toMatchObject({
      status: 422,
      errors: [{ field: 'file' }],
      columns: [
        { heading: 'Maal', field: null, samples: ['Kettle'] },
        { looks_like: 'price' },
        { looks_like: 'floor' },
      ],
    });
    const { body: preview } = await shop.preview(FILE, { columns: '{"Maal": "title", "Daam": "price"}' });
    expect(preview.columns[2]).toMatchObject({ field: null, looks_like: 'floor' });
    await shop.apply(preview);
    await expectAsPreviewed(shop, FILE, { columns: '{"Last bhav min": "floor"}' });
    expect((await shop.preview(FILE)).body.columns.map((column) => column.field)).toEqual([
      'title',
      'price',
      'floor',
    ]);
    expect(await shop.items()).toMatchObject([{ floor: '900.00' }]);
    expect((await (await shopWith()).preview(FILE)).status).toBe(422);
  });

  test.for(['{', '[]', '{"Daam": "colour"}'])('given as %s are refused by name', async (columns) => {
    const { body } = await (await shopWith()).preview(FILE, { columns });
    expect(body).toMatchObject({ status: 422, errors: [{ field: expect.stringMatching(/^columns/) }] });
  });
});

describe('by hand', () => {
  test('a form left open cannot overwrite a newer import', async () => {
    const shop = await shopWith('title,price', 'Kettle,1000');
    const [kettle] = await shop.items();
    await shop.load('title,price', 'Kettle,1200');
    expect((await shop.edit(kettle, { price: 950, expected: { price: kettle.price } })).body).toMatchObject({
      status: 409,
      detail: expect.stringContaining('the price is now ₹1,200'),
    });
    expect((await shop.edit(kettle, { price: 950, expected: { price: 1200 } })).body.price).toBe('950.00');
  });

  test('a price under the floor is refused unless the floor goes down with it', async () => {
    const shop = await shopWith('title,price,floor', 'Kettle,1000,900');
    const [kettle] = await shop.items();
    expect((await shop.edit(kettle, { price: 800 })).body.errors).toMatchObject([
      { field: 'price', detail: expect.stringContaining('₹900') },
    ]);
    expect((await shop.edit(kettle, { price: 800, floor: 700 })).body).toMatchObject({
      price: '800.00',
      floor: '700.00',
    });
    expect((await shop.edit(kettle, { floor: null })).body).toMatchObject({
      floor: '640.00',
      floor_source: 'shop',
    });
  });

  test('a SKU that a file brought cannot be typed in again', async () => {
    const shop = await shopWith(...TEES);
    const { body } = await shop.post('/api/shop/items', { title: 'Another', sku: 'red', price: 5 });
    expect(body.errors).toMatchObject([{ field: 'sku' }]);
  });

  test('a new title and description are what buyers search, and free the old title', async () => {
    const shop = await shopWith('title,price,stock', 'Samovar,1000,1');
    const [item] = await shop.items();
    await shop.edit(item, { title: 'Percolator', description: 'Hammered <b>brass</b>' });
    expect((await new Person(site.url).get('/api/items?q=hammered+percolator')).body.items).toMatchObject([
      { item_id: item.item_id, description: 'Hammered <b>brass</b>' },
    ]);
    await reserve(item);
    const { body } = await shop.post('/api/shop/items', { title: 'Samovar', price: 5, stock: 1 });
    expect(body).toMatchObject({ stock: 1, reserved: 0 });
  });

  test('hiding names the deals that stand, and an item is deleted only when it has none', async () => {
    const shop = await shopWith('title,price,stock', 'Kettle,1000,1');
    const [kettle] = await shop.items();
    const buyer = await newBuyer();
    const { path, view } = await buyer.findDeal(forItems(kettle.item_id));
    expect((await shop.edit(kettle, { is_listed: false })).body.open_deals).toMatchObject([
      { deal_id: view.settlement.deal_id, role: 'seller', amount: view.final_price },
    ]);
    expect((await shop.remove(kettle)).body).toMatchObject({
      status: 409,
      detail: expect.stringContaining('1 open deal'),
    });
    await buyer.post(`${path}/decline`);
    await buyer.until(path, { status: 'DECLINED' });
    expect((await (await shopWith()).remove(kettle)).status).toBe(404);
    expect((await shop.remove(kettle)).status).toBe(200);
    expect(await shop.items()).toEqual([]);
    expect((await shop.get(`/api/deals/${view.settlement.deal_id}`)).body.title).toBe('Kettle');
  });

  test.for(['deleted', 'paused'])('an auction for an item that is then %s ends with no deal', async (how) => {
    const shop = await shopWith('title,price', 'Kettle,1000');
    const [[kettle], buyer] = [await shop.items(), await newBuyer()];
    const path = `/api/negotiations/${(await askFor(buyer, kettle)).body.negotiation_id}`;
    await (how === 'deleted' ? shop.remove(kettle) : shop.change({ is_paused: true }));
    await buyer.post(`${path}/start`);
    expect(await buyer.until(path, { status: 'NO_DEAL' })).toMatchObject({ final_price: null });
  });
});

describe('a shop', () => {
  test('that is paused is in no search or auction until it says otherwise', async () => {
    const shop = await shopWith('title,price', 'Harmonium,1000');
    const [[item], buyer] = [await shop.items(), await newBuyer()];
    const isFound = async (query) =>
      JSON.stringify((await buyer.get(`/api/items${query}`)).body).includes(item.item_id);
    await shop.change({ is_paused: true, is_demo: true });
    expect((await shop.change({ eagerness: 'firm', is_demo: undefined })).body).toMatchObject({
      is_paused: true,
      is_demo: true,
    });
    expect([await isFound(''), await isFound('?q=harmonium'), (await askFor(buyer, item)).status]).toEqual([
      false,
      false,
      409,
    ]);
    await shop.change({ is_paused: false });
    expect([await isFound(''), await isFound('?q=harmonium'), (await askFor(buyer, item)).status]).toEqual([
      true,
      true,
      201,
    ]);
  });

  test("cannot take another's name in other spaces or case, but can respell its own", async () => {
    const [first, second] = [await shopWith(), await shopWith()];
    await first.change({ name: 'Élan Home' });
    for (const name of ['élan  home', 'ÉlanHome', 'Élan\u00a0Home', 'Élan\u200b Home'])
      expect((await second.change({ name })).body.errors).toMatchObject([{ field: 'name' }]);
    expect((await first.change({ name: 'ÉLAN HOME' })).status).toBe(200);
  });

  test('exports a file that imports back unchanged, whatever its remembered columns', async () => {
    const shop = await shopWith(...TEES);
    await expectAsPreviewed(shop, ['title,price,rate,stock', 'Mat,100,200,9'], {
      columns: '{"price": "cost", "stock": null}',
    });
    await shop.add({
      title: '=1+1',
      sku: '007',
      description: 'One\r\nTwo',
      floor: 900,
      stock: 1_000_000_000,
    });
    const items = await shop.items();
    await shop.edit(items[1], { is_listed: false });
    await ship(shop, await buy(items.at(-1)));
    await reserve(items.at(-1));
    const before = await shop.items();

    const { body: text, headers } = await shop.get('/api/shop/export');
    expect(headers.get('content-disposition')).toBe('attachment; filename=catalogue.csv');
    expect(text).toContain(`"'=1+1"`);
    expect(await expectAsPreviewed(shop, [text])).toMatchObject({ unchanged_count: 4 });
    expect(await shop.items()).toEqual(before);
  });
});
