import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { productSchema, searchSchema } from '../../shared/search/schemas.ts';
import { Person } from '../support/client.ts';
import { draftItem, fileForm, picture, publishItem } from '../support/selling.ts';
import { openShop } from '../support/shops.ts';
import { startSite } from '../support/site.ts';

let site, anyone, home, rival, used, stocked;
beforeAll(async () => {
  site = await startSite();
});
// Waiting for an import needs a running test.
beforeEach(() => (stocked ??= stockShops()), 60_000);

async function stockShops() {
  anyone = new Person(site.url);
  home = await openShop(site, 'Home Store');
  rival = await openShop(site, 'Slow Store', { delivery_options: [{ days: 20, cost: 0 }] });
  await home.load(
    'title,price,floor,stock,brand,category,description',
    'Wireless Headphones,6000,4321,5,Taal,Audio,',
    'Studio wireless headphones,12000,,5,Sur,Audio,',
    'Wired headphones,900,,5,Taal,Audio,',
    'Broken wireless headphones,100,,0,Taal,Audio,',
    'Cotton T-Shirt,400,,,,Clothing,Machine wash. Safe in a washing machine',
    'Washing machine cover,500,,,,,',
    'Front Load Fully Automatic Washing Machine 7 kg,28000,,,,Appliances,',
    'Sewing machine,9000,,,,Appliances,',
    'Angan Mixer Grinder 750 W,3000,,,,Appliances,',
    'Pen drive 16 GB,400,,,,,',
    'Pen drive 116GB,900,,,,,',
    '"Smart TV 43""",20000,,,,,',
    'नीला सूती कुर्ता,700,,,,,',
    'Café crème mug,200,,,,,',
  );
  await rival.load(
    'title,price,stock',
    'Taal wireless headphones,5000,1',
    'Angan 750watt mixer-grinder,2900,',
  );
  used = await publishItem(await Person.guest(site.url), {
    title: 'Wireless headphones, call 98765 43210',
    category: 'electronics',
    original_price: 4_000,
    floor_price: 2_000,
  });
}
afterAll(() => site.stop());

async function search(q, more = {}, person = anyone) {
  const { body } = await person.get(`/api/search?${new URLSearchParams({ q, ...more })}`);
  const all = [...searchSchema.parse(body).items, ...body.listings].sort((a, b) => a.rank - b.rank);
  return { ...body, all, whole: all.filter(({ match }) => match === 'all').map(({ title }) => title) };
}
const idOf = async (shop, q) => (await shop.get(`/api/shop/items?q=${q}`)).body.items[0].item_id;

test('a search forgives spelling, spacing, units, accents and script', async () => {
  const wanted = {
    'wired hedphones': 'Wired headphones',
    'wired head phones': 'Wired headphones',
    tshirt: 'Cotton T-Shirt',
    't shirts': 'Cotton T-Shirt',
    'cotton shrit': 'Cotton T-Shirt',
    'pendrive 16gb': 'Pen drive 16 GB',
    '43 inch television': 'Smart TV 43"',
    'सूती कुर्ता': 'नीला सूती कुर्ता',
    'do kurte': 'नीला सूती कुर्ता',
    'washing machine 7000g': 'Front Load Fully Automatic Washing Machine 7 kg',
    sew: undefined,
    'cafe creme': 'Café crème mug',
    "') | !x:* \\": undefined,
  };
  for (const [q, title] of Object.entries(wanted))
    expect([q, ...(await search(q)).whole]).toEqual(title ? [q, title] : [q]);
  for (const q of ['mixer-grinder', 'mixergrinder', '750w', '750 W', 'mixie 750 watts'])
    expect([q, (await search(q)).whole.length]).toEqual([q, 2]);
});

test('the thing comes before what goes with it or mentions it, and a match on some words is labelled and last', async () => {
  const { all } = await search('washing machine');
  expect(all.map(({ title, match }) => [title, match])).toEqual([
    ['Front Load Fully Automatic Washing Machine 7 kg', 'all'],
    ['Washing machine cover', 'all'],
    ['Cotton T-Shirt', 'all'],
    ['Sewing machine', 'some'],
  ]);
  expect((await search('washing machine', { sort: 'price_asc' })).all.at(-1).title).toBe('Sewing machine');
});

