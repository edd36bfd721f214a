import { randomUUID } from 'node:crypto';
import { getTableName, sql } from 'drizzle-orm';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { allowLetter } from '../../api/accounts/post.ts';
import { HOLDINGS } from '../../db/accounts/holdings.ts';
import { appoint, hashOfEmail } from '../../db/operator/operators.ts';
import { verifications } from '../../db/schema/auth.ts';
import { Person } from '../support/client.ts';
import { inboxOf, newAccount, newOperator, shopDeal } from '../support/deals.ts';
import { startMailServer } from '../support/mail-server.ts';
import { addPayoutAccount, FIRM_DETAILS } from '../support/payout-account.ts';
import { advance, bookPickup, buyItem, newBuyer, publishItem, WORKSHOP } from '../support/selling.ts';
import { startSite } from '../support/site.ts';

const [password, newPassword] = ['long enough', 'another long one'];
let site, mail, nobody;
beforeAll(async () => {
  mail = await startMailServer();
  site = await startSite({ TRUSTED_PROXIES: '1', SMTP_URL: mail.url });
  nobody = new Person(site.url);
});
afterAll(async () => {
  await site.stop();
  mail.stop();
});

const auth = (person, route, body?, headers?) => person.post(`/api/auth/${route}`, body, headers);
const signIn = (email, typed = password) => auth(nobody, 'sign-in/email', { email, password: typed });
const userOf = async (person) => (await person.get('/api/auth/get-session')).body?.user;
const isShutOut = async (person) => (await person.get('/api/deals')).status === 401;
const agentOf = async (owner) => new Person(site.url, (await owner.post('/api/agent-keys')).body.key);
const letters = (email, subject) => mail.to(email).filter((each) => each.subject.includes(subject));
const confirm = async (token) => (await nobody.get(`/api/auth/verify-email?token=${token}`)).status;
const reset = (token) => auth(nobody, 'reset-password', { token, newPassword });
const askForReset = (email, more = {}) => auth(nobody, 'request-password-reset', { email, ...more });
const deleteAccount = (person) => auth(person, 'delete-user', { password });

async function tokenIn(email, subject, count = 1) {
  await expect.poll(() => letters(email, subject).length).toBe(count);
  const link = new URL(/http\S+/.exec(letters(email, subject).at(-1).text)[0]);
  expect(link.origin).toBe(site.url);
  return link.searchParams.get('token');
}

const rowsOf = async (query) => (await site.db.execute(query)).rows;

/** The tables in which any row holds this text. The sandbox's stand for the providers' own books. */
async function tablesHolding(text) {
  const found = [];
  for (const { name } of await rowsOf(sql`select tablename as name from pg_tables
    where schemaname = 'public' and tablename not like 'sandbox%' order by 1`)) {
    const rows = await rowsOf(
      sql`select from ${sql.identifier(name)} as each where strpos(each::text, ${text}) > 0`,
    );
    if (rows.length > 0) found.push(name);
  }
  return found;
}

