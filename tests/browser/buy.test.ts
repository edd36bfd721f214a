import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { loadShops } from '../../cli/commands/demo.ts';
import { formatRupees, toPaise } from '../../shared/money.ts';
import {
  button,
  confirm,
  dealReads,
  dealSays,
  DESKTOP,
  expectUsable,
  expectUsableEverywhere,
  fillAddress,
  goTo,
  heading,
  link,
  PHONE,
  region,
  skipsBrowserTests,
  withSiteAndBrowser,
} from '../support/browser.ts';
import { setFaults } from '../support/sandbox.ts';
import { openShop } from '../support/shops.ts';

const result = (page) => page.getByRole('region', { name: 'Result' });
const negotiationPath = (page) => new URL(page.url()).pathname;
const storedView = async (page) => (await page.request.get(`/api${negotiationPath(page)}`)).json();

async function ask(page, changes: Record<string, string> = {}) {
  await page.goto('/simulate');
  await button(page, 'Fill in an example').click();
  for (const [label, value] of Object.entries(changes)) await page.getByLabel(label).fill(value);
  await button(page, 'Start the bidding').click();
}

async function payInSandbox(page) {
  await page.waitForURL(/\/sandbox\/razorpay\/checkout\//);
  await button(page, 'Pay').click();
  await dealReads(page, 'Paid');
}

describe.skipIf(skipsBrowserTests)('buying in a browser', { timeout: 120_000 }, () => {
  const { site, visitor: visit } = withSiteAndBrowser();

  test('at 390 px, a sentence leads to a paid order that three shops bid for', async () => {
    const signIns = vi.spyOn(console, 'log').mockReturnValue();
    await loadShops(site.url).finally(() => signIns.mockRestore());
    const page = await visit({ viewport: PHONE });
    await page.goto('/');
    await region(page, 'Matches').waitFor();
    expect(await page.getByRole('banner').getByRole('navigation').getByRole('link').count()).toBe(5);
    await expectUsableEverywhere(page, 'first-screen');

    await page.getByLabel('What you want').fill('3 wireless hedphones under 16k in 6 days');
    await page.keyboard.press('Enter');
    await button(page, 'Under ₹16,000').click();
    await page.getByLabel('Most you will pay').fill('24k');
    await expectUsableEverywhere(page, 'chip');
    await button(page, 'Apply').click();
    await button(page, 'Under ₹24,000').waitFor();
    await page.getByLabel('Sort by').selectOption('price_asc');
    await page.waitForURL(/sort=price_asc/);
    await page.reload();
    const first = region(page, 'Matches').getByRole('link').first();
    await first.click();
    await button(page, 'Let 3 shops bid').waitFor();
    await page.goBack();
    await button(page, 'Quantity 3').waitFor();
    expect(await page.getByLabel('Sort by').inputValue()).toBe('price_asc');
    await page.mouse.move(0, 0);
    await expectUsableEverywhere(page, 'search');

    await first.click();
    await button(page, 'Let 3 shops bid').waitFor();
    await expectUsableEverywhere(page, 'product');
    await button(page, 'Let 3 shops bid').click();
    await heading(page, /wins$/).waitFor();
    const view = await storedView(page);
    expect(view).toMatchObject({
      quantity: 3,
      budget: '24000.00',
      max_delivery_days: 6,
      final_bids: { length: 3 },
    });
    await expectUsableEverywhere(page, 'bids');

    const { seller_name, price } = view.final_bids[1];
    await button(page, `Take the bid of ${seller_name}`).click();
    await heading(page, `You chose ${seller_name}`).waitFor();
    await button(page, `Authorize and pay ${formatRupees(price)}`).waitFor();
    await fillAddress(page);
    await button(page, `Authorize and pay ${formatRupees(price)}`).click();
    await page.waitForURL(/\/sandbox\/razorpay\/checkout\//);
    await button(page, 'Pay').click();
    await dealReads(page, 'Paid, pickup to choose');
    expect((await storedView(page)).deal).toMatchObject({
      other_party: seller_name,
      quantity: 3,
      amount: price,
    });
    await expectUsableEverywhere(page, 'paid');

    await page.getByRole('article', { name: seller_name }).getByRole('link').click();
    await link(page, seller_name).click();
    await region(page, 'Matches').waitFor();
    await expectUsableEverywhere(page, 'storefront');
  });

  test('another size keeps the priority, and leaves an unticked shop unticked', async () => {
    const shops = [await openShop(site, 'Looms'), await openShop(site, 'Weaves')];
    for (const shop of shops)
      await shop.load(
        'Handle,Title,Vendor,Option1 Name,Option1 Value,Variant Price',
        'k,Taana Chikan Kurti,Taana,Size,L,900',
        'k,,,,S,800',
      );
    const page = await visit();
    await page.goto(`/products/${(await shops[0].items())[0].item_id}`);
    const [fastest, rival] = [
      page.getByRole('radio', { name: /Fastest/ }),
      page.getByRole('checkbox', { name: /Weaves/ }).first(),
    ];
    await page.getByText('Fastest', { exact: true }).click();
    await rival.uncheck();
    for (const size of ['S', 'L']) {
      await page.getByRole('link', { name: size, exact: true }).click();
      await page.locator('[aria-current=true]', { hasText: size }).waitFor();
      await button(page, 'Let 1 shop bid').waitFor();
      expect([await fastest.isChecked(), await rival.isChecked()]).toEqual([true, false]);
    }
  });

  test.each([
    { viewport: DESKTOP, colorScheme: 'light' },
    { viewport: PHONE, colorScheme: 'dark' },
  ])('a buyer gets from the form to a receipt at $viewport.width px in $colorScheme', async (screen) => {
    const page = await visit(screen);
    await page.goto('/negotiations');
    await heading(page, 'No negotiations yet').waitFor();
    await expectUsable(page);

    await page.getByRole('link', { name: 'Start a negotiation' }).click();
    await link(page, 'Watch simulated sellers bid').click();
    await button(page, 'Fill in an example').click();
    await expectUsable(page);
    expect(await page.context().cookies()).toEqual([]);
    await button(page, 'Start the bidding').click();

    await heading(page, /wins$/).waitFor();
    const view = await storedView(page);
    const price = formatRupees(view.final_price);
    for (const fact of [view.winner_seller_name, price, view.explanation, 'under retail']) {
      expect(await result(page).innerText()).toContain(fact);
    }
    expect(await page.getByRole('article').filter({ hasText: 'Simulated' }).count()).toBe(3);
    for (const summary of await page.locator('summary').all()) await summary.click();
    for (const offer of view.rounds.flatMap((round) => round.offers)) {
      const card = page.getByRole('article', { name: offer.seller_name });
      expect(await card.innerText()).toContain(formatRupees(offer.price));
      expect(await page.getByRole('row', { name: offer.seller_name }).innerText()).toContain(
        formatRupees(offer.price),
      );
    }
    await expectUsable(page);

    await button(page, `Authorize and pay ${price}`).click();
    await button(page, 'Fail this payment').waitFor();
    await expectUsable(page);
    await payInSandbox(page);
    await page.waitForURL((url) => url.search === '');
    const { settlement } = await storedView(page);
    const receipt = await region(page, 'Deal').innerText();
    for (const fact of [price, settlement.payment_id, 'test payment']) expect(receipt).toContain(fact);
    await expectUsable(page);

    await goTo(page, 'Orders');
    await link(page, 'Negotiations').click();
    await heading(page, 'Your negotiations').waitFor();
    await page.getByRole('link', { name: /television.*Paid/ }).waitFor();
    await expectUsable(page);
  });

  test('no deal says how far off it was, and any limit can be changed for the same market or a fresh one', async () => {
    const page = await visit({ viewport: PHONE });
    await ask(page, { 'Most you will pay': '₹30k' });
    await heading(page, 'No deal this time').waitFor();
    expect(await result(page).innerText()).toMatch(/₹[\d,.]+ over your budget/);
    expect(await button(page, /pay/i).count()).toBe(0);
    await expectUsableEverywhere(page, 'no-deal');
    const first = await storedView(page);

    await page.getByLabel('Most you will pay').fill('0.9 lakh');
    await page.getByLabel('How many').fill('2');
    await page.getByLabel('Fastest').check();
    await button(page, 'Run it again').click();
    await heading(page, /wins$/).waitFor();
    expect(await storedView(page)).toMatchObject({
      seed: first.seed,
      budget: '90000.00',
      quantity: 2,
      reference_price: '100000.00',
      max_delivery_days: 5,
      delivery_weight: 0.65,
    });

    const secondUrl = page.url();
    await button(page, 'Change the limits and run it again').click();
    await page.getByLabel('Most you will pay').fill('99k');
    await button(page, 'Try a fresh market').click();
    await page.waitForURL((url) => url.href !== secondUrl);
    const { seed, budget } = await storedView(page);
    expect([seed === first.seed, budget]).toEqual([false, '99000.00']);
  });

  test('declining asks first, and then ends the deal in every open tab', async () => {
    const page = await visit();
    await ask(page);
    await heading(page, /wins$/).waitFor();
    const otherTab = await page.context().newPage();
    await otherTab.goto(page.url());
    await button(otherTab, 'Decline').click();
    await button(otherTab, 'Not now').click();
    expect((await storedView(page)).status).toBe('DEAL_FOUND');
    await confirm(otherTab, 'Decline');

    await dealSays(page, 'You called the deal off.');
    expect(await button(page, /pay/i).count()).toBe(0);
    expect((await storedView(page)).status).toBe('DECLINED');
    await expectUsable(page);
  });

  test('leaving checkout or failing a payment leaves the same order to pay', async () => {
    const page = await visit();
    await ask(page);
    await button(page, /^Authorize and pay/).click();
    await page.getByRole('link', { name: 'Go back' }).click();
    await button(page, /^Pay ₹/).click();
    await button(page, 'Fail this payment').click();
    await page.getByText('That payment did not go through').waitFor();
    await page.waitForURL((url) => url.search === '');
    expect(await page.getByRole('alert').count()).toBe(0);
    await expectUsable(page);
    const { order_id } = (await storedView(page)).settlement;

    await button(page, /^Pay ₹/).click();
    await payInSandbox(page);
    expect((await storedView(page)).settlement).toMatchObject({ status: 'PAID', order_id });
  });

  test('a provider outage is explained, and checkout waits for a press when it ends', async () => {
    const page = await visit();
    await setFaults(site, { only: '/v1/orders', server_error: 1 });
    onTestFinished(() => setFaults(site));
    await ask(page);
    await button(page, /^Authorize and pay/).click();
    await dealSays(page, 'Razorpay is not answering');
    await button(page, /pay/i).waitFor({ state: 'detached' });
    expect(await region(page, 'Deal').innerText()).not.toContain('Due by');
    await expectUsable(page);

    const asked = [];
    page.on('request', (request) => asked.push(request.url()));
    await setFaults(site);
    await button(page, /^Pay ₹/).waitFor();
    await expectUsable(page);
    expect(asked.filter((url) => /checkout|payment\/order/.test(url))).toEqual([]);
    await button(page, /^Pay ₹/).click();
    await payInSandbox(page);
    expect((await storedView(page)).status).toBe('PAID');
  });

  test('a payment made after declining is shown as refunded', async () => {
    const page = await visit();
    await ask(page);
    await heading(page, /wins$/).waitFor();
    const path = negotiationPath(page);
    const price = formatRupees((await storedView(page)).final_price);
    await button(page, /^Authorize and pay/).click();
    await button(page, 'Fail this payment').waitFor();
    await page.request.post(`/api${path}/decline`, { headers: { origin: site.url } });
    await button(page, 'Pay').click();

    await dealReads(page, 'Called off, refunded');
    await dealSays(page, `Razorpay has refunded ${price} to you`);
    expect((await storedView(page)).status).toBe('REFUNDED');
    await expectUsable(page);
  });

  test('Razorpay Checkout gets the stored order, can be closed, and its proof is verified', async () => {
    const page = await visit();
    await page.route('/api/site', (route) => route.fulfill({ json: { payments: 'razorpay' } }));
    await page.addInitScript(`window.opened = [];
      window.Razorpay = function (options) { this.open = () => opened.push(options); };`);
    await ask(page);
    await button(page, /^Authorize and pay/).click();
    await expect.poll(() => page.evaluate('opened.length'), { timeout: 30_000 }).toBe(1);
    await page.evaluate('opened[0].modal.ondismiss()');
    await button(page, /^Pay ₹/).click();
    await expect.poll(() => page.evaluate('opened.length'), { timeout: 30_000 }).toBe(2);

    const { order_id, amount } = (await storedView(page)).settlement;
    const expected = { order_id, amount: toPaise(amount), currency: 'INR', key: expect.any(String) };
    expect(await page.evaluate('opened')).toMatchObject([expected, expected]);
    const { timeout, callback_url } = await page.evaluate('opened[1]');
    expect([Math.ceil(timeout / 300), callback_url]).toEqual([6, undefined]);
    const paid = await page.request.post(`/sandbox/razorpay/orders/${order_id}/pay`, {
      data: { outcome: 'captured' },
    });
    const verified = page.waitForResponse(/payment\/verify$/);
    await page.evaluate(`opened[1].handler(${await paid.text()})`);
    expect((await verified).ok()).toBe(true);
    await dealReads(page, 'Paid');
  });

  test("in an app's own browser, Checkout posts its result back, after UPI has refused a large amount", async () => {
    const userAgent =
      'Mozilla/5.0 (Linux; Android 14; Pixel 8; wv) AppleWebKit/537.36 Chrome/130.0 Mobile Safari/537.36';
    const page = await visit({ viewport: PHONE, userAgent });
    await ask(page, { 'Usual retail price': '2 lakh', 'Most you will pay': '2 lakh' });
    await dealSays(page, 'UPI takes at most ₹1,00,000');
    await expectUsableEverywhere(page, 'over-the-upi-cap');
    await button(page, /^Authorize and pay/).click();
    await page.getByLabel('UPI, up to').check();
    await expectUsableEverywhere(page, 'test-checkout');
    await button(page, 'Pay').click();
    await button(page, 'Return to the site').click();
    await dealSays(page, 'over the limit for UPI');

    await button(page, /^Pay ₹/).click();
    await button(page, 'Pay').click();
    const verified = page.waitForResponse(/payment\/verify$/);
    await button(page, 'Return to the site').click();
    expect((await verified).ok()).toBe(true);
    await dealReads(page, 'Paid');
  });

  test('a new run is paced and can be skipped, and a reload shows the present at once', async () => {
    const page = await visit({ reducedMotion: 'no-preference' });
    await page.clock.install();
    await ask(page);
    await heading(page, /^Round \d of 5/).waitFor();
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1_000);
    await expect.poll(async () => (await storedView(page)).status, { timeout: 30_000 }).toBe('DEAL_FOUND');
    expect(await heading(page, /wins$/).count()).toBe(0);
    await button(page, 'Skip to the result').click();
    await heading(page, /wins$/).waitFor();
    const sellers = await page.getByRole('region', { name: 'Sellers' }).innerText();

    await page.clock.resume();
    await page.reload();
    expect(await result(page).getByRole('heading').innerText()).toMatch(/wins$/);
    expect(await page.getByRole('region', { name: 'Sellers' }).innerText()).toBe(sellers);
  });

  test('a dropped socket resumes after its last event and misses nothing', async () => {
    const page = await visit();
    const EVENTS_PER_CONNECTION = 5;
    const resumedAfter: number[] = [];
    await page.routeWebSocket(/\/ws\/negotiations\//, (socket) => {
      resumedAfter.push(Number(new URL(socket.url()).searchParams.get('after')));
      let passed = 0;
      socket.connectToServer().onMessage((frame) => {
        if (++passed <= EVENTS_PER_CONNECTION) socket.send(frame);
        if (passed === EVENTS_PER_CONNECTION) void socket.close();
      });
    });
    await ask(page);
    await heading(page, /wins$/).waitFor();
    expect(resumedAfter.slice(0, 3)).toEqual([0, 5, 10]);

    const sellers = await page.getByRole('region', { name: 'Sellers' }).textContent();
    await page.reload();
    expect(await page.getByRole('region', { name: 'Sellers' }).textContent()).toBe(sellers);
  });

  test('a buyer whose network lets no socket through can still pay', async () => {
    const page = await visit();
    await page.routeWebSocket(/\/ws\//, (socket) => socket.close());
    await ask(page);
    await button(page, /^Authorize and pay/).click();
    await payInSandbox(page);
    expect((await storedView(page)).status).toBe('PAID');
  });

  test('bad input is named at its field, whether the page or the server finds it', async () => {
    const page = await visit({ viewport: PHONE });
    const invalidNames = () =>
      page.locator('[aria-invalid=true]').evaluateAll((inputs) => inputs.map(({ name }) => name));
    await ask(page, { 'What you want': ' ', 'Most you will pay': '45,5' });
    await page.getByText('Must be an amount').waitFor();
    expect(await invalidNames()).toEqual(['product', 'budget']);
    expect(await page.locator(':focus').getAttribute('name')).toBe('product');
    await expectUsable(page);

    await ask(page, { 'Longest you will wait': '400' });
    await page.getByText('Must be a whole number from 1 to 365.').waitFor();
    expect(await invalidNames()).toEqual(['max_delivery_days']);

    await ask(page, { 'Longest you will wait': '5' });
    await heading(page, /wins$/).waitFor();
  });

  test('markup in a product name stays text, and a long name stays on the screen', async () => {
    const page = await visit({ viewport: PHONE });
    const product = `<img src=x onerror=alert(1)><b>${'W'.repeat(150)}</b>`;
    await ask(page, {
      'What you want': product,
      'Usual retail price': '9 crore',
      'Most you will pay': '8.5 crore',
    });
    await heading(page, /wins$/).waitFor();
    expect(await page.locator('h1').textContent()).toBe(product);
    expect(await page.title()).toBe(`${product} · Underbid`);
    await dealSays(page, 'the most that can be paid online');
    await page.getByText('Show as a table').click();
    await expectUsable(page);

    await goTo(page, 'Orders');
    await link(page, 'Negotiations').click();
    await heading(page, 'Your negotiations').waitFor();
    await page.getByRole('link', { name: product }).waitFor();
    await expectUsable(page);
  });

  test('someone else’s negotiation looks like an address that does not exist', async () => {
    const owner = await visit();
    await ask(owner);
    await heading(owner, /wins$/).waitFor();

    const stranger = await visit();
    for (const path of [negotiationPath(owner), '/no/such/page']) {
      await stranger.goto(path);
      expect(await stranger.locator('h1').innerText()).toBe('Nothing at this address');
      await expectUsable(stranger);
    }
  });
});
