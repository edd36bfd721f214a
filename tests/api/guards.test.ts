import { afterAll, beforeAll, expect, test } from 'vitest';
import { LAPTOP, Person } from '../support/client.ts';
import { startSite } from '../support/site.ts';

let site, anyone;
beforeAll(async () => {
  const keys = {
    RAZORPAY_KEY_ID: 'rzp_test_abc',
    RAZORPAY_KEY_SECRET: 'secret',
    RAZORPAY_BASE_URL: 'http://127.0.0.1:9',
  };
  site = await startSite({ ...keys, RATE_LIMIT_PER_MINUTE: '2', TRUSTED_PROXIES: '1' });
  anyone = new Person(site.url);
});
afterAll(() => site.stop());

test('a write or a socket from another origin is refused, and one from our own is not', async () => {
  const created = await anyone.post('/api/negotiations', LAPTOP, {
    origin: site.url.replace('127.0.0.1', 'localhost'),
  });
  expect(created.status).toBe(201);
  for (const origin of ['https://evil.example', 'null', `${site.url}.evil.example`]) {
    expect((await anyone.post('/api/negotiations', LAPTOP, { origin })).status).toBe(403);
    await expect(
      anyone.listen(`/ws/negotiations/${created.body.negotiation_id}`, { origin }),
    ).rejects.toThrow('403');
  }
});

test('bodies that are too large or not JSON get a problem document', async () => {
  expect(
    (await anyone.post('/api/negotiations', { ...LAPTOP, product: 'x'.repeat(100_000) })).body.status,
  ).toBe(413);
  expect((await anyone.post('/api/negotiations', '{"product":')).body).toMatchObject({
    status: 422,
    errors: [{ field: 'body' }],
  });
  expect((await anyone.post('/api/negotiations', '['.repeat(30_000) + ']'.repeat(30_000))).body.status).toBe(
    422,
  );
  expect((await anyone.get('/api/negotiations/%E0')).body.status).toBe(400);
});

test('an unknown token is a 401, and never makes a negotiation that belongs to nobody', async () => {
  expect((await new Person(site.url, 'made-up').post('/api/negotiations', LAPTOP)).status).toBe(401);
});

test('pages carry security headers, and allow scripts from Razorpay alone', async () => {
  const { headers } = await anyone.get('/');
  expect(headers.get('content-security-policy')).toContain("script-src 'self' https://*.razorpay.com;");
  expect(headers.get('x-frame-options')).toBe('SAMEORIGIN');
  expect(headers.get('x-content-type-options')).toBe('nosniff');
});

test("with real keys the sandbox's payment routes do not exist, and with no secret webhooks are refused", async () => {
  expect((await anyone.post('/sandbox/razorpay/orders/order_x/pay', { outcome: 'captured' })).status).toBe(
    404,
  );
  expect((await anyone.post('/webhooks/razorpay', '{}', { 'x-razorpay-signature': '' })).status).toBe(403);
});

const from = (hops) => ({ 'x-forwarded-for': hops });
const newGuest = (hops) => anyone.post('/api/auth/sign-in/anonymous', {}, from(hops));

function expectRefusal({ status, headers, body }, limit) {
  const seconds = Number(headers.get('retry-after'));
  expect([status, body.retry_after, seconds > 0 && seconds <= 60]).toEqual([429, seconds, true]);
  expect(body.detail).toContain(`That is over the limit of ${limit}. Try again in ${seconds} second`);
}

test('new guests are limited for each client address, whatever it says came before the proxy', async () => {
  for (let index = 0; index < 20; index++)
    expect((await newGuest(`192.0.2.${index}, 198.51.100.1`)).status).toBe(200);

  expectRefusal(await newGuest('198.51.100.1'), '20 writes a minute for one network address with no sign-in');
  expect((await newGuest('198.51.100.2')).status).toBe(200);
});

test("one person's writes are limited wherever they come from, and those refused cost the neighbours nothing", async () => {
  const office = '198.51.100.3';
  const [busy, neighbour] = [await newGuest(office), await newGuest(office)].map(
    ({ body }) => new Person(site.url, body.token),
  );
  const write = (person, address = office) => person.post('/api/negotiations', LAPTOP, from(address));
  expect([(await write(busy)).status, (await write(busy)).status]).toEqual([201, 201]);
  expectRefusal(await write(busy, '198.51.100.4'), '2 writes a minute for one person');
  for (let count = 0; count < 100; count++) await write(busy);
  expect((await write(neighbour)).status).toBe(201);
});

test('an agent that uses up its writes is told when to go on, and leaves its owner the writes to revoke it', async () => {
  const owner = new Person(site.url, (await newGuest('198.51.100.5')).body.token);
  const { key, key_id } = (await owner.post('/api/agent-keys', { name: 'Helper' })).body;
  const ping = () =>
    new Person(site.url, key).post(
      '/mcp',
      { jsonrpc: '2.0', id: 1, method: 'ping' },
      { 'content-type': 'application/json', accept: 'application/json, text/event-stream' },
    );
  expect([(await ping()).status, (await ping()).status]).toEqual([200, 200]);
  expectRefusal(await ping(), "2 writes a minute for one person's agent keys");
  expect((await owner.send('DELETE', `/api/agent-keys/${key_id}`)).status).toBe(200);
});

test('one person can keep only so many sockets open, and closing one makes room', async () => {
  const { token, user } = (await newGuest('198.51.100.6')).body;
  const listen = () => new Person(site.url, token).listen(`/ws/desk/${user.id}`);
  const sockets = await Promise.all(Array.from({ length: 100 }, listen));
  await expect(listen()).rejects.toThrow('429');
  sockets.pop().close();
  await expect.poll(async () => sockets.push(await listen())).toBe(100);
  for (const socket of sockets) socket.close();
});
