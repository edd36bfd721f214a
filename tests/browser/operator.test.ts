import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { describe, expect, test } from 'vitest';
import { appoint, hashOfEmail } from '../../db/operator/operators.ts';
import { auditLog } from '../../db/schema/operator.ts';
import { UNDERBID } from '../../drill/cluster/cluster.ts';
import {
  button,
  expectUsableEverywhere,
  heading,
  link,
  PHONE,
  region,
  skipsBrowserTests,
  withSiteAndBrowser,
} from '../support/browser.ts';
import { Person } from '../support/client.ts';
import { inboxOf, newAccount, newOperator, shopDeal } from '../support/deals.ts';
import { setFaults } from '../support/sandbox.ts';
import { advance, bookPickup, publishItem } from '../support/selling.ts';

describe.skipIf(skipsBrowserTests)("the operator's console", { timeout: 180_000 }, () => {
  const { site, member } = withSiteAndBrowser();

  function addOperator(email) {
    const [program, ...args] = [...UNDERBID, 'operator', 'add', email];
    return promisify(execFile)(program, args, { env: { PATH: process.env.PATH, ...site.environment } });
  }

  async function contested() {
    const deal = await shopDeal(site);
    const shipment = await deal.pay();
    const awb = await bookPickup(deal.shop, shipment);
    await advance(deal.shop, awb, 5);
    await deal.bothSee({ status: 'DELIVERED' });
    await deal.buyer.post(`${deal.path}/problem`, { reason: 'damaged', text: 'The lid is cracked.' });
    await deal.shop.post(`${deal.path}/problem/answer`, { remedy: 'contest', text: 'It left here whole.' });
    return { ...deal, awb, paymentId: shipment.paymentId };
  }

  test('is opened by a command while the site runs, and settles a dispute with a reason that both parties read', async () => {
    await setFaults(site, { parcels_stand_still: true });
    const operator = await member({ viewport: PHONE });
    const { email } = (await operator.api.get('/api/auth/get-session')).body.user;
    await expect(addOperator('nobody@example.com')).rejects.toThrow('no account has the email');
    await addOperator(email.toUpperCase());
    const deal = await contested();
    expect((await inboxOf(operator.api)).text).toContain('A problem waits for your decision');

    await operator.goto('/operator');
    await link(operator, /A problem waits/).waitFor();
    await expectUsableEverywhere(operator, 'console');
    await link(operator, /A problem waits/).click();
    await region(operator, 'The problem').getByText('It left here whole.').waitFor();
    await operator.getByLabel('Refund a part').check();
    await operator.getByLabel('Amount to refund').fill('200');
    await button(operator, 'Refund a part').click();
    await operator.getByText('Must not be empty.').waitFor();
    await operator.getByLabel('Reason').fill('Only the lid is damaged.');
    await expectUsableEverywhere(operator, 'console-case');
    await button(operator, 'Refund a part').click();
    await heading(operator, /^Completed/).waitFor();
    await deal.bothSee({ refunds: [{ amount: '200.00', status: 'completed' }] });
    for (const party of [deal.buyer, deal.shop])
      expect((await inboxOf(party)).text).toContain('Only the lid is damaged.');

    await link(operator, 'Audit log').click();
    await operator.getByText('Refunded ₹200:').waitFor();
    await expectUsableEverywhere(operator, 'console-log');
    await expect(site.db.delete(auditLog)).rejects.toThrow('audit_log');
    await link(operator, 'To do').click();
    await operator.getByText('No deal needs you.').waitFor();

    const seller = (await deal.shop.get('/api/auth/get-session')).body.user.email;
    for (const q of [deal.id, deal.id.slice(0, 8).toUpperCase(), seller, deal.paymentId, deal.awb])
      expect((await operator.api.get(`/api/operator/deals?q=${q}`)).body.deals).toMatchObject([
        { deal_id: deal.id },
      ]);
  });

  test('takes down a listing that a buyer reported, and both its seller and the buyer read why', async () => {
    const [operator, seller, buyer] = [await member({ viewport: PHONE }), await member(), await member()];
    await appoint(site.db, hashOfEmail((await operator.api.get('/api/auth/get-session')).body.user.email));
    const { id } = await publishItem(seller.api, { title: 'Unopened phone' });

    await buyer.goto(`/items/${id}`);
    await button(buyer, 'Report this listing').click();
    await buyer.getByLabel('A scam').check();
    await buyer.getByLabel('In your words').fill('These are my photos.');
    await expectUsableEverywhere(buyer, 'report');
    await button(buyer, 'Send the report').click();
    await buyer.getByText('Your inbox will have the outcome.').waitFor();

    await operator.goto('/operator');
    await operator.getByText('These are my photos.').waitFor();
    await expectUsableEverywhere(operator, 'console-reports');
    await link(operator, 'Unopened phone').click();
    await operator.getByLabel('Take it down').check();
    await operator.getByLabel('Reason').fill('The photos are not yours.');
    await expectUsableEverywhere(operator, 'console-subject');
    await button(operator, 'Take it down').click();
    await operator.getByText('Taken down.').waitFor();
    await link(operator, /@/).click();
    await operator.getByLabel('Suspend the account').waitFor();
    await expectUsableEverywhere(operator, 'console-account');

    await seller.goto(`/sell/${id}`);
    await seller.getByText(/Buyers cannot see it.*The photos are not yours/).waitFor();
    await expectUsableEverywhere(seller, 'taken-down');
    expect((await inboxOf(buyer.api)).text).toContain('The operator took it down.');
    expect((await buyer.api.get(`/api/listings/${id}`)).status).toBe(404);
  });

  test("is not there for anyone else, nor for an operator's agent key, nor for an account that asks to be one", async () => {
    const operator = await newOperator(site);
    const agent = new Person(site.url, (await operator.post('/api/agent-keys', {})).body.key);
    const asking = { email: 'asking@example.com', password: 'long enough', isOperator: true };
    const upstart = new Person(
      site.url,
      (await new Person(site.url).post('/api/auth/sign-up/email', asking)).body.token,
    );
    for (const person of [
      new Person(site.url),
      new Person(site.url, 'stale'),
      await newAccount(site),
      agent,
      upstart,
    ]) {
      const replies = [
        await person.get('/operator'),
        await person.get('/API/operator/overview'),
        await person.post('/api/operator/deals/x/rulings', '{'),
      ];
      expect(replies.map(({ status }) => status)).toEqual([404, 404, 404]);
    }
    expect((await operator.get('/operator')).status).toBe(200);
  });

  test('shows a provider that refuses our keys, until it takes them again', async () => {
    const operator = await newOperator(site);
    const deal = await shopDeal(site);
    await setFaults(site, { wrong_key: 401 });
    const ordered = deal.order();
    await operator.until('/api/operator/overview', {
      providers: [{ text: expect.stringContaining('RAZORPAY_KEY_ID') }],
      deals: [{ deal_id: deal.id }],
    });
    await setFaults(site);
    await ordered;
    expect(await operator.until('/api/operator/overview', { providers: [] })).toMatchObject({ deals: [] });
  });
});
