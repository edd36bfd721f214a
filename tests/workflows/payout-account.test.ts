import { createServer } from 'node:http';
import { parse } from 'csv-parse/sync';
import { eq, sql } from 'drizzle-orm';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { parseSettings } from '../../cli/settings.ts';
import { listen } from '../../cli/stack/ports.ts';
import { openSandbox, razorpayKeys } from '../../cli/stack/providers.ts';
import { enter } from '../../db/ledger.ts';
import { findPayoutAccount, readPayee } from '../../db/payout-accounts.ts';
import { payoutAccounts } from '../../db/schema/payout-accounts.ts';
import { applications } from '../../sandbox/razorpay/accounts.ts';
import { DAY_MS, MINUTE_MS } from '../../shared/time.ts';
import { Person } from '../support/client.ts';
import { inboxOf, newAccount, shopDeal } from '../support/deals.ts';
import { historyText } from '../support/history.ts';
import { startMailServer } from '../support/mail-server.ts';
import { addPayoutAccount, FIRM_DETAILS, PAYOUT_DETAILS } from '../support/payout-account.ts';
import { setFaults } from '../support/sandbox.ts';
import { advance, bookPickup } from '../support/selling.ts';
import { startTimeSkippingSite } from '../support/time-skipping.ts';

const PATH = '/api/payout-account';
const password = 'long enough';

let site, mail, sandbox, razorpay, seller;
beforeAll(async () => {
  mail = await startMailServer();
  site = await startTimeSkippingSite({ SMTP_URL: mail.url, LOG_LEVEL: 'silent' });
  const settings = parseSettings({});
  sandbox = createServer((await openSandbox(settings, site.db)).app);
  const url = `http://127.0.0.1:${await listen(sandbox, '127.0.0.1', 0, 'PORT')}`;
  const { keyId, keySecret } = await razorpayKeys(settings, site.db);
  const headers = {
    authorization: `Basic ${btoa(`${keyId}:${keySecret}`)}`,
    'content-type': 'application/json',
  };
  razorpay = (method, path, body) => new Person(url).send(method, path, body, headers);
});
beforeEach(async () => {
  await setFaults(site);
  seller = await newAccount(site);
});
afterAll(async () => {
  sandbox.close();
  await site.stop();
  mail.stop();
});

const give = (changes = {}, headers = {}) =>
  seller.send('PUT', PATH, { ...PAYOUT_DETAILS, ...changes }, headers);
const row = () => findPayoutAccount(site.db, 'ownerId', seller.userId);
const workflowId = async () => `payout-account-${(await row()).id}`;
const payableAccount = async () => (await readPayee(site.db, seller.userId)).accountId;
const review = async (activation_status) =>
  razorpay('PUT', `/sandbox/accounts/${(await row()).linkedAccountId}`, { activation_status });
const atRazorpay = async () =>
  (await applications.list(site.db, {})).filter(({ account }) =>
    account.email.startsWith(seller.email.split('@')[0]),
  );
const failedCalls = async () =>
  (await historyText(site, await workflowId()).catch(() => '')).split('activityTaskFailedEventAttributes')
    .length - 1;

async function everythingStored() {
  const { rows } = await site.db.execute(sql`select tablename from pg_tables where schemaname = 'public'`);
  const tables = rows.map(({ tablename }) =>
    site.db.execute(sql`select * from ${sql.identifier(tablename)}`),
  );
  return JSON.stringify((await Promise.all(tables)).map((table) => table.rows));
}

test('an account can be paid at once, and only the ends of its numbers are kept', async () => {
  expect((await seller.get(PATH)).body).toMatchObject({ status: 'NONE', details: null });
  expect(await readPayee(site.db, seller.userId)).toBeNull();

  expect(await give(FIRM_DETAILS, { 'idempotency-key': 'one' })).toMatchObject({
    status: 200,
    body: { status: 'ACTIVE', details: { pan_last_four: '939F', account_last_four: '7891' } },
  });
  const [{ account }] = await atRazorpay();
  expect(await readPayee(site.db, seller.userId)).toEqual({ accountId: account.id, isIndividual: false });
  expect((await row()).sealedDetails).toBeNull();
  const traces = [
    await everythingStored(),
    await historyText(site, await workflowId()),
    ...seller.seen,
  ].join();
  expect([FIRM_DETAILS.pan, PAYOUT_DETAILS.account_number].filter((each) => traces.includes(each))).toEqual(
    [],
  );
});

