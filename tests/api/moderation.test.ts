import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { users } from '../../db/schema/auth.ts';
import { listings } from '../../db/schema/listings.ts';
import { liveSince } from '../../db/schema/system.ts';
import { LAPTOP, Person } from '../support/client.ts';
import { inboxOf, newAccount, newOperator, shopDeal } from '../support/deals.ts';
import { addPayoutAccount } from '../support/payout-account.ts';
import { bookPickup, linkFor, newBuyer, publishItem } from '../support/selling.ts';
import { forItems, openShop } from '../support/shops.ts';
import { startSite } from '../support/site.ts';

let site, operator, visitor;
beforeAll(async () => {
  site = await startSite();
  operator = await newOperator(site);
  visitor = await Person.guest(site.url);
});
afterAll(() => site.stop());

const idOf = async (person) => (await person.get('/api/auth/get-session')).body.user.id;
const shopOf = async (owner) => (await owner.get('/api/shop')).body;
const waiting = async () => (await operator.get('/api/operator/overview')).body.subjects;
const statuses = async (...replies) => (await Promise.all(replies)).map(({ status }) => status);
const report = (person, subject_id) =>
  person.post('/api/reports', { subject_id, reason: 'scam', words: 'It looks wrong.' });
const account = async (person, action) =>
  operator.post(`/api/operator/accounts/${await idOf(person)}/decisions`, { action, reason: 'Sold fakes.' });

const dealOf = async (person, id) => (await person.get(`/api/deals/${id}`)).body;
const write = (person, id) => person.post(`/api/deals/${id}/messages`, { text: 'Come with cash.' });

async function decide(id, action) {
  const path = `/api/operator/subjects/${id}`;
  const { doubts_key } = (await operator.get(path)).body;
  const decided = await operator.post(`${path}/decisions`, { action, reason: 'I have looked.', doubts_key });
  expect(decided).toMatchObject({ status: 200 });
  return decided.body;
}

/** Search, browsing, its own page and its link's preview must all agree. */
async function expectShown(isShown, kind, id, word) {
  const [api, page, browse] =
    kind === 'listing' ? ['listings', 'items', '/api/listings'] : ['items', 'products', '/api/search'];
  const places = [`/api/search?q=${word}`, browse, `/api/${api}/${id}`, `/${page}/${id}`];
  const bodies = await Promise.all(places.map(async (path) => (await visitor.get(path)).body));
  expect(bodies.map((body, at) => JSON.stringify(body).includes(at < 3 ? id : word))).toEqual(
    places.map(() => isShown),
  );
}

describe('suspension', () => {
  test('lets a seller finish what is paid and start nothing, calls off what is unpaid, and ends when it is lifted', async () => {
    const paid = await shopDeal(site);
    const { shop } = paid;
    const shipment = await paid.pay();
    const unpaid = await shopDeal(site, { shop });
    const itemId = await shop.add({ title: 'Samovar' });
    const listing = await publishItem(shop, { title: 'Gramophone' });
    const chat = await newBuyer(site, listing);
    const agent = new Person(site.url, (await shop.post('/api/agent-keys', {})).body.key);
    const auction = (await visitor.post('/api/negotiations', { ...LAPTOP, ...forItems(itemId) })).body
      .negotiation_id;

    expect((await account(shop, 'suspend')).body.paid_deals).toMatchObject([{ deal_id: paid.id }]);
    await unpaid.bothSee({ status: 'DECLINED' });
    await site.temporal.workflow.getHandle(unpaid.id).result();
    expect((await inboxOf(unpaid.buyer)).text).not.toContain('Sold fakes.');
    expect((await inboxOf(unpaid.buyer)).text).toContain("The seller's account was suspended.");
    const told = (await inboxOf(paid.buyer)).text;
    expect(told).toContain('The operator has suspended this seller. Your order stands, but you can cancel');
    expect(told).not.toContain('Sold fakes.');
    expect((await dealOf(paid.buyer, paid.id)).caution).toContain('suspended this seller');
    expect(await statuses(write(shop, unpaid.id), write(shop, paid.id))).toEqual([409, 200]);
    expect((await inboxOf(shop)).text).toContain('Sold fakes.');
    expect((await shop.get('/api/auth/get-session')).body.user.suspendedFor).toBe('Sold fakes.');
    await expectShown(false, 'item', itemId, 'Samovar');
    await expectShown(false, 'listing', listing.id, 'Gramophone');
    await visitor.post(`/api/negotiations/${auction}/start`);
    await visitor.until(`/api/negotiations/${auction}`, { status: 'NO_DEAL' });
    expect(
      await statuses(
        shop.post('/api/shop/items', { title: 'Urn', price: 100 }),
        shop.post('/api/negotiations', {}),
        shop.send('PUT', '/api/payout-account', {}),
        agent.get('/api/search'),
        agent.post('/mcp', {}),
        agent.get('/api/operator/overview'),
        chat.accept(46_200),
        account(shop, 'suspend'),
        account(operator, 'suspend'),
      ),
    ).toEqual([403, 403, 403, 403, 403, 404, 409, 409, 409]);
    await bookPickup(shop, shipment);

    await account(shop, 'restore');
    await expectShown(true, 'item', itemId, 'Samovar');
    expect((await dealOf(paid.buyer, paid.id)).caution).toBeNull();
    expect((await dealOf(shop, unpaid.id)).can_write).toBe(false);
    expect((await chat.view()).lines.map(({ text }) => text).slice(-2)).toEqual([
      'The item is no longer on sale.',
      'The item is available again.',
    ]);
    const { entries } = (await operator.get('/api/operator/audit-log')).body;
    expect(entries.slice(0, 2)).toMatchObject([
      { action: 'Restored' },
      { action: 'Suspended', reason: 'Sold fakes.' },
    ]);
  });

  test('is not shed by a guest who signs up or in, and an account signs in to it', async () => {
    const [guest, member] = [await Person.guest(site.url), await newAccount(site)];
    await account(guest, 'suspend');
    await account(member, 'suspend');
    const known = { email: member.email, password: 'long enough' };
    expect(
      await statuses(
        guest.post('/api/auth/sign-up/email', { ...known, email: 'fresh@example.com' }),
        guest.post('/api/auth/sign-in/email', known),
        new Person(site.url).post('/api/auth/sign-in/email', known),
      ),
    ).toEqual([403, 403, 200]);
    const found = await operator.get(`/api/operator/accounts?email=${member.email.toUpperCase()}`);
    expect(found.body.accounts).toMatchObject([{ user_id: member.userId, suspended_for: 'Sold fakes.' }]);
  });
});

