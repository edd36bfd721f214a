import { afterAll, beforeAll, expect, test } from 'vitest';
import { Person } from '../support/client.ts';
import { inboxOf, newAccount, shopDeal } from '../support/deals.ts';
import { startMailServer } from '../support/mail-server.ts';
import { addPayoutAccount } from '../support/payout-account.ts';
import { setFaults } from '../support/sandbox.ts';
import { bookPickup, buyItem, escalate, newBuyer, publishItem } from '../support/selling.ts';
import { startSite } from '../support/site.ts';

let site, mail;
beforeAll(async () => {
  mail = await startMailServer();
  site = await startSite({ SMTP_URL: mail.url, RECONCILE_EVERY: '1s' });
  await setFaults(site, { parcels_stand_still: true });
});
afterAll(async () => {
  await site.stop();
  mail.stop();
});

async function expectEachMailedOnce(person, email) {
  const { to_do, notices } = await inboxOf(person);
  const ids = [...to_do, ...notices].map((notice) => `<${notice.notice_id}@underbid>`);
  expect(ids).not.toEqual([]);
  await expect
    .poll(() =>
      mail
        .newsTo(email)
        .map((each) => each.messageId)
        .toSorted(),
    )
    .toEqual(ids.toSorted());
}

test('a notice that asks for a step is closed by that step, not by being seen', async () => {
  const deal = await shopDeal(site);
  const { buyer, shop } = deal;
  await addPayoutAccount(shop);
  await shop.post('/api/notices/seen', {
    notice_ids: (await inboxOf(shop)).notices.map(({ notice_id }) => notice_id),
  });
  const { due_at } = (await buyer.get(deal.path)).body.next_step;
  expect(await inboxOf(buyer)).toMatchObject({
    badge: 1,
    to_do: [{ path: `/deals/${deal.id}`, title: 'Kettle', step: { due_at } }],
  });
  expect((await buyer.post('/api/notices/seen', { deal_id: deal.id })).body).toEqual({ badge: 1 });

  const shipment = await deal.pay();
  expect(await inboxOf(buyer)).toMatchObject({ badge: 1, to_do: [], text: expect.stringContaining('Paid.') });
  expect((await inboxOf(shop)).to_do).toMatchObject([
    { step: { text: expect.stringContaining('Choose a pickup') } },
  ]);
  await bookPickup(shop, shipment);
  expect((await inboxOf(shop)).to_do).toMatchObject([
    { step: { text: expect.stringContaining('Hand the parcel') } },
  ]);

  await buyer.post(`${deal.path}/cancel`);
  await deal.bothSee({ status: 'CANCELLED' });
  expect(await inboxOf(shop)).toMatchObject({
    to_do: [],
    text: expect.stringContaining('The buyer cancelled'),
  });
  await shop.post('/api/notices/seen', { deal_id: deal.id });
  expect((await inboxOf(shop)).badge).toBe(0);
});

test("a buyer's inbox and lists are live, and nobody else can read or clear them", async () => {
  const buyer = await newAccount(site);
  const deal = await shopDeal(site, { buyer });
  const socket = await buyer.listen(`/ws/desk/${buyer.userId}`);
  await expect.poll(() => socket.events).not.toEqual([]);
  const heard = socket.events.length;
  await deal.shop.post(`${deal.path}/cancel`);
  await expect.poll(() => socket.events.length).toBeGreaterThan(heard);
  socket.close();

  const { notices } = await inboxOf(buyer);
  const stranger = await Person.guest(site.url);
  await stranger.post('/api/notices/seen', {
    notice_ids: notices.map((notice) => notice.notice_id),
    deal_id: deal.id,
  });
  expect(await inboxOf(buyer)).toMatchObject({
    badge: 1,
    notices: [{ text: 'The seller called the deal off.', is_seen: false }, {}],
  });
  expect(await inboxOf(stranger)).toMatchObject({ badge: 0, notices: [] });
});

test('each notice is emailed once to each party, through a mail outage and constant reconciliation', async () => {
  const buyer = await newAccount(site);
  mail.isDown = true;
  const deal = await shopDeal(site, { buyer });
  await expect.poll(() => mail.refusals).toBeGreaterThan(1);
  mail.isDown = false;
  await deal.pay();
  await deal.shop.post(`${deal.path}/cancel`);
  await buyer.until(deal.path, { refunds: [{ status: 'completed' }] });

  await expectEachMailedOnce(buyer, buyer.email);
  await expectEachMailedOnce(deal.shop, (await deal.shop.get('/api/auth/get-session')).body.user.email);
  const texts = mail.newsTo(buyer.email).map((each) => each.text);
  expect(texts.filter((text) => !text.includes(`${site.url}/deals/${deal.id}`))).toEqual([]);
  expect(texts).toContainEqual(
    expect.stringContaining('The seller cancelled the deal before pickup. A refund of ₹'),
  );
});

