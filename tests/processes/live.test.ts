import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { parseSettings } from '../../cli/settings.ts';
import { startEverything } from '../../cli/stack/everything.ts';
import { Stack } from '../../cli/stack/stack.ts';
import { users } from '../../db/schema/auth.ts';
import { temporalServer } from '../../drill/cluster/cluster.ts';
import { startPostgres } from '../../drill/cluster/postgres.ts';
import { scratchFolder, steadyPort } from '../../drill/cluster/scratch.ts';
import { Person } from '../support/client.ts';
import { newOperator, shopDeal } from '../support/deals.ts';
import { startMailServer } from '../support/mail-server.ts';
import { addPayoutAccount } from '../support/payout-account.ts';
import { createDatabase } from '../support/postgres.ts';
import { HOME } from '../support/selling.ts';
import { openShop } from '../support/shops.ts';
import { startProviders } from '../upgrade/providers.ts';

describe('live money', () => {
  let postgres, temporal, folder, mail, providers, url, testing, live, running;

  async function start(settings) {
    await running?.stop();
    running = new Stack(parseSettings({ LOG_LEVEL: 'error', RATE_LIMIT_PER_MINUTE: '100000', ...settings }));
    return { url, ...(await startEverything(running)) };
  }
  const refusalOf = (settings) =>
    start(settings).then(
      () => 'It started.',
      (error) => error.message,
    );

  beforeAll(async () => {
    const [port, temporalPort] = [await steadyPort(), await steadyPort()];
    url = `http://127.0.0.1:${port}`;
    folder = scratchFolder('live');
    temporal = await temporalServer(temporalPort, folder.path);
    [postgres, mail, providers] = await Promise.all([
      startPostgres(),
      startMailServer(),
      startProviders(url, 'rzp_live_example'),
      temporal.start(),
    ]);
    await providers.setFaults({});
    const { GROQ_API_KEY: _noModel, ...keys } = providers.settings;
    testing = { PORT: `${port}`, DATABASE_URL: postgres.url, TEMPORAL_ADDRESS: `127.0.0.1:${temporalPort}` };
    const contact = { GRIEVANCE_NAME: 'The officer', GRIEVANCE_EMAIL: 'grievance@example.com' };
    live = { ...testing, ...keys, ...contact, PUBLIC_URL: 'https://underbid.example', SMTP_URL: mail.url };
  });
  afterAll(async () => {
    await running?.stop();
    await Promise.all([temporal?.kill(), postgres?.remove(), providers?.stop(), mail?.stop()]);
    folder?.remove();
  });

  test('a live key alone is refused, with all that is missing named at once', async () => {
    const refusal = await refusalOf({
      RAZORPAY_KEY_ID: 'rzp_live_example',
      PUBLIC_URL: 'http://underbid.example',
    });
    const named = refusal
      .split('\n')
      .slice(1)
      .map((line) => /- ([^:]+):/.exec(line)[1]);
    expect(named.join(' ')).toBe(
      'RAZORPAY_KEY_SECRET RAZORPAY_WEBHOOK_SECRET DATABASE_URL TEMPORAL_ADDRESS SMTP_URL SHIPROCKET_BASE_URL SHIPROCKET_EMAIL SHIPROCKET_PASSWORD GRIEVANCE_NAME GRIEVANCE_EMAIL PUBLIC_URL an operator',
    );
  });

  test('a database that has held test money refuses a live key', async () => {
    const DATABASE_URL = (await createDatabase(postgres.url)).url;
    const site = await start({ ...testing, DATABASE_URL });
    const buyer = await Person.guest(url);
    const { path, orderId } = await buyer.authorizeDeal();
    await buyer.post(`${path}/payment/verify`, await buyer.pay(orderId));
    await site.temporal.workflow.getHandle(path.split('/').at(-1)).result();
    expect(await refusalOf({ ...live, DATABASE_URL })).toMatch(/has held test money[^]*an operator/);
  });

  test('a live site has nothing that is only for show, calls no payment a test, and its database then refuses test keys', async () => {
    const before = await start(testing);
    await newOperator(before);
    const shop = await openShop(before, 'Kettles');
    await addPayoutAccount(shop);

    const site = await start(live);
    const buyer = await Person.guest(url);
    const simulated = await buyer.findDeal();
    const refused = [
      await buyer.post(`${simulated.path}/payment/order`),
      await buyer.post('/api/listings/sample'),
      await buyer.post('/sandbox/razorpay/orders/order_1/pay', {}),
      await shop.send('PUT', '/api/shop', { ...(await shop.get('/api/shop')).body, is_demo: true }),
    ];
    expect(refused.map(({ status }) => status)).toEqual([409, 409, 404, 422]);
    expect((await shop.get('/api/payout-account')).body.status).not.toBe('ACTIVE');

    await addPayoutAccount(shop);
    await site.db.update(users).set({ emailVerified: true });
    const deal = await shopDeal(site, { shop });
    await providers.sandbox.pay(await deal.order());
    const views = await deal.bothSee({ status: 'AWAITING_SLOT' });
    expect(JSON.stringify(views).replaceAll(HOME.name, '')).not.toMatch(/\btest\b/i);
    expect(await refusalOf(testing)).toContain("is a live site's");
  });
});