describe('a take-down', () => {
  test('of a listing calls off its unpaid deal, tells its buyers, and outlasts editing, relisting and listing it anew', async () => {
    const seller = await Person.guest(site.url);
    const listing = await publishItem(seller, { title: 'Harmonium' });
    const [holder, other] = [await newBuyer(site, listing), await newBuyer(site, listing)];
    await linkFor(holder);
    expect((await decide(listing.id, 'take_down')).price).toBe(listing.view.asking_price);
    await holder.until(holder.path, { settlement: { status: 'DECLINED' } });
    expect((await inboxOf(other)).text).toContain('The operator took this listing down.');
    expect(
      await statuses(other.accept(46_200), other.post(`${other.path}/messages`, { text: 'Hi' })),
    ).toEqual([409, 409]);

    const { deals } = (await seller.get('/api/deals')).body;
    const stepIn = (chat) => seller.post(`${chat.path}/seller`, { action: 'write', text: 'Come with cash.' });
    expect(await statuses(write(seller, deals[0].deal_id), stepIn(holder), stepIn(other))).toEqual([
      409, 409, 409,
    ]);
    expect(JSON.stringify((await seller.get(listing.path)).body.timeline)).not.toContain('on sale again');

    const photo = listing.view.photos[0].url;
    expect(
      await statuses(visitor.get(photo), seller.get(photo), holder.get(photo), operator.get(photo)),
    ).toEqual([404, 200, 200, 200]);

    const anew = await publishItem(seller, { title: 'harmonium' });
    expect(anew.view.showing.notes[0].text).toContain('a listing that was taken down');
    await seller.send('PATCH', listing.path, { description: 'Reworded.' });
    for (const step of ['cancel', 'relist', 'publish']) await seller.post(`${listing.path}/${step}`);
    await expectShown(false, 'listing', listing.id, 'Harmonium');
    expect((await seller.get(listing.path)).body.showing.notes[0].text).toContain('I have looked.');

    await decide(listing.id, 'put_back');
    expect((await visitor.get(photo)).status).toBe(200);
    await expectShown(true, 'listing', listing.id, 'Harmonium');
  });

  test('of an item outlasts renaming, deleting and importing it, and leaves the rest of the shop', async () => {
    const shop = await openShop(site, 'Strings');
    await shop.load('sku,title,price', 'S1,Sitar,900', 'T1,Tabla,800');
    const [sitar, tabla] = (await shop.items()).map(({ item_id }) => item_id);
    await decide(sitar, 'take_down');
    await shop.load('sku,title,price', 'S1,Veena,900');
    await expectShown(false, 'item', sitar, 'Veena');
    await shop.send('DELETE', `/api/shop/items/${sitar}`);
    const again = await shop.add({ title: 'sitar' });
    await expectShown(false, 'item', again, 'sitar');
    await expectShown(true, 'item', tabla, 'Tabla');
    expect((await shop.get('/api/shop/items?held=true')).body.items).toMatchObject([{ item_id: again }]);
    await decide(again, 'put_back');
    await expectShown(true, 'item', again, 'sitar');
  });

  test('of an item calls off the deals of its namesakes too, and closes its picture', async () => {
    const deal = await shopDeal(site, { item: { title: 'Tanpura', sku: 'T1' } });
    const photo = (await publishItem(deal.shop)).view.photos[0].url;
    const twin = await deal.shop.add({ title: 'tanpura', sku: 'T2', image_url: photo });
    await decide(twin, 'take_down');
    await deal.bothSee({ status: 'DECLINED' });
    expect((await visitor.get(photo)).status).toBe(404);
  });

  test('is told to a buyer who has paid, and closes the messages once they cancel', async () => {
    const deal = await shopDeal(site, { item: { title: 'Mridangam' } });
    await deal.pay();
    for (const [id, what] of [
      [deal.itemId, 'product'],
      [(await shopOf(deal.shop)).shop_id, 'shop'],
    ]) {
      await decide(id, 'take_down');
      expect((await inboxOf(deal.buyer)).text).toContain(`taken this ${what} down`);
      expect((await dealOf(deal.buyer, deal.id)).caution).toContain(`taken this ${what} down`);
    }
    await deal.buyer.post(`/api/deals/${deal.id}/cancel`);
    expect((await write(deal.shop, deal.id)).status).toBe(409);
  });

  test('of a shop calls off its win, and takes it from among the rivals and the bidders', async () => {
    const item = { title: 'Acme Dhol DX200' };
    const deal = await shopDeal(site, { item: { ...item, stock: 5 } });
    const rival = await (await openShop(site, 'Drums')).add(item);
    const rivals = async () => (await visitor.get(`/api/items/${rival}/rivals`)).body.same;
    expect(await rivals()).toHaveLength(1);
    const { shop_id, name } = await shopOf(deal.shop);
    await decide(shop_id, 'take_down');
    await deal.bothSee({ status: 'DECLINED' });
    expect(await rivals()).toEqual([]);
    expect((await visitor.get(`/api/shops/${shop_id}`)).status).toBe(404);
    expect((await visitor.get(`/shops/${shop_id}`)).body).not.toContain(name);
    expect(JSON.stringify((await visitor.findDeal(forItems(deal.itemId, rival))).view)).not.toContain(name);
  });
});