describe('a password reset', () => {
  test('works once, ends every session, socket, key and other link, and its token is kept nowhere', async () => {
    const owner = await newAccount(site);
    const [agent, socket] = [await agentOf(owner), await owner.listen(`/ws/desk/${owner.userId}`)];
    const thiefs = `${randomUUID()}@example.com`;
    await auth(owner, 'change-email', { newEmail: thiefs, password });
    await askForReset(owner.email);
    const earlier = await tokenIn(owner.email, 'Reset');
    await askForReset(owner.email.toUpperCase(), { redirectTo: 'https://example.org/' });
    const token = await tokenIn(owner.email, 'Reset', 2);
    expect(await tablesHolding(token)).toEqual([]);

    expect((await auth(nobody, 'reset-password', { token, newPassword: 'short' })).status).toBe(422);
    const both = await Promise.all([reset(token), reset(token)]);
    expect(both.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 422]);
    expect([(await reset(earlier)).status, await confirm(await tokenIn(thiefs, 'new email'))]).toEqual([
      422, 422,
    ]);
    expect([await isShutOut(owner), await isShutOut(agent)]).toEqual([true, true]);
    await expect.poll(socket.isOpen).toBe(false);
    expect((await signIn(owner.email)).status).toBe(401);
    expect((await signIn(owner.email, newPassword)).body.user).toMatchObject({
      id: owner.userId,
      emailVerified: true,
    });
    await expect.poll(() => letters(owner.email, 'password was reset')).toHaveLength(1);
    expect(site.logged.join()).not.toContain(token);
  });

  test('expires after an hour, and a confirmation after a day', async () => {
    const [{ email }, punctual] = [await newAccount(site), await newAccount(site)];
    for (const each of [email, punctual.email]) await askForReset(each);
    const [token, confirmation] = [await tokenIn(email, 'Reset'), await tokenIn(email, 'Confirm')];
    const punctualConfirmation = await tokenIn((await newAccount(site)).email, 'Confirm');
    const pass = (time) =>
      site.db.update(verifications).set({ expiresAt: sql`expires_at - ${time}::interval` });
    await pass('59 minutes');
    expect((await reset(await tokenIn(punctual.email, 'Reset'))).status).toBe(200);
    await pass('1 minute');
    expect((await reset(token)).body.detail).toContain('has expired');
    await pass('22 hours 59 minutes');
    expect(await confirm(punctualConfirmation)).toBe(200);
    await pass('1 minute');
    expect(await confirm(confirmation)).toBe(422);
    expect((await signIn(email)).body.user.emailVerified).toBe(false);
  });

  test('answers alike for an account, a guest and no account, up to and over the limit', async () => {
    const { email } = await newAccount(site);
    const others = [`${randomUUID()}@example.com`, (await userOf(await Person.guest(site.url))).email];
    const sixTries = async (to) => {
      const replies = [];
      while (replies.length < 6) replies.push(await askForReset(to));
      return replies.map(({ status, body }) => ({
        status,
        body: { ...body, retry_after: typeof body.retry_after },
      }));
    };
    const strangers = [await sixTries(others[0]), await sixTries(others[1])];
    const own = await sixTries(email);
    expect(own.map(({ status }) => status)).toEqual([200, 200, 200, 200, 200, 429]);
    expect(strangers).toEqual([own, own]);
    await tokenIn(email, 'Reset', 5);
    expect(others.flatMap(mail.to)).toEqual([]);
  });
});

test('guesses at a password are few, and keep out neither the neighbours nor the owner', async () => {
  const [email, neighbour] = [`${randomUUID()}@example.com`, await newAccount(site)];
  const browserOf = ({ headers }) => ({ cookie: headers.getSetCookie().at(-1).split(';')[0] });
  const ownBrowser = browserOf(await auth(nobody, 'sign-up/email', { email, password }));
  const enter = (typed, headers?) => auth(nobody, 'sign-in/email', { email, password: typed }, headers);

  const guesses = await Promise.all(Array.from({ length: 12 }, (_, index) => enter(`a guess ${index}`)));
  expect(guesses.filter(({ status }) => status === 401)).toHaveLength(10);
  expect((await enter(password, { cookie: `underbid.known_browser=${'0'.repeat(64)}` })).body).toMatchObject({
    status: 429,
    detail: expect.stringMatching(
      /10 wrong passwords an hour for one account .* Try again in (59|60) minutes/,
    ),
  });

  expect((await signIn(neighbour.email)).status).toBe(200);
  expect((await enter(password, { 'x-forwarded-for': '192.0.2.1' })).status).toBe(200);
  expect((await enter(password, ownBrowser)).status).toBe(200);
  await askForReset(email);
  const newBrowser = browserOf(await reset(await tokenIn(email, 'Reset')));
  expect((await enter(newPassword, newBrowser)).status).toBe(200);
  expect((await enter(newPassword, ownBrowser)).status).toBe(429);
});