test('a guest is told to sign up, and an agent key is refused', async () => {
  const guest = await Person.guest(site.url);
  expect(await guest.send('PUT', PATH, PAYOUT_DETAILS)).toMatchObject({
    status: 403,
    body: { detail: expect.stringContaining('Sign up') },
  });
  const agent = new Person(site.url, (await seller.post('/api/agent-keys', { name: 'Mine' })).body.key);
  expect((await agent.send('PUT', PATH, PAYOUT_DETAILS)).status).toBe(403);
  expect((await agent.get(PATH)).status).toBe(403);
  await addPayoutAccount(guest);
});

test('a change needs the password, is told by inbox and email, and keeps the linked account', async () => {
  await addPayoutAccount(seller);
  const linked = await payableAccount();
  const change = { account_number: '000111222333' };
  expect(await give(change)).toMatchObject({ status: 422, body: { errors: [{ field: 'password' }] } });
  expect(await give({ ...change, password: 'a wrong guess' })).toMatchObject({ status: 403 });
  expect((await seller.get(PATH)).body.details.account_last_four).toBe('7891');

  expect((await give({ ...change, password })).body.status).toBe('ACTIVE');
  expect(await payableAccount()).toBe(linked);
  expect(await atRazorpay()).toMatchObject([{ settlements: { account_number: 'XXXXXXXX2333' } }]);
  const told = expect.objectContaining({ text: expect.stringMatching(/was changed.*ending 2333/s) });
  expect((await inboxOf(seller)).notices).toContainEqual(told);
  await expect.poll(() => mail.newsTo(seller.email)).toContainEqual(told);
  expect(mail.newsTo(seller.email)[0].text).toContain('/payout-account');

  expect((await give({ ...FIRM_DETAILS, password })).body.status).toBe('ACTIVE');
  expect(await payableAccount()).not.toBe(linked);

  for (let tries = 3; tries < 10; tries++) await give({ password: 'a wrong guess' });
  expect((await give({ password })).status).toBe(429);
});

test('a lost reply to any call makes nothing twice, and a linked account with the same email is left alone', async () => {
  await addPayoutAccount(seller);
  const [{ account }] = await atRazorpay();
  seller = await newAccount(site);
  const { phone, legal_business_name, profile, business_type } = account;
  const asked = { type: 'route', email: seller.email, phone, legal_business_name, profile, business_type };
  const other = (await razorpay('POST', '/v2/accounts', asked)).body;

  await setFaults(site, { only: ' /v2/accounts', lost_reply: 0.4, seed: 'replies', dropped_webhook: 1 });
  const giving = give();
  await seller.until(PATH, { status: 'PENDING' });
  while ((await row()).status === 'PENDING') await site.pass(MINUTE_MS);
  await giving;

  expect(await failedCalls()).toBeGreaterThan(1);
  expect((await atRazorpay()).map((each) => each.account.id)).toEqual([await payableAccount(), other.id]);
});

test('a refusal, a doubt and a review are each told, and a step stays open until it is taken', async () => {
  const asksForStep = async () => (await inboxOf(seller)).to_do.map(({ path }) => path);
  await setFaults(site, { bank_accounts: 'refused' });
  expect((await give()).body).toMatchObject({
    status: 'REFUSED',
    text: expect.stringContaining('Invalid IFSC'),
  });
  expect((await row()).sealedDetails).toBeNull();

  await setFaults(site, { bank_accounts: 'needs_clarification' });
  expect((await give({ password })).body).toMatchObject({
    status: 'NEEDS_CLARIFICATION',
    text: expect.stringContaining('the account number'),
  });
  expect(await asksForStep()).toEqual(['/payout-account']);

  await setFaults(site, { bank_accounts: 'under_review' });
  expect((await give({ password })).body.status).toBe('UNDER_REVIEW');
  expect(await asksForStep()).toEqual([]);
  expect((await give({ password })).status).toBe(409);
  expect(await payableAccount()).toBeNull();

  await setFaults(site, { dropped_webhook: 1 });
  await review('activated');
  await site.pass(MINUTE_MS);
  await seller.until(PATH, { status: 'ACTIVE' });
});

test('a settled account is followed by webhook, and by a daily look', async () => {
  await addPayoutAccount(seller);
  await review('needs_clarification');
  await seller.until(PATH, { status: 'NEEDS_CLARIFICATION' });

  expect(await site.ending('payout-account', await workflowId())).toBe('NEEDS_CLARIFICATION');
  await review('suspended');
  await site.db
    .update(payoutAccounts)
    .set({ lookedAt: new Date(Date.now() - 2 * DAY_MS) })
    .where(eq(payoutAccounts.ownerId, seller.userId));
  await site.reconcile();
  await seller.until(PATH, { status: 'SUSPENDED' });
  expect((await inboxOf(seller)).text).toContain('suspended');
  expect((await give({ ...FIRM_DETAILS, password })).status).toBe(409);
});