describe('a report', () => {
  test('is one for each person and subject, shows a chat to the operator, and is answered to the reporter alone', async () => {
    const seller = await newAccount(site);
    const listing = await publishItem(seller);
    const buyer = await newBuyer(site, listing);
    await buyer.write('Is it stolen?');
    expect((await operator.get(`/api/operator/subjects/${buyer.id}`)).body.messages).toEqual([]);
    expect(await statuses(report(buyer, buyer.id), report(buyer, listing.id))).toEqual([201, 201]);
    expect(
      await statuses(
        report(buyer, buyer.id),
        report(seller, listing.id),
        report(visitor, buyer.id),
        report(buyer, randomUUID()),
      ),
    ).toEqual([409, 409, 404, 404]);
    expect((await waiting()).find(({ kind }) => kind === 'chat')).toMatchObject({
      messages: [{ author: 'buyer', text: 'Is it stolen?' }, { author: 'agent' }],
      reports: [{ words: 'It looks wrong.' }],
    });

    const deleted = await seller.post('/api/auth/delete-user', { password: 'long enough' });
    expect(deleted.body.detail).toContain('still to look into');

    await decide(buyer.id, 'dismiss');
    expect((await inboxOf(buyer)).text).toContain('has closed it. The reason: “I have looked.”');
    await account(seller, 'suspend');
    expect((await inboxOf(buyer)).text).toContain('has suspended the account');
    expect((await inboxOf(seller)).text).not.toMatch(/report|looks wrong/i);
    expect((await waiting()).flatMap(({ reports }) => reports)).toEqual([]);
  });

  test('follows a guest into an account, outlasts its subject, and is limited to ten a day', async () => {
    const shop = await openShop(site, 'Flutes');
    const [guest, member, itemId] = [
      await Person.guest(site.url),
      await newAccount(site),
      await shop.add({}),
    ];
    await statuses(report(guest, itemId), report(member, itemId));
    expect(
      (await guest.post('/api/auth/sign-in/email', { email: member.email, password: 'long enough' })).status,
    ).toBe(200);
    const repeats = await statuses(...Array.from({ length: 10 }, () => report(member, itemId)));
    expect(repeats.filter((status) => status === 429)).toHaveLength(1);
    await shop.send('DELETE', `/api/shop/items/${itemId}`);
    expect(await decide(itemId, 'dismiss')).toMatchObject({ kind: null, reports: [] });
  });
});