test('a mail outage stops no sign-up, uses up no letters, and delays what it was not asked to wait for', async () => {
  mail.isDown = true;
  const owner = await newAccount(site);
  expect((await askForReset(owner.email)).status).toBe(200);
  for (let tries = 0; tries < 5; tries++)
    expect(await auth(owner, 'send-verification-email')).toMatchObject({
      status: 503,
      body: { detail: expect.stringContaining('The mail server') },
    });
  mail.isDown = false;
  expect((await auth(owner, 'send-verification-email')).status).toBe(200);
  expect((await reset(await tokenIn(owner.email, 'Reset'))).status).toBe(200);
});

test('an email is confirmed once, and a change needs the password and the new address, and tells the old', async () => {
  const [owner, other] = [await newAccount(site), await newAccount(site)];
  const first = await tokenIn(owner.email, 'Confirm');
  await fetch(`${site.url}/api/auth/verify-email?token=${first}`, { method: 'HEAD' });
  expect([await confirm(first), await confirm(first)]).toEqual([200, 422]);
  expect((await userOf(owner)).emailVerified).toBe(true);

  const [mistyped, newEmail, raced] = [1, 2, 3].map(() => `${randomUUID()}@example.com`);
  const change = async (person, to, typed = password) =>
    (await auth(person, 'change-email', { newEmail: to, password: typed })).status;
  expect([await change(owner, newEmail, 'a wrong guess'), await change(owner, other.email)]).toEqual([
    403, 422,
  ]);
  expect([await change(owner, mistyped), await change(owner, newEmail)]).toEqual([200, 200]);
  expect(await confirm(await tokenIn(mistyped, 'new email'))).toBe(422);
  expect((await userOf(owner)).email).toBe(owner.email);
  const token = await tokenIn(newEmail, 'new email');
  expect([await confirm(token), await confirm(token)]).toEqual([200, 422]);
  expect(await userOf(owner)).toMatchObject({ email: newEmail, emailVerified: true });
  await expect.poll(() => letters(owner.email, 'email was changed')[0]?.text).toContain(newEmail);
  expect([(await signIn(owner.email)).status, (await signIn(newEmail)).status]).toEqual([401, 200]);

  await change(other, raced);
  await newAccount(site, raced);
  expect(await confirm(await tokenIn(raced, 'new email'))).toBe(422);
});

test('a new password signs the other devices out, and signing out everywhere takes the keys too', async () => {
  const owner = await newAccount(site);
  const [agent, phone] = [await agentOf(owner), new Person(site.url, (await signIn(owner.email)).body.token)];
  const desk = `/ws/desk/${owner.userId}`;
  const [here, there] = [await owner.listen(desk), await phone.listen(desk)];
  const change = (currentPassword) => auth(owner, 'change-password', { currentPassword, newPassword });
  expect((await change('a wrong guess')).body.errors).toMatchObject([{ field: 'currentPassword' }]);
  expect((await change(password)).status).toBe(200);
  await expect.poll(there.isOpen).toBe(false);
  expect([await isShutOut(phone), await isShutOut(agent), here.isOpen()]).toEqual([true, false, true]);
  expect((await inboxOf(owner)).text).toContain('Your password was changed');

  expect((await auth(owner, 'revoke-sessions')).status).toBe(200);
  await expect.poll(here.isOpen).toBe(false);
  expect([await isShutOut(owner), await isShutOut(agent)]).toEqual([true, true]);
  expect((await signIn(owner.email, newPassword)).status).toBe(200);
});

test('a late read with a guest’s old cookie leaves the account’s new one alone', async () => {
  const cookie = (await auth(nobody, 'sign-in/anonymous')).headers.getSetCookie()[0].split(';')[0];
  await auth(nobody, 'sign-up/email', { email: `${randomUUID()}@example.com`, password }, { cookie });
  const late = await nobody.get('/api/auth/get-session', { cookie });
  expect([late.body, late.headers.getSetCookie()]).toEqual([null, []]);
});

