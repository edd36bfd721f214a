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
  site = await startSite({ ...keys, RATE_LIMIT_PER_MINUTE: '20', TRUSTED_PROXIES: '1' });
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

test('writes and new guests are limited for each client address, whatever it says came before the proxy', async () => {
  const from = (hops) => anyone.post('/api/auth/sign-in/anonymous', {}, { 'x-forwarded-for': hops });
  for (let index = 0; index < 20; index++)
    expect((await from(`192.0.2.${index}, 198.51.100.1`)).status).toBe(200);

  const refused = await from('198.51.100.1');
  expect(refused.status).toBe(429);
  expect(Number(refused.headers.get('retry-after'))).toBeGreaterThan(0);
  expect((await from('198.51.100.2')).status).toBe(200);
});