describe('the screen', () => {
  test('holds a listing until it is mended or approved, and approval lasts until those words change', async () => {
    const seller = await Person.guest(site.url);
    const listing = await publishItem(seller, { title: 'First copy Rolex, advance by UPI' });
    const edit = (changes) => seller.send('PATCH', listing.path, changes);
    expect((await inboxOf(seller)).text).toContain('“first copy” reads as a counterfeit.');
    await expectShown(false, 'listing', listing.id, 'Rolex');
    await edit({ title: 'Rolex with papers' });
    await expectShown(true, 'listing', listing.id, 'Rolex');

    const buyer = await newBuyer(site, listing);
    await edit({ description: 'A master copy.' });
    expect(JSON.stringify(await buyer.view())).not.toContain('master copy');
    const { doubts_key } = (await waiting()).find(({ subject_id }) => subject_id === listing.id);
    await edit({ description: 'With the master copy of its papers.' });
    const unread = { action: 'approve', reason: 'Fine.', doubts_key };
    expect((await operator.post(`/api/operator/subjects/${listing.id}/decisions`, unread)).status).toBe(409);
    await decide(listing.id, 'approve');
    await edit({ title: 'Rolex, boxed' });
    for (const step of ['cancel', 'relist', 'publish']) await seller.post(`${listing.path}/${step}`);
    await expectShown(true, 'listing', listing.id, 'Rolex');
    await edit({ description: 'The master copy.' });
    await expectShown(false, 'listing', listing.id, 'Rolex');
  });

  test('holds a shop by its name, and an imported item by its words', async () => {
    const shop = await openShop(site, 'Apple India Official');
    const file = ['sku,title,price', 'A,Shehnai,900', 'B,Sneakers 7A quality,800'];
    expect(JSON.stringify(await shop.load(...file))).toContain('reads as a counterfeit');
    const [honest, doubtful] = (await shop.items()).map(({ item_id }) => item_id);
    await expectShown(false, 'item', honest, 'Shehnai');
    const renamed = await shop.send('PUT', '/api/shop', {
      ...(await shopOf(shop)),
      name: 'Apple Orchard Fresh',
    });
    expect(renamed.body.showing).toBeUndefined();
    await expectShown(true, 'item', honest, 'Shehnai');
    await expectShown(false, 'item', doubtful, 'Sneakers');
    expect((await inboxOf(shop)).text).toContain('The screen held 1 imported item');

    expect((await waiting()).map(({ subject_id }) => subject_id)).toContain(doubtful);
    await decide(doubtful, 'approve');
    await shop.load(...file.map((line) => line.replace('800', '850')));
    await expectShown(true, 'item', doubtful, 'Sneakers');
    await shop.send('PATCH', `/api/shop/items/${doubtful}`, { description: 'Pay 50% advance.' });
    await expectShown(false, 'item', doubtful, 'Sneakers');
  });
});

test('on a live site only a verified seller who can be paid sells online, and demos are off show', async () => {
  const [shop, demo] = [await openShop(site, 'Bells'), await openShop(site, 'Gongs', { is_demo: true })];
  const [bell, gong] = [await shop.add({ title: 'Ghungroo' }), await demo.add({ title: 'Gong' })];
  const posted = await publishItem(shop, { title: 'Santoor', allows_handover: false });
  const either = await publishItem(shop, { title: 'Sarangi', allows_handover: true });
  const sample = await publishItem(demo, { title: 'Sarod', allows_handover: true });
  await site.db.update(listings).set({ isSample: true }).where(eq(listings.id, sample.id));
  await addPayoutAccount(demo);
  await site.db
    .update(users)
    .set({ emailVerified: true })
    .where(eq(users.id, await idOf(demo)));
  await site.db.insert(liveSince).values({});

  await expectShown(false, 'item', bell, 'Ghungroo');
  await expectShown(false, 'item', gong, 'Gong');
  await expectShown(false, 'listing', posted.id, 'Santoor');
  await expectShown(false, 'listing', sample.id, 'Sarod');
  expect((await shopOf(shop)).showing.notes.map(({ path }) => path)).toEqual(['/account', '/payout-account']);
  const buyer = await newBuyer(site, either);
  expect(await buyer.view()).toMatchObject({ allows_courier: false, allows_handover: true });
  expect((await buyer.accept(46_200)).status).toBe(422);

  await addPayoutAccount(shop);
  await expectShown(false, 'item', bell, 'Ghungroo');
  await site.db.update(users).set({ emailVerified: true });
  await expectShown(true, 'item', bell, 'Ghungroo');
  await expectShown(true, 'listing', posted.id, 'Santoor');
  expect((await buyer.accept(46_200)).status).toBe(200);
});
