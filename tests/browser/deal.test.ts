import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import {
  button,
  confirm,
  dealReads,
  dealSays,
  expectUsableEverywhere,
  fillAddress,
  fillIn,
  goTo,
  heading,
  link,
  PASSWORD,
  PHONE,
  region,
  skipsBrowserTests,
  withSiteAndBrowser,
} from '../support/browser.ts';
import { addPayoutAccount } from '../support/payout-account.ts';
import { setFaults } from '../support/sandbox.ts';
import { advance, HOME, picture, publishItem, WORKSHOP } from '../support/selling.ts';

const UUID = /^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/;
const OUTAGE = { status: 503, json: { detail: 'Try again shortly.' } };

const panelText = (page) => region(page, 'Deal').innerText();
const badge = (page) => link(page.getByRole('banner'), /^Inbox/).textContent();
const pathOf = (page) => new URL(page.url()).pathname;

async function write(page, text: string) {
  await page.getByLabel('Your message').fill(text);
  await button(page, 'Send').click();
}

describe.skipIf(skipsBrowserTests)('a deal in its parties’ browsers', { timeout: 180_000 }, () => {
  const { site, visit, guest, member } = withSiteAndBrowser();
  let shopCount = 0;
  const fault = (faults = {}) => setFaults(site, { parcels_stand_still: true, ...faults });
  beforeEach(() => fault());
  afterEach(() => setFaults(site));

  /** A shop, a guest on a phone, and the steps of a deal between them as the API takes them. */
  async function shopDeal(terms = {}, price = 1_000) {
    const [seller, buyer] = [await member(), await guest({ viewport: PHONE })];
    const shop = {
      name: `Kitchen ${++shopCount}`,
      max_drop_percent: 20,
      delivery_options: [{ days: 3, cost: 0 }],
    };
    await seller.api.send('PUT', '/api/shop', { ...shop, ...terms });
    const item = { title: 'Steel kettle', sku: 'K-1', price, stock: 5 };
    const { item_id } = (await seller.api.post('/api/shop/items', item)).body;
    const request = { product: 'Kettle', reference_price: price, budget: 1.5 * price, item_ids: [item_id] };
    const negotiation = await buyer.api.findDeal(request);
    const { deal_id } = negotiation.view.deal;
    const until = (expected) => seller.api.until(`/api/deals/${deal_id}`, expected);

    async function authorize() {
      await buyer.api.post(`${negotiation.path}/payment/order`, { address: HOME });
      return (await buyer.api.until(negotiation.path, { status: 'ORDER_CREATED' })).settlement.order_id;
    }
    async function pay() {
      await buyer.api.post(`${negotiation.path}/payment/verify`, await buyer.api.pay(await authorize()));
      return until({ status: 'AWAITING_SLOT' });
    }
    async function book() {
      const { shipment_id, pickup } = await pay();
      const chosen = { slot_id: pickup.slots.at(-1).slot_id, address: WORKSHOP };
      await seller.api.post(`/api/shipments/${shipment_id}/pickup`, chosen);
      return until({ status: 'BOOKED' });
    }
    const page = `/deals/${deal_id}`;
    const show = () => Promise.all([seller.goto(page), buyer.goto(page)]);
    return { seller, buyer, negotiation, page, show, until, authorize, pay, book };
  }

  /** A private seller, and a buyer who has the chat open. */
  async function chat(facts = {}) {
    const [seller, buyer] = [await guest(), await guest({ viewport: PHONE })];
    const item = await publishItem(seller.api, facts);
    await buyer.goto(`/items/${item.id}/chat`);
    await button(buyer, 'Accept ₹46,200').waitFor();
    return { seller, buyer, item };
  }

  test('a shop sees all that its agent promised, and only pickups that can keep the promise', async () => {
    const { seller, pay } = await shopDeal({
      delivery_options: [{ days: 1, cost: 0 }],
      warranty_options: [{ months: 6, cost: 0 }],
      addons: [{ name: 'Descaler', cost: 0 }],
    });
    await seller.goto('/shop');
    await link(region(seller, 'Orders'), /Agreed, not yet paid/).waitFor();
    const { addons, pickup } = await pay();
    await button(seller, 'Book the pickup').waitFor();
    for (const promise of ['K-1', 'Within 1 day', 'Promised by', '6 months', ...addons])
      expect(await panelText(seller)).toContain(promise);
    expect(await seller.getByRole('radio').count()).toBe(pickup.slots.length);
    expect(Date.parse(pickup.slots.at(-1).starts_at) - Date.now()).toBeLessThan(24 * 3_600_000);
    await expectUsableEverywhere(seller, 'desk-order');

    await link(seller, /^Items$/).click();
    await expect
      .poll(() => region(seller, 'Items').innerText())
      .toMatch(/On hand\s+5 units\s+Unpaid\s+0\s+To send\s+1\s+Available\s+4 units/);
    await expectUsableEverywhere(seller, 'stock');
    await button(seller, 'Edit Steel kettle').click();
    expect(await region(seller, 'Items').getByLabel('Stock on hand').inputValue()).toBe('5');
  });

  test('a seller is asked for an account, sees their share held, and is paid when the buyer confirms', async () => {
    const { seller, buyer, show, book } = await shopDeal();
    const { awb } = await book();
    await show();
    await link(region(seller, 'Your share'), 'Add a payout account').waitFor();
    await addPayoutAccount(seller.api);
    await advance(seller.api, awb, 5);
    await dealReads(seller, 'Delivered');
    await dealSays(seller, 'is held for you');
    await expectUsableEverywhere(buyer, 'delivered');

    await confirm(buyer, 'All is well');
    await dealReads(buyer, 'Completed');
    await dealSays(seller, /on its way to your bank|paid into your bank/);
    expect(await region(seller, 'Your share').innerText()).toMatch(
      /Sale.*gateway's fee.*Courier's charge.*You net/s,
    );
    expect(await buyer.locator('main').innerText()).not.toContain('You net');
    await expectUsableEverywhere(seller, 'paid-out');

    await expectUsableEverywhere(buyer, 'rating');
    await buyer.getByLabel('4 stars').check();
    await button(buyer, 'Rate the seller').click();
    await dealSays(buyer, 'You gave the seller 4 out of 5');
    await link(buyer, 'The bidding').click();
    await buyer.getByText('★ 4.0 (1) · 1 sale · 100% sent on time').first().waitFor();
    for (const [name, words] of [
      ['Terms of use', 'Prices include delivery'],
      ['Returns', 'within 72 hours of delivery'],
      ['Grievances', 'has named no grievance officer'],
    ]) {
      await link(buyer.getByRole('contentinfo'), name).click();
      await buyer.getByText(words).first().waitFor();
    }
    await buyer.goBack();
    await buyer.getByText('within 72 hours of delivery').first().waitFor();
    await expectUsableEverywhere(buyer, 'returns');
  });

  test('a buyer reports a problem with a photo that outlasts a reload, sends the goods back, and is refunded', async () => {
    const { seller, buyer, show, book, until } = await shopDeal();
    await addPayoutAccount(seller.api);
    await advance(seller.api, (await book()).awb, 5);
    await show();
    await dealReads(buyer, 'Delivered');
    await button(buyer, 'Report a problem').click();
    await buyer.getByLabel('It is damaged').check();
    await buyer.getByLabel('Say what happened').fill('The lid is <b>cracked</b>.');
    const photo = { name: 'lid.jpg', mimeType: 'image/jpeg', buffer: await picture().jpeg().toBuffer() };
    await buyer.getByLabel('Add photos').setInputFiles(photo);
    await button(buyer, 'Remove photo 1').waitFor();
    await buyer.reload();
    await button(buyer, 'Report a problem').click();
    await expectUsableEverywhere(buyer, 'report-problem');
    await button(buyer, 'Send the report').click();

    await dealSays(seller, 'The lid is <b>cracked</b>.');
    await seller.getByAltText("The buyer's evidence 1").waitFor();
    await dealSays(seller, 'is frozen until the problem is settled');
    await seller.getByLabel('Ask for the goods back').check();
    await expectUsableEverywhere(seller, 'answer-problem');
    await button(seller, 'Book the return').click();
    await dealReads(buyer, 'Return booked');
    const [label] = await Promise.all([
      buyer.waitForEvent('download'),
      button(buyer, 'Download the label').click(),
    ]);
    expect(label.suggestedFilename()).toMatch(/^label-.*\.pdf$/);
    await expectUsableEverywhere(buyer, 'return-booked');

    await advance(buyer.api, (await until({ status: 'RETURN_BOOKED' })).problem.return_awb, 5);
    for (const party of [buyer, seller]) await dealReads(party, 'Sent back, refunded');
    await dealSays(seller, 'nothing is paid out, and you owe nothing');
    await expectUsableEverywhere(seller, 'sent-back');
  });

  test('a refused pickup is the seller’s to mend, keeps what they typed, and can be corrected once booked', async () => {
    const { seller, buyer, show, pay, until } = await shopDeal();
    await pay();
    await show();
    await fillAddress(seller, { City: '', 'Mobile number': '12345' });
    await button(seller, 'Book the pickup').click();
    await seller.getByText('Choose one of these times.').waitFor();
    expect(await seller.locator('input[aria-invalid="true"]').count()).toBe(2);
    await seller.getByRole('radio').last().check();
    await fillAddress(seller, { 'PIN code': '900016' });
    await fillIn(seller, { Weight: '7.5', Length: '41' });
    await seller.reload();
    expect(await seller.getByLabel('Weight').inputValue()).toBe('7.5');
    await button(seller, 'Book the pickup').click();
    const { pickup } = await until({ pickup: { problem: expect.any(String) } });
    await dealSays(seller, pickup.problem);
    await seller.evaluate('sessionStorage.clear()');
    await seller.reload();
    for (const [label, value] of Object.entries({ Weight: '7.5', Length: '41', 'PIN code': '900016' }))
      expect(await seller.getByLabel(label).inputValue()).toBe(value);
    await expectUsableEverywhere(seller, 'pickup-refused');
    expect(await buyer.locator('main').innerText()).not.toMatch(/900016|PIN/);
    expect((await seller.api.get('/api/pickup-address')).body.address).toBeNull();

    await seller.getByRole('radio').last().check();
    await fillIn(seller, { 'PIN code': '560001' });
    await button(seller, 'Book the pickup').click();
    const { awb } = await until({ status: 'BOOKED' });
    await dealSays(buyer, awb);

    await button(seller, 'Change the pickup').click();
    await button(seller, 'Change').click();
    await fillIn(seller, { 'House, street and area': '9 Other Lane' });
    await expectUsableEverywhere(seller, 'pickup-change');
    await button(seller, 'Book this one instead').click();
    const moved = await until({
      status: 'BOOKED',
      awb: expect.not.stringContaining(awb),
      pickup: { address: { line1: '9 Other Lane' }, parcel: { weight_kg: 7.5 } },
    });
    for (const page of [seller, buyer]) await dealSays(page, moved.awb);
  });

  test('a seller of dear goods is asked for the e-way bill and saves the label, and both see a failed delivery', async () => {
    const { seller, buyer, show, pay, until } = await shopDeal({}, 80_000);
    await pay();
    await show();
    await seller.getByRole('radio').last().check();
    await fillAddress(seller, { 'House, street and area': '7 Lane' });
    await button(seller, 'Book the pickup').click();
    await dealSays(seller, 'Give the number, or tick that none is needed.');
    await expectUsableEverywhere(seller, 'pickup-ewaybill');
    await seller.getByLabel('These goods need no e-way bill').check();
    await button(seller, 'Book the pickup').click();
    await dealSays(seller, 'Must have 10 to 80 characters');
    await fillIn(seller, { 'House, street and area': '7 Sample Street' });
    await button(seller, 'Book the pickup').click();
    const { awb } = await until({ status: 'BOOKED' });

    await fault({ error_as_200: 1 });
    await button(seller, 'Download the label').click();
    await seller.getByText('has not sent the label yet').waitFor();
    await expectUsableEverywhere(seller, 'label');
    await fault();
    const [saved] = await Promise.all([
      seller.waitForEvent('download'),
      button(seller, 'Download the label').click(),
    ]);
    expect(saved.suggestedFilename()).toBe(`label-${awb}.pdf`);

    await seller.api.post(`/sandbox/courier/${awb}/advance`, { to: 'undelivered', reason: 'Door locked' });
    for (const page of [seller, buyer]) await dealSays(page, 'Door locked.');
    await expectUsableEverywhere(buyer, 'delivery-failed');
  });

  test('shops and private sellers find one saved pickup address, which the next pickup starts from', async () => {
    const { seller, page, pay } = await shopDeal();
    await seller.goto('/shop/terms');
    await button(seller, 'Add a pickup address').click();
    await fillAddress(region(seller, 'Your pickup address'));
    await expectUsableEverywhere(seller, 'pickup-address');
    await button(seller, 'Save the address').click();
    await seller.getByText('Test Person, 12 Test Road').waitFor();

    await publishItem(seller.api);
    await seller.goto('/sell');
    await button(seller, 'Change the pickup address').click();
    await fillIn(seller, { 'House, street and area': '9 Other Lane' });
    await button(seller, 'Save the address').click();
    await seller.getByText('Test Person, 9 Other Lane').waitFor();
    await pay();
    await seller.goto(page);
    await dealSays(seller, 'Test Person, 9 Other Lane');
  });

  test('a buyer corrects their address until the booking, and a refused one changes nothing', async () => {
    const { seller, buyer, show, pay } = await shopDeal();
    await pay();
    await show();
    await button(buyer, 'Change the delivery address').click();
    await fillIn(buyer, { 'PIN code': '999999' });
    await button(buyer, 'Save the address').click();
    await dealSays(buyer, 'Your address was not changed');
    await expectUsableEverywhere(buyer, 'address-refused');
    expect(await panelText(seller)).toContain(HOME.pincode);

    await fillIn(buyer, { 'PIN code': '400001' });
    await button(buyer, 'Save the address').click();
    for (const page of [seller, buyer]) await dealSays(page, 'Maharashtra 400001');
    await seller.getByRole('radio').last().check();
    await fillAddress(seller);
    await button(seller, 'Book the pickup').click();
    await dealReads(buyer, 'Courier booked');
    expect(await button(buyer, 'Change the delivery address').count()).toBe(0);
  });

  test('a cancellation during a courier outage shows to both, and its ending says who asked', async () => {
    const { seller, buyer, show, book } = await shopDeal();
    const { awb } = await book();
    await show();
    await fault({ only: '/v1/external', server_error: 1 });
    await confirm(buyer, 'Cancel the order');
    await dealSays(seller, /The buyer asked to cancel.*Do not hand the parcel over/);
    await buyer.reload();
    await dealSays(buyer, /You asked to cancel.*The courier is not answering/);
    expect(await button(buyer, 'Cancel the order').count()).toBe(0);
    await expectUsableEverywhere(buyer, 'cancelling');

    await seller.goto('/inbox');
    await fault();
    await dealSays(buyer, 'You cancelled the deal');
    await link(seller, /The buyer cancelled the deal/).click();
    await dealReads(seller, 'Cancelled, refunded');
    expect(await panelText(seller)).toContain(awb);
    await expectUsableEverywhere(seller, 'cancelled');
  });

  test('a payment made during a Razorpay outage is never asked for again', async () => {
    const { seller, buyer, show, authorize } = await shopDeal();
    await authorize();
    await show();
    await button(buyer, /^Pay ₹/).click();
    await button(buyer, 'Fail this payment').waitFor();
    await fault({ only: 'GET /v1/', server_error: 1, dropped_webhook: 1 });
    await button(buyer, 'Pay').click();
    await dealSays(buyer, 'Razorpay is not answering');
    await buyer.reload();
    await dealSays(buyer, 'Do not pay again');
    expect(await button(buyer, /pay/i).count()).toBe(0);
    await dealSays(seller, "We are confirming the buyer's payment");
    for (const page of [seller, buyer]) expect(await panelText(page)).not.toMatch(/Due by|did not go/);
    await expectUsableEverywhere(buyer, 'confirming');

    await fault();
    for (const page of [seller, buyer]) await dealReads(page, 'Paid, pickup to choose');
  });

  test('a proof that the server did not take survives a reload, and is sent again', async () => {
    const { buyer, page, negotiation, authorize } = await shopDeal();
    await authorize();
    await fault({ dropped_webhook: 1 });
    const sent = [];
    let isDown = true;
    await buyer.route(/payment\/verify$/, (route) => {
      sent.push({ isDown, proof: route.request().postDataJSON() });
      return isDown ? route.fulfill(OUTAGE) : route.continue();
    });
    // The server may find the payment by itself, so the page is kept from hearing of that.
    const unpaid = (await buyer.api.get(`/api${page}`)).body;
    await buyer.route(`/api${page}`, (route) =>
      isDown ? route.fulfill({ json: unpaid }) : route.continue(),
    );

    await buyer.goto(`/negotiations/${negotiation.id}`);
    await button(buyer, /^Pay ₹/).click();
    await button(buyer, 'Pay').click();
    await expect.poll(() => sent.length).toBeGreaterThan(0);
    await buyer.goto(page);
    await dealSays(buyer, 'Do not pay again');
    expect(await button(buyer, /pay/i).count()).toBe(0);

    isDown = false;
    await dealReads(buyer, 'Paid, pickup to choose');
    await expect.poll(() => sent.at(-1)).toEqual({ isDown: false, proof: sent[0].proof });
    await expect.poll(() => buyer.evaluate('localStorage.length')).toBe(0);
  });

  test('every list says that a parcel is lost and its refund not yet made, without a reload', async () => {
    const { seller, buyer, page, book } = await shopDeal();
    const { awb } = await book();
    await Promise.all([seller.goto('/shop'), buyer.goto('/negotiations')]);
    await link(buyer, /Courier booked/).waitFor();
    await fault({ refunds: 'pending' });
    await seller.api.post(`/sandbox/courier/${awb}/advance`, { to: 'lost' });

    const label = 'Lost or damaged, refund on its way';
    await link(buyer, label).waitFor();
    await region(seller, 'Auctions').getByText(label).waitFor();
    await expectUsableEverywhere(buyer, 'negotiations');
    for (const party of [seller, buyer]) {
      await goTo(party, 'Orders');
      await link(party, label).click();
      await dealReads(party, label);
      expect(pathOf(party)).toBe(page);
      expect(await panelText(party)).toMatch(/has been started\. .*\s+\d+ \w+ \d{4}/);
      expect(await party.locator('main').innerText()).not.toMatch(/Sold for|refunded in full/);
    }
  });

  test('Orders holds what was bought and sold, live, and keeps its filter in the address', async () => {
    const nobody = await visit('/orders', { viewport: PHONE });
    await nobody.getByText('No orders yet').waitFor();
    await expectUsableEverywhere(nobody, 'orders-empty');
    await goTo(nobody, 'Inbox');
    await heading(nobody, 'Nothing in your inbox').waitFor();
    await expectUsableEverywhere(nobody, 'inbox-empty');
    expect(await nobody.context().cookies()).toEqual([]);

    const { seller, buyer, page, pay } = await shopDeal();
    await seller.goto('/orders');
    await link(seller, /Steel kettle.*Agreed, not yet paid/).waitFor();
    await seller.api.findDeal();
    const { shipment_id } = await pay();
    await link(seller, /Laptop.*simulated/).waitFor();
    await link(seller, /Steel kettle.*Your step.*Choose a pickup time/).waitFor();
    await expectUsableEverywhere(seller, 'orders');
    await link(seller, 'Selling').click();
    await seller.waitForURL(({ search }) => search !== '');
    await seller.reload();
    await link(seller, /Steel kettle/).waitFor();
    expect(await link(seller, /Laptop/).count()).toBe(0);

    await buyer.goto(`/shipments/${shipment_id}`);
    await dealReads(buyer, 'Paid, pickup to choose');
    expect(pathOf(buyer)).toBe(page);
  });

  test('a notice that asks for a step stays until it is taken, and news goes once it is seen', async () => {
    const { seller, buyer, page, pay } = await shopDeal();
    await pay();
    await seller.api.until(`/api${page}`, { payout_status: 'WAITING_FOR_ACCOUNT' });
    await Promise.all([seller.goto('/inbox'), buyer.goto('/inbox')]);
    await link(region(seller, 'To do'), /Choose a pickup time.*Due by/).waitFor();
    await expectUsableEverywhere(seller, 'inbox');
    await link(region(seller, 'To do'), /Choose a pickup time/).click();
    await expect.poll(() => badge(seller)).toBe('Inbox2 waiting');
    await button(buyer, 'Mark these as read').click();
    await expect.poll(() => badge(buyer)).toBe('Inbox');

    await confirm(seller, 'Cancel the order');
    await expect.poll(() => badge(seller)).toBe('Inbox');
    await link(buyer, /New.*The seller cancelled the deal/).waitFor();
    await expectUsableEverywhere(buyer, 'inbox-news');
    await link(buyer, /The seller cancelled the deal/).click();
    await dealReads(buyer, 'Cancelled, refunded');
    await expect.poll(() => badge(buyer)).toBe('Inbox');
  });

  test('messages about a shop order reach the other person, as text', async () => {
    const { seller, buyer, negotiation, page, pay } = await shopDeal();
    await pay();
    await seller.api.until(`/api${page}`, { payout_status: 'WAITING_FOR_ACCOUNT' });
    await Promise.all([seller.goto('/inbox'), buyer.goto(`/negotiations/${negotiation.id}`)]);
    await write(buyer, 'Please ring the <b>side</b> bell.');
    await link(seller, 'Please ring the <b>side</b> bell.').click();
    await region(seller, 'Messages').getByText('Please ring the <b>side</b> bell.').waitFor();
    await write(seller, 'We will tell the courier.');
    await region(buyer, 'Messages').getByText('We will tell the courier.').waitFor();
    await expectUsableEverywhere(seller, 'deal-seller');
    await expectUsableEverywhere(buyer, 'negotiation-paid');
  });

  test('a chat and its deal share their messages, and a hand-over is never said to await payment', async () => {
    const { seller, buyer } = await chat({ allows_handover: true });
    await seller.goto('/sell');
    await button(buyer, 'Collect in person').click();
    await buyer.getByLabel('Your mobile number').fill('91234 56780');
    await button(buyer, 'Collect for ₹46,200').click();
    await region(seller, 'Waiting').getByText('They want to collect it').waitFor();
    expect(await seller.locator('main').innerText()).not.toMatch(/while they pay/);
    await dealReads(buyer, 'Hand-over to confirm');
    expect(await buyer.getByLabel('Your message').count()).toBe(1);

    const otherTab = await seller.context().newPage();
    await otherTab.goto('/orders');
    await link(otherTab, /Hand-over to confirm/).click();
    await write(buyer, 'Is Sunday good for you?');
    await region(otherTab, 'Messages').getByText('Is Sunday good for you?').waitFor();
    await write(otherTab, 'Sunday suits me.');
    await buyer.getByRole('log').getByText('Sunday suits me.').waitFor();
    await expectUsableEverywhere(otherTab, 'deal-handover');

    await confirm(otherTab, 'Back out');
    await dealSays(buyer, 'The seller called the deal off.');
    await region(seller, 'Waiting').waitFor({ state: 'detached' });
  });

  test('a seller is never shown the buyer’s payment link, and accepting moves no page by itself', async () => {
    const { seller, buyer, item } = await chat();
    await buyer.evaluate('window.scrollTo = Element.prototype.scrollIntoView = () => (window.jumped = true)');
    await button(buyer, 'Accept ₹46,200').click();
    await fillAddress(buyer);
    expect(await buyer.evaluate('window.jumped')).toBeUndefined();
    await buyer.reload();
    await button(buyer, 'Authorize and pay ₹46,200').click();
    await link(buyer, 'Go back').click();
    const linkUrl = await link(buyer, 'Pay ₹46,200').getAttribute('href');

    await seller.goto(`/sell/${item.id}`);
    await dealReads(seller, 'Waiting for payment');
    expect(await seller.content()).not.toContain(linkUrl.split('/').at(-1));
    expect(await panelText(seller)).not.toContain('12 Test Road');
  });

  test('an offer sent again after a 503 is the same offer, and the next one is new', async () => {
    const { buyer } = await chat();
    await buyer.addInitScript('delete Crypto.prototype.randomUUID');
    await buyer.reload();
    const keys = [];
    await buyer.route(/\/messages\?/, async (route) => {
      keys.push(route.request().headers()['idempotency-key']);
      const response = await route.fetch();
      await route.fulfill(keys.length === 1 ? OUTAGE : { response });
    });
    const answers = () => buyer.getByRole('log').getByText('Seller’s agent ·').count();
    await button(buyer, 'Make an offer').click();
    const offer = buyer.getByLabel('Your offer');
    await offer.fill('33,000');
    await button(buyer, 'Send offer').click();
    await buyer.getByRole('alert').getByText('Try again shortly.').waitFor();
    await button(buyer, 'Send offer').click();
    await expect.poll(() => offer.inputValue()).toBe('');
    await expect.poll(answers).toBe(1);

    await offer.fill('33,000');
    await button(buyer, 'Send offer').click();
    await expect.poll(answers).toBe(2);
    expect(keys).toEqual([expect.stringMatching(UUID), keys[0], expect.stringMatching(UUID)]);
    expect(keys[2]).not.toBe(keys[0]);
  });

  test('a deal’s step that meets a 503 is tried again by itself, with the same key', async () => {
    const { buyer, page } = await shopDeal();
    const keys = [];
    await buyer.route(/\/cancel$/, (route) => {
      keys.push(route.request().headers()['idempotency-key']);
      return keys.length === 1 ? route.fulfill(OUTAGE) : route.continue();
    });
    await buyer.goto(page);
    await confirm(buyer, 'Decline');
    await dealReads(buyer, 'Called off');
    expect(keys).toEqual([expect.stringMatching(UUID), keys[0]]);
    expect(await buyer.getByRole('alert').count()).toBe(0);
  });

  test('a guest who buys is asked to make an account, and signing in returns to the deal', async () => {
    const { buyer, page, negotiation } = await shopDeal();
    const credentials = { Email: 'returning@example.com', Password: PASSWORD };
    await buyer.goto(page);
    await button(buyer, /^Authorize and pay/).waitFor();
    await expectUsableEverywhere(buyer, 'deal-buyer');
    await link(region(buyer, 'Deal'), 'Add an email and a password').click();
    await fillIn(buyer, credentials);
    await button(buyer, 'Create account').click();
    await dealReads(buyer, 'Agreed, not yet paid');
    expect(pathOf(buyer)).toBe(page);
    expect(await link(buyer, 'Add an email and a password').count()).toBe(0);

    async function signIn(visitor) {
      await fillIn(visitor, credentials);
      await button(visitor, 'Sign in').click();
    }
    const fromEmail = await visit(page, { viewport: PHONE });
    await heading(fromEmail, 'Sign in to see this order').waitFor();
    await expectUsableEverywhere(fromEmail, 'sign-in-first');
    await signIn(fromEmail);
    await dealReads(fromEmail, 'Agreed, not yet paid');

    const fromBookmark = await visit(`/negotiations/${negotiation.id}`);
    await link(fromBookmark, 'sign in').click();
    await signIn(fromBookmark);
    await dealReads(fromBookmark, 'Agreed, not yet paid');
    expect(pathOf(fromBookmark)).toBe(`/negotiations/${negotiation.id}`);
  });

  test('signing in follows no address outside this site, and opens nobody else’s deal', async () => {
    const { page } = await shopDeal();
    const stranger = await member();
    const elsewhere = new URL(site.url).host.replace('127.0.0.1', 'localhost');
    for (const next of [`http://${elsewhere}`, `//${elsewhere}`, `/\\${elsewhere}`, `/.//${elsewhere}`]) {
      await stranger.goto(`/account?${new URLSearchParams({ next })}`);
      await heading(stranger, 'You are signed in').waitFor();
      expect(stranger.url()).toContain(`${site.url}/account`);
    }
    await stranger.goto(page);
    await heading(stranger, 'Nothing at this address').waitFor();
  });
});
