import { promises as files } from 'node:fs';
import { request } from 'node:http';
import { syncBuiltinESMExports } from 'node:module';
import { getTableName, sql } from 'drizzle-orm';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { claimPhotos, IMPORT_USE, PHOTO_USES } from '../../db/photos.ts';
import { sweep } from '../../db/sweep.ts';
import { readUnderWay } from '../../db/under-way.ts';
import { ownerListingSchema } from '../../shared/listing/schemas.ts';
import { Person } from '../support/client.ts';
import { inboxOf } from '../support/deals.ts';
import { POSTGRES_URL } from '../support/postgres.ts';
import { buyItem, draftItem, fileForm, newBuyer, PHONE, picture, publishItem } from '../support/selling.ts';
import { forItems, openShop } from '../support/shops.ts';
import { startSite } from '../support/site.ts';

let site;
beforeAll(async () => {
  site = await startSite();
});
afterAll(() => site.stop());

async function start(make = publishItem, facts?) {
  const seller = await Person.guest(site.url);
  const item = await make(seller, facts);
  return { seller, item, edit: (changes) => seller.send('PATCH', item.path, changes) };
}
const newPhoto = async (person) =>
  (await person.post('/api/photos', fileForm('photo', await picture().png().toBuffer()))).body;
const served = async (url) => (await fetch(site.url + url)).status;

test('a draft saves with asking under the floor, and a listing on sale never has it', async () => {
  const { seller, item, edit } = await start(draftItem);
  expect(ownerListingSchema.parse((await edit({ ...PHONE, asking_price: 9_000 })).body)).toMatchObject({
    brand: 'Acme',
    asking_price: '9000.00',
    faults: [{ field: 'floor_price' }, { field: 'asking_price' }],
  });
  expect((await seller.post(`${item.path}/publish`)).body).toMatchObject({
    status: 422,
    detail: expect.stringContaining('under the floor'),
  });
  await edit({ floor_price: 8_000 });
  expect((await seller.post(`${item.path}/publish`)).status).toBe(200);
  expect((await edit({ asking_price: 7_000, city: 'Goa' })).body.errors).toMatchObject([
    { field: 'asking_price' },
  ]);
  await seller.post(`${item.path}/pause`);
  expect((await edit({ floor_price: 9_500 })).body.errors).toMatchObject([{ field: 'floor_price' }]);
});

test('a description that was edited by hand follows the condition', async () => {
  const { item, edit } = await start();
  await edit({ description: `${item.view.description}\nMuch loved.` });
  expect((await edit({ condition: 'fair', defects: ['A crack'] })).body).toMatchObject({
    title: 'Acme One, fair condition',
    description: 'Acme One in fair condition.\nKnown defects: A crack.\nMuch loved.',
  });
});

test('photos are added, ordered and removed within the limits, and a contract keeps its own', async () => {
  const { seller, item, edit } = await start();
  const buyer = await newBuyer(site, item);
  const deal = `/api/deals/${(await buyer.accept(46_200)).body.deal_id}`;
  await buyer.post(`${deal}/cancel`);
  await seller.until(item.path, { availability: 'open' });
  const [one, two, foreign] = [await newPhoto(seller), await newPhoto(seller), await newPhoto(buyer)];
  for (const photo_ids of [[], Array(9).fill(one.photo_id), [foreign.photo_id]])
    expect((await edit({ photo_ids })).body.errors).toMatchObject([{ field: 'photo_ids' }]);

  await edit({ photo_ids: [two.photo_id, one.photo_id] });
  expect((await buyer.get(item.path)).body.photos).toEqual([two, one]);
  expect((await buyer.view()).lines.at(-1).text).toContain('Its photos have changed');
  await edit({ photo_ids: [one.photo_id] });
  const [original] = item.view.photos;
  expect(JSON.stringify((await buyer.get(deal)).body)).toContain(original.url);
  expect(await Promise.all([original, one, two].map(({ url }) => served(url)))).toEqual([200, 200, 404]);
});

test('a listing is deleted once no deal is open, and its deals and chats stay whole', async () => {
  const { seller, item, edit } = await start();
  const [buyer, other] = [await newBuyer(site, item), await newBuyer(site, item)];
  await other.offer(38_000);
  const deal = `/api/deals/${(await buyer.accept(46_200)).body.deal_id}`;
  expect((await buyer.send('DELETE', item.path)).status).toBe(404);
  expect((await seller.send('DELETE', item.path)).body).toMatchObject({
    status: 409,
    detail: expect.stringContaining('while a deal on it is open'),
  });
  await buyer.post(`${deal}/cancel`);
  await seller.until(item.path, { availability: 'open' });
  for (const _try of [1, 2]) expect((await seller.send('DELETE', item.path)).status).toBe(200);

  expect(await site.temporal.workflow.getHandle(item.id).result()).toBe('CANCELLED');
  expect((await readUnderWay(site.db, new Date())).listings.map(({ id }) => id)).not.toContain(item.id);
  for (const list of ['/api/desk', '/api/listings'])
    expect(JSON.stringify((await seller.get(list)).body.listings)).not.toContain(item.id);
  const refused = [await buyer.get(item.path), await edit({}), await seller.post(`${item.path}/relist`)];
  expect(refused.map(({ status }) => status)).toEqual([410, 410, 410]);
  for (const party of [buyer, seller]) {
    expect(JSON.stringify((await party.get(deal)).body)).toContain(item.view.title);
    expect((await party.get(buyer.path)).body.listing).toMatchObject({ is_deleted: true });
  }
  expect(await served(item.view.photos[0].url)).toBe(200);
  expect((await other.view()).lines.at(-1).text).toBe('The item is no longer on sale.');
  expect((await other.accept(44_000)).status).toBe(409);
  expect((await seller.get('/openapi.json')).body.paths['/api/listings/{id}']).toHaveProperty('delete');
});

