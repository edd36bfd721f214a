import { afterAll, beforeAll, expect, test } from 'vitest';
import { markBidding } from '../../db/negotiations.ts';
import { negotiationViewSchema } from '../../shared/negotiation/schemas.ts';
import { foldBidding } from '../../shared/negotiation/view.ts';
import { LAPTOP, Person } from '../support/client.ts';
import { startSite } from '../support/site.ts';

let site, buyer, stranger;
beforeAll(async () => {
  site = await startSite();
  [buyer, stranger] = await Promise.all([Person.guest(site.url), Person.guest(site.url)]);
});
afterAll(() => site.stop());

test('the six routes take a deal to PAID with no sign-in', async () => {
  const anyone = new Person(site.url);
  const { path } = await anyone.findDeal();
  const socket = await anyone.listen(path.replace('/api', '/ws'));
  const { body: order } = await anyone.post(`${path}/payment/order`);
  const proof = await anyone.pay(order.order_id);

  expect((await anyone.post(`${path}/payment/verify`, proof)).body).toEqual({ status: 'PAID' });
  expect((await anyone.post(`${path}/payment/verify`, proof)).body).toEqual({ status: 'PAID' });
  expect((await anyone.post(`${path}/payment/order`)).body).toEqual(order);
  await expect
    .poll(() => socket.types().slice(-4))
    .toEqual(['DEAL_FOUND', 'PAYMENT_AUTHORIZED', 'PAYMENT_ORDER_CREATED', 'PAYMENT_VERIFIED']);
  socket.close();
});

test("the socket's events fold into the bidding that the view gives, and resume after any number", async () => {
  const { path, view } = await buyer.findDeal();
  const all = await buyer.listen(path.replace('/api', '/ws'));
  await expect.poll(() => all.types().at(-1)).toBe('DEAL_FOUND');
  const rest = await buyer.listen(`${path.replace('/api', '/ws')}?after=7`);
  await expect.poll(() => rest.events).toEqual(all.events.slice(7));

  expect(all.events.map((event) => event.seq)).toEqual(all.events.map((_, index) => index + 1));
  expect(foldBidding(view, all.events)).toEqual({
    ...negotiationViewSchema.parse(view),
    deal: null,
    settlement: null,
  });
  await expect(buyer.listen(`${path.replace('/api', '/ws')}?after=x`)).rejects.toThrow('422');
  all.close();
  rest.close();
});

test('starting twice runs one auction, and nothing can be paid before it', async () => {
  const { body } = await buyer.post('/api/negotiations', LAPTOP);
  const path = `/api/negotiations/${body.negotiation_id}`;
  expect((await buyer.get(path)).body).toMatchObject({ status: 'CREATED', rounds: [], final_price: null });
  expect((await buyer.post(`${path}/payment/order`)).status).toBe(409);

  const starts = await Promise.all([buyer.post(`${path}/start`), buyer.post(`${path}/start`)]);
  expect(starts.map((reply) => reply.status)).toEqual([202, 202]);
  expect((await buyer.until(path, { status: 'DEAL_FOUND' })).rounds).toHaveLength(5);
});

test('a start that never reached Temporal is carried out by the next one', async () => {
  const { negotiation_id: id } = (await new Person(site.url).post('/api/negotiations', LAPTOP)).body;
  expect(await markBidding(site.db, id, null)).toBeDefined();

  expect((await buyer.post(`/api/negotiations/${id}/start`)).body.status).toBe('RUNNING');
  await buyer.until(`/api/negotiations/${id}`, { status: 'DEAL_FOUND' });
});

test('a seed gives the same market again, and randomizing gives another', async () => {
  const openings = async (request) => (await buyer.findDeal({ budget: 70_000, ...request })).view;
  const first = await openings({ randomize_sellers: true });
  expect((await openings({ seed: first.seed })).rounds).toEqual(first.rounds);
  expect((await openings({ randomize_sellers: true })).rounds).not.toEqual(first.rounds);
});

test("someone else's negotiation is a 404 on every route and on the socket", async () => {
  const { path, orderId } = await buyer.authorizeDeal();
  const proof = await buyer.pay(orderId, 'failed');
  for (const other of [stranger, new Person(site.url)]) {
    const posts = ['start', 'decline', 'payment/order', 'payment/verify'].map((step) =>
      other.post(`${path}/${step}`, proof),
    );
    const replies = await Promise.all([other.get(path), ...posts]);
    expect(replies.map((reply) => reply.status)).toEqual([404, 404, 404, 404, 404]);
    await expect(other.listen(path.replace('/api', '/ws'))).rejects.toThrow('404');
  }
  expect((await buyer.get('/api/negotiations/not-an-id')).status).toBe(404);
});

test('nobody else can start a negotiation', async () => {
  const path = `/api/negotiations/${(await buyer.post('/api/negotiations', LAPTOP)).body.negotiation_id}`;
  for (const other of [stranger, new Person(site.url)])
    expect((await other.post(`${path}/start`)).status).toBe(404);
  expect((await buyer.read(path)).status).toBe('CREATED');
});