test('earnings follow a sale from waiting to paid, and its months add up to its statement', async () => {
  await setFaults(site, { parcels_stand_still: true });
  const deal = await shopDeal(site, { item: { title: '=1+1;@"केतली"', sku: '007' } });
  const { shop, buyer } = deal;
  const earnings = async (stage) => {
    const view = await shop.until('/api/earnings', { deals: [{ deal_id: deal.id, stage }] });
    const { statement } = (await shop.get(deal.path)).body;
    expect(view.deals[0].net).toBe(statement.net);
    return { ...view, statement, net: statement.net };
  };
  const shipment = await deal.pay();
  const waiting = await earnings('waiting_for_account');
  expect(waiting.totals).toMatchObject({ held: waiting.net, waiting_for_account: waiting.net, paid: '0.00' });

  await addPayoutAccount(shop);
  expect((await earnings('held')).totals).toMatchObject({ held: waiting.net, waiting_for_account: '0.00' });
  await advance(buyer, await bookPickup(shop, shipment), 5);
  await buyer.until(deal.path, { status: 'DELIVERED' });
  await buyer.post(`${deal.path}/confirm`);
  const { totals, months, statement, net } = await earnings(expect.stringMatching(/on_its_way|paid/));
  expect(totals).toMatchObject({ held: '0.00', owed_back: '0.00' });
  expect(new Set([totals.on_its_way, totals.paid])).toEqual(new Set(['0.00', net]));

  const file = await fetch(site.url + months[0].csv_url, { headers: shop.headers });
  expect(file.headers.get('content-disposition')).toContain(`earnings-${months[0].month}.csv`);
  const bytes = Buffer.from(await file.arrayBuffer());
  expect(bytes.toString()).toMatch(/^\uFEFF/);
  expect(parse(bytes, { bom: true, columns: true })).toMatchObject([
    {
      ...Object.fromEntries(statement.lines.map(({ label, amount }) => [label, amount])),
      Item: `'=1+1;@"केतली"`,
      SKU: "'007",
      Net: net,
    },
  ]);
  expect((await buyer.get('/api/earnings')).body).toMatchObject({ deals: [], months: [] });
  expect((await buyer.get(months[0].csv_url)).body).not.toContain(deal.id);
  expect((await shop.get(`/api/earnings?before=${deal.id}`)).body.deals).toEqual([]);
  expect((await shop.get('/api/earnings/export?month=2026-13')).status).toBe(422);

  // Midnight in India, and the moment before it.
  for (const [index, at] of ['2020-03-31T18:30:00Z', '2020-03-31T18:29:59Z'].entries()) {
    const amountPaise = 100 * (index + 1);
    const lines = [
      { kind: 'courier', account: 'seller', amountPaise },
      { kind: 'courier', account: 'courier', amountPaise: -amountPaise },
    ];
    await enter(site.db, { id: deal.id, seq: index + 1 }, at, lines);
  }
  const later = (await shop.get('/api/earnings')).body;
  expect(later.totals.owed_back).toBe('3.00');
  expect(later.months.slice(1)).toMatchObject([
    { month: '2020-04', net: '-1.00' },
    { month: '2020-03', net: '-2.00' },
  ]);
});

test('a new account is not paid until it has cooled for a day', async ({ skip }) => {
  if (site.windows.authorizeMs < MINUTE_MS) skip();
  await setFaults(site, { accounts_cool: true });
  const { status, payable_from } = (await give()).body;
  expect(status).toBe('COOLING');
  const payee = () => readPayee(site.db, seller.userId);
  await site.passDeadline(await site.msUntil(payable_from), payee, { accountId: null });
  await seller.until(PATH, { status: 'ACTIVE', payable_from: null });
});

// Last, since terminating a run in mid-task can leave the test server unable to skip time.
test('details outlast an outage and a terminated workflow, encrypted', async () => {
  await setFaults(site, { only: ' /v2/accounts', server_error: 1 });
  const giving = give();
  await expect.poll(async () => (await row()) && failedCalls()).toBeGreaterThan(0);
  const traces = (await everythingStored()) + (await historyText(site, await workflowId()));
  expect([PAYOUT_DETAILS.pan, PAYOUT_DETAILS.account_number].filter((each) => traces.includes(each))).toEqual(
    [],
  );
  await site.temporal.workflow.getHandle(await workflowId()).terminate();
  expect(await giving).toMatchObject({ status: 202, body: { status: 'PENDING' } });

  await setFaults(site);
  await site.reconcile();
  await seller.until(PATH, { status: 'ACTIVE' });
});