test('a sold listing can be deleted, and stays sold for its buyer and the others', async () => {
  const { seller, item } = await start(publishItem, { allows_handover: true });
  const [buyer, other] = [await newBuyer(site, item), await newBuyer(site, item)];
  const deal = `/api/deals/${(await buyer.accept(46_200, { handover_phone: '9876543210' })).body.deal_id}`;
  await seller.post(`${buyer.path}/seller`, { action: 'confirm_handover', phone: '9123456789' });
  await seller.post(`${buyer.path}/seller`, { action: 'complete_handover' });
  await seller.until(item.path, { availability: 'sold' });

  expect((await seller.send('DELETE', item.path)).status).toBe(200);
  expect((await buyer.get(item.path)).status).toBe(410);
  expect((await seller.get('/api/desk')).body.listings).toEqual([]);
  expect((await buyer.get(deal)).body).toMatchObject({ status: 'HANDED_OVER' });
  expect((await other.view()).lines.at(-1).text).toBe('The item has been sold.');
  expect(await served(item.view.photos[0].url)).toBe(200);
});

test('a deleted draft ends its workflow and takes its photo with it', async () => {
  const { seller, item } = await start(draftItem);
  await seller.send('DELETE', item.path);
  expect(await site.temporal.workflow.getHandle(item.id).result()).toBe('CANCELLED');
  expect(await served(item.view.photos[0].url)).toBe(404);
});

test('no contact in a listing reaches a buyer, and the seller is told', async () => {
  const call = 'call 98765 43210';
  const words = {
    title: `Phone, ${call}`,
    description: `Serial 4829105736, paid 56000. Charger included, ${call}`,
    tags: [call],
    model: `One ${call}`,
    defects: ['A dent, mail zebra@example.com'],
    city: `Pune ${call}`,
    seller_name: `Asha ${call}`,
    facts: { battery: `87%, ${call}` },
    answers: [{ question: 'Is it unlocked?', answer: `Yes, ${call}` }],
  };
  const { seller, item, edit } = await start(publishItem, words);
  expect(item.view.title).toBe(words.title);
  expect(item.view.masked_fields.toSorted()).toEqual(Object.keys(words).toSorted());
  expect(JSON.stringify(item.view.posts)).not.toMatch(/(98765|\b)43210\b|zebra/);

  const buyer = await newBuyer(site, item);
  expect((await buyer.get(item.path)).body.description).toContain('Serial 4829105736, paid 56000');
  for (const text of ['Where are you?', 'Any defects?', 'charger?', 'battery health?', 'Is it unlocked?'])
    await buyer.write(text);
  await buyer.offer(38_000);
  await edit({ defects: [`A crack, ${call}`] });
  const { lines } = (await seller.post(`${buyer.path}/seller`, { action: 'write', text: call })).body;
  expect(lines.filter((line) => line.is_masked)).toMatchObject([{ author: 'seller', text: call }]);
  await buyer.view();
  const { deal_id } = (await buyer.accept(44_000)).body;
  for (const path of ['/api/conversations', buyer.path, `/api/deals/${deal_id}`, '/api/listings'])
    expect((await buyer.get(path)).status).toBe(200);
  await inboxOf(buyer);
  expect(buyer.seen.join(' ')).not.toMatch(/98765 43210|zebra/);
});

