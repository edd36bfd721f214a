// With the default settings, and everyone at one address.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { LAPTOP, Person } from '../support/client.ts';
import { newBuyer, publishItem } from '../support/selling.ts';
import { forItems, openShop } from '../support/shops.ts';
import { startSite } from '../support/site.ts';

let site;
beforeAll(async () => {
  site = await startSite({ RATE_LIMIT_PER_MINUTE: '' });
});
afterAll(() => site.stop());

/** Twenty at a time, since this is no test of speed. */
async function each(people, act) {
  const results = [];
  for (let at = 0; at < people.length; at += 20)
    results.push(...(await Promise.all(people.slice(at, at + 20).map(act))));
  return results;
}

const statusesOf = async (people, act) => new Set((await each(people, act)).map(({ status }) => status));

test('two hundred people behind one address meet no limit', async () => {
  const shop = await openShop(site, 'Popular');
  const itemId = await shop.add({ stock: 500 });
  const listing = await publishItem(await Person.guest(site.url));

  const crowd = await each(Array(200).fill(listing), (item) => newBuyer(site, item));
  const sockets = await each(crowd, (person) =>
    Promise.all([1, 2].map(() => person.listen(`/ws/conversations/${person.id}`))),
  );
  expect(await statusesOf(crowd, (person) => person.get('/api/items?q=kettle'))).toEqual(new Set([200]));

  // A password is slow to hash, and a chat to answer.
  const some = crowd.slice(0, 20);
  for (const route of ['sign-up', 'sign-in']) {
    const enter = ({ id }) =>
      new Person(site.url).post(`/api/auth/${route}/email`, { email: `${id}@example.com`, password: id });
    expect(await statusesOf(some, enter)).toEqual(new Set([200]));
  }
  for (const offer of [28_000, 28_300, 28_600, 29_000]) {
    const write = (person) => person.post(`${person.path}/messages`, { offer });
    expect(await statusesOf(some, write)).toEqual(new Set([200]));
  }
  for (const socket of sockets.flat()) socket.close();

  await each(crowd, (person) => person.startNegotiation(forItems(itemId)));
  await expect.poll(shop.items, { timeout: 120_000 }).toMatchObject([{ stock: 300 }]);
}, 240_000);

test("a client that mints guests cannot hold more than half of a shop's stock, and is told until when", async () => {
  const shop = await openShop(site, 'Antiques');
  const itemIds = [];
  for (let count = 0; count < 8; count++) itemIds.push(await shop.add({ title: `Vase ${count}`, stock: 1 }));
  const held = [];
  for (const itemId of itemIds.slice(0, 4)) {
    const guest = await Person.guest(site.url);
    held.push({ guest, ...(await guest.findDeal(forItems(itemId))) });
  }

  const another = await Person.guest(site.url);
  const ask = () => another.post('/api/negotiations', { ...LAPTOP, ...forItems(itemIds[4]) });
  const { status, headers, body } = await ask();
  expect(status).toBe(429);
  expect(body.detail).toMatch(/half of this shop's stock, which is the limit\. Try again in (29|30) minutes/);
  expect(body.detail).toContain(`${Math.ceil(Number(headers.get('retry-after')) / 60)} minutes`);

  await held[0].guest.post(`${held[0].path}/decline`);
  expect((await ask()).status).toBe(201);
});

test("a client that mints guests cannot hold all of a seller's listings by asking for hand-overs", async () => {
  const seller = await Person.guest(site.url);
  const buyers = await each([1, 2, 3, 4], async () =>
    newBuyer(site, await publishItem(seller, { allows_handover: true })),
  );
  const ask = (buyer) => buyer.accept(46_200, { handover_phone: '+91 98765 43210' });
  expect(await statusesOf(buyers.slice(0, 3), ask)).toEqual(new Set([200]));
  expect(await ask(buyers[3])).toMatchObject({
    status: 429,
    body: { detail: expect.stringMatching(/half of this seller's listings.*as soon as one is confirmed/) },
  });

  await buyers[0].post(`${buyers[0].path}/decline`);
  expect((await ask(buyers[3])).status).toBe(200);
});

test("a listing's chats share one turn in a backlog, and each auction has its own", async () => {
  const listing = await publishItem(await Person.guest(site.url));
  const buyers = await each([listing, listing], (item) => newBuyer(site, item));
  await each(buyers, (buyer) => buyer.offer(38_000));
  const auctions = await each(buyers, (buyer) => buyer.findDeal());

  const keysOf = (runs) =>
    each(
      runs,
      async ({ id }) => (await site.temporal.workflow.getHandle(id).describe()).priority.fairnessKey,
    );
  expect(await keysOf(buyers)).toEqual([listing.id, listing.id]);
  expect(await keysOf(auctions)).toEqual(auctions.map(({ id }) => id));
});