test('a sentence finds new and used goods together, with those that meet it first and no floor', async () => {
  const found = await search('2 wireless headphones under 15k within a week');
  expect(found.read).toEqual({
    words: 'wireless headphones',
    budget: '15000.00',
    quantity: 2,
    max_delivery_days: 7,
  });
  expect(found.all[0]).toMatchObject({ title: 'Wireless Headphones', brand: 'Taal', misses: [] });
  expect(found.items.slice(1).map(({ title, misses }) => [title, ...misses])).toEqual([
    ['Studio wireless headphones', 'budget'],
    ['Taal wireless headphones', 'quantity', 'deadline'],
    ['Wired headphones'],
  ]);
  expect(found.listings).toMatchObject([{ listing_id: used.id, misses: ['quantity'] }]);
  expect(JSON.stringify(found)).not.toMatch(/4321\.00|floor|98765 4/);

  const corrected = await search('2 wireless headphones under 15k', { budget: 'none', quantity: '3' });
  expect(corrected.read).toMatchObject({ budget: null, quantity: 3 });
  expect((await anyone.get('/api/search?quantity=0&budget=lots')).body.errors).toHaveLength(2);
});

test('a filter narrows the results, and still offers its other values', async () => {
  const found = await search('headphones', { brand: 'taal', sort: 'price_desc' });
  expect(found.whole).toEqual(['Wireless Headphones', 'Wired headphones']);
  expect(found.facets.brands).toContainEqual({ value: 'Sur', count: 1 });
  expect((await search('headphones', { kind: 'used' })).all).toMatchObject([{ listing_id: used.id }]);
  expect((await search('', { category: 'Audio', min_price: '1k', max_price: '7k' })).whole).toEqual([
    'Wireless Headphones',
  ]);
  const { shop_id } = (await rival.get('/api/shop')).body;
  expect((await search('', { shop_id }, rival)).total).toBe(2);
});

test('no search finds a draft, a masked number, a hidden item or a paused shop', async () => {
  const seller = await Person.guest(site.url);
  const draft = await draftItem(seller);
  await seller.send('PATCH', draft.path, { title: 'Secret harmonium' });
  const shop = await openShop(site, 'Resting');
  const id = await shop.add({ title: 'Teak harmonium' });
  expect((await search('harmoniam')).whole).toEqual(['Teak harmonium']);
  await shop.send('PATCH', `/api/shop/items/${id}`, { is_listed: false });
  await shop.add({ title: 'Pine harmonium' });
  await shop.send('PUT', '/api/shop', { ...(await shop.get('/api/shop')).body, is_paused: true });
  expect([(await search('harmonium')).total, (await search('43210')).total]).toEqual([0, 0]);
  expect((await anyone.get(`/api/items/${id}`)).status).toBe(404);
  for (const path of [`/products/${id}`, `/items/${draft.id}`, '/shops/nonsense'])
    expect(await (await fetch(site.url + path)).text()).not.toContain('og:title');
});

test('the longest title of one word is stored, and has no rivals', async () => {
  const id = await rival.add({});
  expect((await rival.send('PATCH', `/api/shop/items/${id}`, { title: '한'.repeat(500) })).status).toBe(200);
  expect((await anyone.get(`/api/items/${id}/rivals`)).body).toEqual({ same: [], similar: [] });
});

test('a large catalogue cannot crowd out a small one, and pages neither skip nor repeat', async () => {
  const [large, small] = [await openShop(site, 'Large'), await openShop(site, 'Small')];
  await large.load('title,price', ...Array.from({ length: 1_100 }, (_, row) => `Brass lamp ${row},500`));
  await small.add({ title: 'Old brass lamp' });
  const [first, second] = [await search('brass lamp'), await search('brass lamp', { page: '2' })];
  expect(first.whole.slice(0, 3)).toContain('Old brass lamp');
  expect([first.has_more, second.all[0].rank, new Set([...first.whole, ...second.whole]).size]).toEqual([
    true,
    25,
    48,
  ]);
});

test('among many matches the thing itself is found, sorts and filters are true, and a shop shows all it has', async () => {
  const shop = await openShop(site, 'Covers');
  await shop.load(
    'title,price,brand',
    ...Array.from({ length: 1_300 }, (_, row) => `Zphone 15 Case ${row},${2_000 - row},`),
    'Acme Zphone 15 (128 GB) - Black,70000,Acme',
  );
  const prices = async (q, more) => (await search(q, more)).items.map(({ price }) => Number(price));
  expect((await prices('zphone 15'))[0]).toBe(70_000);
  expect((await prices('zphone', { sort: 'price_asc' })).slice(0, 2)).toEqual([701, 702]);
  expect((await prices('zphone', { sort: 'price_asc', page: '51' }))[0]).toBe(1_901);
  expect((await prices('', { sort: 'price_desc' }))[0]).toBe(70_000);
  expect(await prices('zphone', { min_price: '700', max_price: '702' })).toHaveLength(2);
  expect(await prices('zphone', { brand: 'acme' })).toEqual([70_000]);

  const { shop_id } = (await shop.get('/api/shop')).body;
  expect(await search('', { shop_id, page: '54' })).toMatchObject({ total: 1_301, has_more: true });
  expect(await prices('', { shop_id, page: '55' })).toEqual([1_997, 1_998, 1_999, 2_000, 70_000]);
});

