import { setTimeout as sleep } from 'node:timers/promises';
import { Client, Connection } from '@temporalio/client';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { startCluster } from '../../drill/cluster/cluster.ts';
import { LAPTOP, Person } from '../support/client.ts';
import { addPayoutAccount, PAYOUT_DETAILS } from '../support/payout-account.ts';
import { newBuyer, publishItem } from '../support/selling.ts';

describe('the parts as separate processes', { timeout: 180_000 }, () => {
  let cluster, buyer, customer, api, otherApi, worker;

  beforeAll(async () => {
    // Only the deals that the second API starts are in a hurry.
    const apiSettings = [{}, { AUTHORIZE_WINDOW: '10s' }];
    cluster = await startCluster({ apis: 2, apiSettings, settings: { LOG_LEVEL: 'debug' } });
    [api, otherApi] = cluster.apis;
    [worker] = cluster.workers;
    buyer = await Person.guest(api.url);
    customer = new Person(cluster.sandbox.url);
  });

  afterAll(() => cluster?.stop());

  const healthy = () => expect.poll(async () => (await buyer.get('/healthz')).status).toBe(200);

  async function expectUnavailable(request) {
    const { status, headers, body } = await request;
    expect([status, headers.get('retry-after')]).toEqual([503, '2']);
    expect(body.detail).toContain('is not answering');
  }

  async function payFor(path) {
    await buyer.post(`${path}/payment/order`);
    const { settlement } = await buyer.until(path, { status: 'ORDER_CREATED' });
    await buyer.post(`${path}/payment/verify`, await customer.pay(settlement.order_id));
    await buyer.until(path, { status: 'PAID' });
  }

  it('answers 503 to a step while Temporal is down, keeps it all the same, and serves reads', async () => {
    const { path } = await buyer.findDeal();
    await cluster.temporal.kill();
    await Promise.all([
      expectUnavailable(buyer.post(`${path}/payment/order`)),
      expectUnavailable(buyer.get('/healthz')),
    ]);
    expect((await buyer.get(path)).body.deal).toMatchObject({
      status: 'AUTHORIZED',
      next_step: { actor: 'underbid' },
    });

    await cluster.temporal.start();
    await healthy();
    await payFor(path);
  });

  it('answers 503 while PostgreSQL is down, and a socket on another API then misses no event', async () => {
    const { id, path, orderId } = await buyer.authorizeDeal();
    const socket = await new Person(otherApi.url, buyer.token).listen(`/ws/negotiations/${id}`);
    onTestFinished(socket.close);
    await expect.poll(socket.types).toContain('PAYMENT_ORDER_CREATED');

    await cluster.postgres.kill();
    await Promise.all(
      [
        buyer.get(path),
        buyer.get('/healthz'),
        buyer.post('/api/negotiations', LAPTOP),
        buyer.post(`${path}/payment/order`),
        new Person(api.url).post('/api/auth/sign-in/anonymous'),
      ].map(expectUnavailable),
    );

    await cluster.postgres.start();
    await healthy();
    expect((await buyer.post(`${path}/payment/order`)).body.order_id).toBe(orderId);
    await payFor(path);
    await expect.poll(socket.types).toContain('PAYMENT_VERIFIED');
    expect(socket.events.map((event) => event.seq)).toEqual(socket.events.map((_, index) => index + 1));
  });

  it('logs JSON lines that carry the workflow id and no secret', async () => {
    const { id, path } = await buyer.findDeal();
    await payFor(path);
    await addPayoutAccount(await Person.guest(api.url));
    const logs = [...cluster.apis, worker, cluster.sandbox].map(({ printed }) => printed.stderr).join('');
    const lines = logs.split('\n').slice(0, -1);
    expect(lines.map((line) => JSON.parse(line))).toContainEqual(expect.objectContaining({ workflowId: id }));

    const { RAZORPAY_KEY_SECRET, RAZORPAY_WEBHOOK_SECRET, DATABASE_URL } = cluster.settings;
    const secrets = [
      RAZORPAY_KEY_SECRET,
      RAZORPAY_WEBHOOK_SECRET,
      new URL(DATABASE_URL).password,
      cluster.sandboxAuthorization.replace('Basic ', ''),
      buyer.token,
      PAYOUT_DETAILS.pan,
      PAYOUT_DETAILS.account_number,
    ];
    expect(secrets.filter((secret) => logs.includes(secret))).toEqual([]);
  });

  it('keeps an authorization made in time while the worker is down, even past the deadline', async () => {
    const { path, view } = await new Person(otherApi.url, buyer.token).findDeal();
    await worker.kill();
    await Promise.all([
      expect(buyer.post(`${path}/payment/order`)).resolves.toMatchObject({ status: 202 }),
      expectUnavailable(buyer.get('/healthz')),
    ]);
    expect((await buyer.get(path)).body.status).toBe('AUTHORIZED');
    // Temporal's figures are a few seconds old.
    await expect
      .poll(async () => (await buyer.get('/healthz')).body.backlogs)
      .toMatchObject([
        {
          task_queue: 'underbid',
          tasks: expect.toSatisfy((tasks) => tasks > 0),
          oldest_seconds: expect.toSatisfy((seconds) => seconds > 0),
        },
        { task_queue: 'underbid-background' },
      ]);

    await sleep(Math.max(0, Date.parse(view.settlement.expires_at) - Date.now()));
    await worker.start();
    await buyer.until(path, { status: 'ORDER_CREATED' });
    await payFor(path);
  });

  it('keeps and shows an offer while Temporal is down, and reconciliation has it answered once, on the socket', async () => {
    const haggler = await newBuyer(api, await publishItem(buyer));
    const socket = await haggler.listen(`/ws/conversations/${haggler.id}`);
    onTestFinished(socket.close);
    const offer = () =>
      haggler.post(`${haggler.path}/messages`, { offer: 38_000 }, { 'Idempotency-Key': 'once' });
    await cluster.temporal.kill();
    const { status, body } = await offer();
    expect([status, (await offer()).body]).toEqual([202, body]);
    expect((await buyer.get(haggler.path)).body).toMatchObject({
      lines: [{ text: '₹38,000' }],
      unanswered: [body.message_id],
    });

    await cluster.temporal.start();
    await healthy();
    const connection = await Connection.connect({ address: cluster.settings.TEMPORAL_ADDRESS });
    onTestFinished(() => connection.close());
    await new Client({ connection }).schedule.getHandle('reconcile').trigger('BUFFER_ONE');
    await expect
      .poll(() => socket.events)
      .toMatchObject([
        { event_type: 'BUYER_WROTE' },
        { event_type: 'REPLIED', reply_to: body.message_id, price: '44000.00' },
      ]);
  });

  it('stops each part on SIGTERM with exit code 0, after the request under way', async () => {
    const { id, path } = await buyer.findDeal();
    expect(await worker.signal('SIGTERM')).toBe(0);

    // An open socket must not hold the API up. With no worker, the request waits for seconds.
    const socket = await buyer.listen(`/ws/negotiations/${id}`);
    onTestFinished(socket.close);
    const underWay = buyer.post(`${path}/payment/order`);
    await buyer.get(path);
    const parts = [...cluster.apis, cluster.sandbox];
    expect(await Promise.all(parts.map((part) => part.signal('SIGTERM')))).toEqual([0, 0, 0]);
    expect((await underWay).status).toBe(202);
  });
});