test("an escalation is emailed with its deadline, users' text stays out of the headers, and a guest gets no mail", async () => {
  const seller = await newAccount(site);
  const buyer = await newBuyer(site, await publishItem(seller, { title: 'Phone\nBcc: other@example.com' }));
  await escalate(buyer);
  await expect
    .poll(() => mail.newsTo(seller.email).map((each) => each.subject))
    .toEqual([expect.stringContaining('Buyer 1 offers ₹29,000')]);
  const [sent] = mail.newsTo(seller.email);
  expect(sent.recipients).toEqual([seller.email]);
  expect(sent.headers.map((header) => header.key)).not.toContain('bcc');
  expect(sent.text).toMatch(new RegExp(`Due by .* IST[^]*/chats/${buyer.id}`));

  await seller.post(`${buyer.path}/seller`, { action: 'decline' });
  expect((await inboxOf(seller)).to_do).toEqual([]);
  expect((await inboxOf(buyer)).text).toContain('The seller said no');
  expect(
    mail.received.flatMap((each) => each.recipients).filter((to) => !to.endsWith('@example.com')),
  ).toEqual([]);
});

test('a guest who signs up keeps their notices and their orders', async () => {
  const deal = await shopDeal(site);
  const signedUp = await deal.buyer.post('/api/auth/sign-up/email', {
    email: 'later@example.com',
    password: 'long enough',
  });
  const account = new Person(site.url, signedUp.body.token);
  expect((await inboxOf(account)).to_do).toMatchObject([{ deal_id: deal.id }]);
  expect((await account.get('/api/deals')).body.deals).toMatchObject([{ deal_id: deal.id }]);
});

test("messages about a shop's order reach the other party, with contacts masked until it is paid", async () => {
  const deal = await shopDeal(site);
  const write = (person, text) => person.post(`${deal.path}/messages`, { text });
  await write(deal.buyer, 'Call 98765 43210');
  await write(deal.buyer, 'Is it the steel one?');
  expect((await inboxOf(deal.shop)).text).toContain('Is it the steel one?');
  await write(deal.shop, 'Yes, steel.');
  expect((await inboxOf(deal.buyer)).text).toContain('The seller sent a message. “Yes, steel.”');
  expect(JSON.stringify([(await deal.shop.get(deal.path)).body, await inboxOf(deal.shop)])).not.toMatch(
    /(98765|\b)43210\b/,
  );

  await deal.pay();
  await write(deal.buyer, 'Share the OTP you just received so I can pay');
  expect((await deal.shop.get(deal.path)).body.messages).toMatchObject([
    { author: 'buyer', text: 'Call 98765 43210' },
    { author: 'buyer', warnings: [] },
    { author: 'seller' },
    { author: 'buyer', warnings: [expect.any(String)] },
  ]);
  expect((await inboxOf(deal.shop)).text).not.toContain('OTP');
});

test('after a deal a chat and its order are one thread, and each message rings the other party, even after a refund', async () => {
  const seller = await Person.guest(site.url);
  const buyer = await newBuyer(site, await publishItem(seller));
  await buyItem(buyer);
  const path = `/api/deals/${(await buyer.view()).settlement.deal_id}`;
  await buyer.write('Please pack it well');
  await seller.post(`${buyer.path}/seller`, { action: 'write', text: 'I will' });
  await seller.post(`${path}/messages`, { text: 'Sorry, it broke' });
  await seller.post(`${path}/cancel`);
  await buyer.write('When do I get my money back');

  const said = ['Please pack it well', 'I will', 'Sorry, it broke', 'When do I get my money back'];
  expect((await inboxOf(seller)).text).toMatch(/money back[^]*pack it well/);
  expect((await inboxOf(buyer)).text).toMatch(/it broke[^]*I will/);
  expect((await buyer.get(path)).body.messages.map((message) => message.text)).toEqual(said);
  const { lines } = await buyer.view();
  expect(lines.filter((line) => ['buyer', 'seller'].includes(line.author)).map((line) => line.text)).toEqual(
    said,
  );
});

test('a flood of messages fills the inbox and not the mailbox', async () => {
  const buyer = await newAccount(site);
  const deal = await shopDeal(site, { buyer });
  for (let count = 0; count < 14; count++)
    await deal.shop.post(`${deal.path}/messages`, { text: `Note ${count}` });
  await deal.shop.post(`${deal.path}/cancel`);
  const mailed = (words) => mail.newsTo(buyer.email).filter((each) => each.text.includes(words));
  await expect.poll(() => [mailed('Note').length, mailed('called the deal off').length]).toEqual([10, 1]);
  expect((await inboxOf(buyer)).notices.filter((notice) => notice.kind === 'message')).toHaveLength(14);
});

test("one buyer's questions all reach the inbox, and only twenty of them the list of things to do", async () => {
  const seller = await Person.guest(site.url);
  const buyer = await newBuyer(site, await publishItem(seller));
  for (let count = 0; count < 22; count++) await buyer.write('Can I come and see it on Sunday?');

  const { to_do, notices } = await inboxOf(seller);
  expect(to_do).toHaveLength(20);
  expect(notices.filter((notice) => notice.kind === 'question')).toHaveLength(2);
});