test('variants are one product with choices, and a rival’s is matched by its own options', async () => {
  const file = (name) => [
    'Handle,Title,Vendor,Type,Option1 Name,Option1 Value,Variant Price,Image Src',
    `kurti,${name},Taana,Ethnic,Size,L,900,http://shop.example/k.jpg`,
    'kurti,,,,,S,800,',
    'kurti,,,,,M,850,',
  ];
  await home.load(...file('Chikan kurti'));
  await rival.load(...file('Taana Chikan Kurti'));
  const [found] = (await search('chikan kurti m', {}, rival)).items;
  expect(found).toMatchObject({
    product_title: 'Chikan kurti',
    choice_count: 3,
    price: '850.00',
    image_url: 'https://shop.example/k.jpg',
  });
  expect((await search('chikan')).total).toBe(2);
  const { choices } = productSchema.parse((await anyone.get(`/api/items/${found.item_id}`)).body);
  expect(choices.map(({ options }) => options)).toEqual(
    ['S', 'M', 'L'].map((value) => [{ name: 'Size', value }]),
  );
  const rivalsFor = async (person) => (await person.get(`/api/items/${found.item_id}/rivals`)).body;
  expect((await rivalsFor(anyone)).same).toMatchObject([{ title: 'Taana Chikan Kurti - M' }]);
  expect(await rivalsFor(rival)).toEqual({ same: [], similar: [] });
});

test('what is set by hand finds a rival by barcode, survives an import, and exports back unchanged', async () => {
  const { url } = (await home.post('/api/photos', fileForm('photo', await picture().jpeg().toBuffer()))).body;
  const looks = {
    brand: '=Clay',
    barcode: '0890123456789',
    image_url: url,
    options: [{ name: 'Glaze', value: 'a: b; c' }],
  };
  const id = await idOf(home, 'mug');
  const edit = (shop, itemId, body) => shop.send('PATCH', `/api/shop/items/${itemId}`, body);
  await edit(home, id, looks);
  await home.load('title,price,brand,image', 'Café crème mug,210,,');
  expect((await anyone.get(`/api/items/${id}`)).body.item).toMatchObject({ ...looks, price: '210.00' });

  const other = await rival.add({ title: 'Kulhad', barcode: '890123456789' });
  expect((await anyone.get(`/api/items/${id}/rivals`)).body.same).toMatchObject([{ item_id: other }]);
  for (const image_url of ['javascript:alert(1)', 'https://me:secret@shop.example/a.jpg', url])
    expect((await edit(rival, other, { image_url })).body.errors).toMatchObject([{ field: 'image_url' }]);

  const exported = await (await fetch(`${site.url}/api/shop/export`, { headers: home.headers })).text();
  const { outcomes } = (await home.preview([exported])).body;
  expect([outcomes.changed.items, outcomes.new.items]).toEqual([[], []]);
});

test('a shared link to a product, a shop or a listing has a preview, in which text stays text', async () => {
  const shop = await openShop(site, 'A <b> & Sons');
  const id = await shop.add({
    title: '"><script>$&</script>',
    image_url: 'https://shop.example/a.jpg?x=1&y=2',
  });
  const page = async (path) => (await fetch(site.url + path)).text();
  expect(await page(`/products/${id}`)).toContain(
    'og:title" content="&quot;&gt;&lt;script&gt;$&amp;&lt;/script&gt;"',
  );
  const ofShop = await page(`/shops/${(await shop.get('/api/shop')).body.shop_id}`);
  expect(ofShop).toContain('<title>A &lt;b&gt; &amp; Sons · Underbid</title>');
  expect(ofShop).toContain('og:image" content="https://shop.example/a.jpg?x=1&amp;y=2"');
  const ofListing = await page(`/items/${used.id}/chat`);
  expect(ofListing).toMatch(/og:image" content="http:\/\/[^"]+\/api\/photos\//);
  expect(ofListing).not.toMatch(/(98765|\b)43210\b/);
});