describe('deleting an account', () => {
  test('has a rule for every table that leads to a user', async () => {
    const reached = await rowsOf(sql`with recursive reached (id) as (
        select 'users'::regclass::oid
        union select conrelid from pg_constraint join reached on confrelid = reached.id
      ) select id::regclass::text as name from reached`);
    const ruled = ['users', ...HOLDINGS.map(({ table }) => getTableName(table))];
    expect(reached.length).toBeGreaterThan(20);
    expect(reached.map(({ name }) => name).filter((name) => !ruled.includes(name))).toEqual([]);
  });

  test("waits for a private seller's deal and share, then erases them and leaves the buyer's deal whole", async () => {
    const seller = await newAccount(site);
    const words = { seller_name: 'Zarina', city: 'Zirakpur', description: 'From my uncle Zubin.' };
    const [sold, unsold] = [await publishItem(seller, words), await publishItem(seller, words)];
    const [buyer, asker] = [await newBuyer(site, sold), await newBuyer(site, unsold)];
    await asker.write('Is it still there?');
    await seller.send('PATCH', unsold.path, { description: 'From my aunt Zeenat.' });
    await seller.post(`${asker.path}/seller`, { action: 'take_over' });
    await seller.post(`${asker.path}/seller`, { action: 'write', text: 'I am away in Zanskar.' });
    const shipment = await buyItem(buyer);
    const path = `/api/deals/${(await buyer.view()).settlement.deal_id}`;
    expect(await deleteAccount(seller)).toMatchObject({
      status: 409,
      body: { detail: expect.stringContaining('is still open'), obstacles: [{ path: path.slice(4) }] },
    });
    const awb = await bookPickup(seller, shipment);
    await advance(seller, awb, 5);
    await buyer.until(path, { status: 'DELIVERED' });
    await buyer.post(`${path}/confirm`);
    await seller.until(path, { status: 'COMPLETED', payout_status: 'WAITING_FOR_ACCOUNT' });
    expect((await deleteAccount(seller)).body.detail).toContain('not paid out yet');
    await addPayoutAccount(seller);
    await seller.until(path, { payout_status: 'RELEASED' });

    const personal = [
      seller.email,
      'Zarina',
      'Zirakpur',
      'Zeenat',
      'Zanskar',
      WORKSHOP.line1,
      'Asha Rao',
      seller.userId,
    ];
    const [own, buyers] = [await seller.get('/api/account/data'), await buyer.get('/api/account/data')];
    for (const text of [...personal, '29400.00']) expect(JSON.stringify(own.body)).toContain(text);
    expect(buyers.body).toMatchObject({ account: { email: null }, deals: [{ role: 'buyer' }], listings: [] });
    for (const secret of ['29400.00', seller.email, 'Zanskar', WORKSHOP.line1, seller.token])
      expect(JSON.stringify(buyers.body)).not.toContain(secret);

    const agent = await agentOf(seller);
    expect((await auth(seller, 'delete-user', {})).status).toBe(422);
    expect((await auth(seller, 'delete-user', { password: 'a wrong guess' })).status).toBe(403);
    expect(await deleteAccount(seller)).toMatchObject({ status: 200 });
    expect([await isShutOut(seller), await isShutOut(agent)]).toEqual([true, true]);
    for (const text of personal)
      expect([text, (await tablesHolding(text)).filter((name) => name !== 'counters')]).toEqual([text, []]);
    expect(await tablesHolding('Zubin')).toEqual(['deals']);
    expect((await nobody.get(new URL(own.body.photos[0]).pathname)).status).toBe(404);
    expect((await nobody.get(unsold.path)).status).toBe(410);
    expect(await site.temporal.workflow.getHandle(unsold.id).result()).toBe('CANCELLED');
    expect((await buyer.get(path)).body).toMatchObject({
      status: 'COMPLETED',
      other_party: 'A deleted account',
    });
    expect((await buyer.get(`${path}/invoice`)).status).toBe(200);
    expect((await asker.view()).lines).toContainEqual(
      expect.objectContaining({ text: 'Is it still there?' }),
    );
    expect((await asker.write('Hello?')).text).toEqual(expect.any(String));
    expect((await (await newAccount(site, seller.email)).get('/api/deals')).body.deals).toEqual([]);
  });

  test("opens a guest buyer's deal to nobody, and a later refund credits their invoice without issuing another", async () => {
    const terms = { gstin: FIRM_DETAILS.gstin, address: WORKSHOP };
    const deal = await shopDeal(site, { terms, item: { title: 'Zither' } });
    const { shop, buyer, path } = deal;
    await addPayoutAccount(shop);
    const shipment = await deal.pay();
    await buyer.post(`${path}/messages`, { text: 'Leave it with Zorawar' });
    await advance(shop, await bookPickup(shop, shipment), 5);
    await buyer.until(path, { status: 'DELIVERED' });
    await buyer.post(`${path}/confirm`);
    await shop.until(path, { payout_status: 'RELEASED' });
    expect((await buyer.get('/api/account/data')).body.deals[0].papers).toHaveLength(1);

    const dispute = await nobody.post(`/sandbox/razorpay/payments/${shipment.paymentId}/dispute`);
    await buyer.until(path, { chargebacks: [{ is_open: true }] });
    expect((await auth(buyer, 'delete-user')).body.detail).toContain('has an open chargeback');
    await nobody.post(`/sandbox/razorpay/disputes/${dispute.body.id}/won`);
    await buyer.until(path, { chargebacks: [{ is_open: false }] });
    expect((await auth(buyer, 'delete-user')).status).toBe(200);
    expect(await tablesHolding('Zorawar')).toEqual([]);
    for (const read of [path, deal.door, shipment.path]) expect((await nobody.get(read)).status).toBe(404);
    expect(JSON.stringify((await shop.get(path)).body)).not.toContain('Example Road');
    await nobody.post(`/sandbox/razorpay/payments/${shipment.paymentId}/refund`, { amount: 10_000 });
    await shop.until(`${path}/papers`, {
      papers: [{ kind: 'tax_invoice' }, { kind: 'credit_note', amount: '100.00' }],
    });

    const { shop_id, name } = (await shop.get('/api/shop')).body;
    expect((await shop.get('/api/account/data')).body.shop).toMatchObject({
      name,
      items: [{ title: 'Zither' }],
    });
    await expect.poll(async () => (await deleteAccount(shop)).status, { interval: 1_500 }).toBe(200);
    expect((await nobody.get('/api/search?q=zither')).body.items).toEqual([]);
    expect((await nobody.get(`/api/shops/${shop_id}`)).status).toBe(404);
    expect(await tablesHolding(deal.id)).toEqual(expect.arrayContaining(['ledger', 'papers', 'payments']));
    const delivery_options = [{ days: 3, cost: 0 }];
    const reopened = await (
      await newAccount(site)
    ).send('PUT', '/api/shop', { name, max_drop_percent: 5, delivery_options });
    expect(reopened.status).toBe(200);
  });

  test('is refused to the last operator until they are removed as one', async () => {
    const [first, second] = [await newOperator(site), await newOperator(site)];
    expect((await deleteAccount(first)).status).toBe(200);
    expect((await deleteAccount(second)).body.detail).toContain('only operator');
    await appoint(site.db, hashOfEmail(second.email), false);
    expect((await second.get('/api/operator/overview')).status).toBe(404);
    expect((await deleteAccount(second)).status).toBe(200);
  });
});

test('with no way to send a link, the reply says so, account or none', async () => {
  const publicSite = { db: site.db, mailer: null, site: { is_local_only: false } };
  await expect(allowLetter(publicSite, 'reset', 'anyone@example.com', {})).rejects.toThrow('SMTP_URL');

  const { email } = await newAccount(site);
  mail.stop();
  for (const to of [email, 'unknown@example.com'])
    expect(await askForReset(to)).toMatchObject({
      status: 503,
      body: { detail: expect.stringContaining('The mail server') },
    });
});