describe('the sweep', () => {
  const rowsOf = async (query) => (await site.db.execute(query)).rows;
  const statuses = (...photos) => Promise.all(photos.map(({ url }) => served(url)));
  async function aDayLater() {
    await rowsOf(sql`update photos set look_at = look_at - interval '25 hours'`);
    await sweep(site.db);
  }

  test('deletes a photo that has been unused for a day, and keeps any that is used or being attached', async () => {
    const { seller, item } = await start();
    const shop = await openShop(site, 'Pictures');
    const [stray, late] = [await newPhoto(seller), await newPhoto(seller)];
    const [sold, replaced, shown] = [await newPhoto(shop), await newPhoto(shop), await newPhoto(shop)];
    const id = await shop.add({ image_url: sold.url });
    const buyer = await Person.guest(site.url);
    const { body: found } = await buyer.get((await buyer.findDeal(forItems(id))).path);
    for (const image_url of [replaced.url, shown.thumbnail_url])
      await shop.send('PATCH', `/api/shop/items/${id}`, { image_url });
    const evidence = await newPhoto(buyer);
    await rowsOf(sql`insert into remarks (id, deal_id, text, photo_ids)
      select gen_random_uuid(), id, '', array[${evidence.photo_id}::uuid] from deals where negotiation_id = ${found.negotiation_id}`);

    await sweep(site.db);
    await sweep(site.db);
    expect(await statuses(stray, replaced)).toEqual([200, 200]);
    const [{ owner_id }] = await rowsOf(sql`select owner_id from photos where id = ${late.photo_id}`);
    expect(await claimPhotos(site.db, owner_id, [late.photo_id])).toBe(true);
    await aDayLater();
    expect(await statuses(stray, replaced, late)).toEqual([404, 404, 200]);
    await aDayLater();
    expect(await statuses(late, item.view.photos[0], sold, shown, evidence)).toEqual([
      404, 200, 200, 200, 200,
    ]);
    expect((await seller.post('/api/listings', { photo_ids: [stray.photo_id] })).status).toBe(422);
  });

  test('keeps a photo that a preview names, until the preview is a week old', async () => {
    const shop = await openShop(site, 'Previews');
    const photo = await newPhoto(shop);
    const { import_id } = (await shop.preview(['title,price,image', `Lamp,500,${photo.url}`])).body;
    await aDayLater();
    await aDayLater();
    expect(await statuses(photo)).toEqual([200]);
    expect(await tablesNamingPhotos()).toContain('import_chunks');

    await rowsOf(sql`update catalog_imports set created_at = now() - interval '8 days'`);
    await aDayLater();
    await aDayLater();
    expect([await statuses(photo), (await shop.get(`/api/shop/imports/${import_id}`)).status]).toEqual([
      [404],
      404,
    ]);
  });

  /** By a column's name, or by holding a photo's id anywhere in a row. */
  async function tablesNamingPhotos() {
    const tables =
      await rowsOf(sql`select table_name as name, bool_or(column_name ~ 'photo|picture') as is_named
      from information_schema.columns where table_schema = 'public' and table_name <> 'photos' group by 1`);
    const found = [];
    for (const { name, is_named } of tables) {
      const holding = sql`select from ${sql.identifier(name)} each_row, photos where strpos(each_row::text, photos.id::text) > 0 limit 1`;
      if (is_named || (await rowsOf(holding)).length > 0) found.push(name);
    }
    return found;
  }

  test('knows of every table that names a photo', async () => {
    const known = [...PHOTO_USES, IMPORT_USE].map(({ table }) => getTableName(table));
    const found = await tablesNamingPhotos();
    expect(found).toEqual(expect.arrayContaining(['deals', 'items', 'listings', 'remarks']));
    expect(found.filter((name) => !known.includes(name))).toEqual([]);
  });
});

function leaveFree(megabytes) {
  const statfs = vi.spyOn(files, 'statfs').mockResolvedValue({ bavail: megabytes, bsize: 2 ** 20 });
  syncBuiltinESMExports();
  onTestFinished(() => {
    statfs.mockRestore();
    syncBuiltinESMExports();
  });
  return statfs;
}

test.skipIf(POSTGRES_URL)(
  'an upload counts against the free disk while it arrives, and not once it is given up',
  async () => {
    const seller = await Person.guest(site.url);
    const statfs = leaveFree(128 + 6);
    const headers = { ...seller.headers, 'content-type': 'multipart/form-data; boundary=b' };
    const slow = request(`${site.url}/api/photos`, {
      method: 'POST',
      headers: { ...headers, 'content-length': 6 * 2 ** 20 },
    }).on('error', () => {});
    slow.write('--b\r\nContent-Disposition: form-data; name="photo"; filename="slow.png"\r\n\r\n');
    slow.write(Buffer.alloc(4 * 2 ** 20));
    await expect.poll(() => statfs.mock.calls).not.toEqual([]);
    // It is no picture, which is found out only if there is room for it.
    const another = async () =>
      (await seller.post('/api/photos', fileForm('photo', Buffer.alloc(3 * 2 ** 20)))).status;
    await expect.poll(another).toBe(507);

    slow.destroy();
    await expect.poll(another).toBe(422);
  },
);

test.skipIf(POSTGRES_URL)(
  'a nearly full disk refuses photos and catalogues, and deals carry on',
  async () => {
    const { seller, item } = await start();
    const shop = await openShop(site, 'Cramped');
    const lines = ['title,price', 'Lamp,500'];
    const { import_id } = (await shop.preview(lines)).body;
    leaveFree(14);

    const refusal = { status: 507, detail: expect.stringContaining('disk is nearly full') };
    expect(await newPhoto(seller)).toMatchObject(refusal);
    for (const reply of [
      await seller.post('/api/listings/sample'),
      await shop.preview(lines),
      await shop.post(`/api/shop/imports/${import_id}/apply`),
    ])
      expect(reply.body).toMatchObject(refusal);
    expect((await buyItem(await newBuyer(site, item))).paymentId).toMatch(/^pay_/);
  },
);