test('a good signature from another deal pays for nothing', async () => {
  const [mine, other] = [await buyer.authorizeDeal(), await buyer.authorizeDeal()];
  const proof = await buyer.pay(other.orderId);
  expect((await buyer.post(`${mine.path}/payment/verify`, proof)).status).toBe(400);
  expect(
    (await buyer.post(`${mine.path}/payment/verify`, { ...proof, razorpay_order_id: mine.orderId })).status,
  ).toBe(400);
  expect((await buyer.get(mine.path)).body.status).toBe('ORDER_CREATED');
});

test.each([
  [{ product: '  ' }, 'product'],
  [{ product: 'a\u0000b' }, 'product'],
  [{ product: 'half a pair \ud83d' }, 'product'],
  [{ budget: -5 }, 'budget'],
  [{ budget: '45,5' }, 'budget'],
  [{ budget: 100.001 }, 'budget'],
  [{ reference_price: 1e21 }, 'reference_price'],
  [{ reference_price: undefined }, 'reference_price'],
  [{ max_delivery_days: 2.5 }, 'max_delivery_days'],
  [{ delivery_weight: -1 }, 'delivery_weight'],
  [{ price_weight: 0, delivery_weight: 0, warranty_weight: 0 }, 'price_weight'],
])('%j is a 422 that names %s', async (change, field) => {
  const reply = await buyer.post('/api/negotiations', { ...LAPTOP, ...change });
  expect(reply).toMatchObject({ status: 422, body: { status: 422, errors: [{ field }] } });
  expect(reply.headers.get('content-type')).toContain('application/problem+json');
});

test('the list pages through your own negotiations, newest first, with none lost or repeated', async () => {
  const lister = await Person.guest(site.url);
  const made = await Promise.all(Array.from({ length: 24 }, () => lister.post('/api/negotiations', LAPTOP)));
  const { id, view } = await lister.findDeal();
  const first = (await lister.get('/api/negotiations')).body;
  const second = (await lister.get(`/api/negotiations?before=${first.next}`)).body;

  expect(first.negotiations[0]).toMatchObject({
    negotiation_id: id,
    status: 'DEAL_FOUND',
    final_price: view.final_price,
  });
  expect(second.next).toBeNull();
  const listed = [...first.negotiations, ...second.negotiations].map((each) => each.negotiation_id);
  expect(listed).toHaveLength(25);
  expect(new Set(listed)).toEqual(new Set([id, ...made.map((reply) => reply.body.negotiation_id)]));
});

test('a guest who signs up in mid-deal keeps the deal, and so does one who signs in', async () => {
  const credentials = { email: 'Buyer@Example.com', password: 'correct horse' };
  const [guest, laterGuest] = [await Person.guest(site.url), await Person.guest(site.url)];
  const [deal, laterDeal] = [await guest.authorizeDeal(), await laterGuest.findDeal()];
  const account = new Person(site.url, (await guest.post('/api/auth/sign-up/email', credentials)).body.token);

  expect((await account.post(`${deal.path}/payment/verify`, await account.pay(deal.orderId))).status).toBe(
    200,
  );
  expect((await laterGuest.post('/api/auth/sign-up/email', credentials)).body.errors).toMatchObject([
    { field: 'email' },
  ]);
  expect(
    (await laterGuest.post('/api/auth/sign-in/email', { ...credentials, password: 'wrong horse' })).status,
  ).toBe(401);
  expect((await laterGuest.post('/api/auth/sign-in/email', credentials)).status).toBe(200);
  expect((await account.get(laterDeal.path)).status).toBe(200);
});

test('an operator finds a negotiation by status, reads its summaries, and has 30 days to do so', async () => {
  const { id } = await buyer.authorizeDeal({ product: '[Laptop](x)' });
  const found = async () => {
    const ids = [];
    for await (const each of site.temporal.workflow.list({ query: "UnderbidStatus = 'ORDER_CREATED'" }))
      ids.push(each.workflowId);
    return ids;
  };
  await expect.poll(found).toContain(id);

  const handle = site.temporal.workflow.getHandle(id);
  expect(await (await handle.describe()).staticSummary()).toBe('Buy \\[Laptop\\]\\(x\\) for at most ₹45,000');
  const { events } = await handle.fetchHistory();
  const steps = events.filter(
    (event) => event.timerStartedEventAttributes ?? event.activityTaskScheduledEventAttributes,
  );
  expect(steps.length).toBeGreaterThan(1);
  expect(steps.filter((event) => !event.userMetadata?.summary)).toEqual([]);

  const { config } = await site.temporal.workflowService.describeNamespace({ namespace: 'default' });
  expect(Number(config.workflowExecutionRetentionTtl.seconds)).toBe(30 * 24 * 3600);
});

test('the site is healthy, and describes its routes', async () => {
  expect((await buyer.get('/healthz')).status).toBe(200);
  const { body: openapi } = await buyer.get('/openapi.json');
  expect(openapi.paths['/api/negotiations/{id}/payment/verify'].post.requestBody).toBeDefined();
  const references = JSON.stringify(openapi).match(/(?<=#\/components\/schemas\/)\w+/g);
  expect(references.filter((name) => !openapi.components.schemas[name])).toEqual([]);
  expect((await buyer.get('/docs/')).body).toContain('swagger-ui');
});
