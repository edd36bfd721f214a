import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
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
  skipToDelivery,
  withSiteAndBrowser,
} from '../support/browser.ts';
import { holdAgentUp, publishItem } from '../support/selling.ts';

const said = (page, text) => page.getByRole('log').getByText(text).first().waitFor();

async function photo(background: string) {
  const image = sharp({ create: { width: 1200, height: 900, channels: 3, background } });
  return { name: 'item.jpg', mimeType: 'image/jpeg', buffer: await image.jpeg().toBuffer() };
}

async function draftFromPhoto(seller) {
  await seller.getByLabel('Add photos').setInputFiles([await photo('#9db4c0'), await photo('#c2b8a3')]);
  await button(seller, 'Remove photo 2').waitFor();
  await button(seller, 'Draft my listing').click();
  await seller.getByText('No photo model is set up').first().waitFor();
}

/** The agent makes an asking price of ₹46,200 out of these. */
async function giveFacts(seller, model: string) {
  await seller.getByLabel('Category').selectOption('mobiles');
  await seller.getByLabel('Condition').selectOption('good');
  await fillIn(seller, {
    Brand: 'Acme',
    'Model or kind': model,
    'What it cost new': '70k',
    Defects: 'A scratch on the back',
    'Your name': 'Test Seller',
    'Your city': 'Pune',
  });
}

/** Returns the chat link. */
async function publish(seller): Promise<string> {
  await button(seller, 'Publish').click();
  return region(seller, 'Find buyers')
    .getByText(/\/chat$/)
    .innerText();
}

async function write(page, text: string) {
  await page.getByLabel('Your message').fill(text);
  await button(page, 'Send').click();
}

describe.skipIf(skipsBrowserTests)('selling in a browser', { timeout: 240_000 }, () => {
  const { visit, guest, member } = withSiteAndBrowser();

  test('a draft loses nothing that is typed, and its photos, contacts and deletion are in the seller’s hands', async () => {
    const seller = await visit('/sell', { viewport: PHONE });
    await draftFromPhoto(seller);
    await giveFacts(seller, 'Tablet 9');
    await seller.getByText('60% of the original ₹70,000').waitFor();
    const path = `/api/listings/${seller.url().split('/').at(-1)}`;
    const stored = () => seller.evaluate(async (url) => (await fetch(url)).json(), path);

    await fillIn(seller, { Title: 'x'.repeat(121), 'Asking price': '9,000', Tags: 'zebra' });
    await seller.getByLabel('Description').fill('Call 98765 43210');
    await expect.poll(stored).toMatchObject({ asking_price: '9000.00', tags: ['zebra'] });
    await seller.reload();
    expect(await seller.getByLabel('Description').inputValue()).toContain('Call 98765 43210');
    expect(await seller.getByLabel('Title').inputValue()).toHaveLength(121);
    await button(seller, 'Publish').click();
    await seller.getByText('Buyers do not see the contact details in the description').waitFor();
    await seller.getByText(/not be under the floor/).waitFor();

    const [first, second] = (await stored()).photos;
    await button(seller, 'Make photo 2 the cover').click();
    await seller.getByLabel('Add photos').setInputFiles([await photo('#a33'), await photo('#3a3')]);
    await expect
      .poll(async () => (await stored()).photos)
      .toEqual([second, first, expect.anything(), expect.anything()]);
    await button(seller, 'Remove photo 2').click();
    await expect.poll(async () => (await stored()).photos).toHaveLength(3);
    // An upload that never gets through can be given up, and holds up no other.
    await seller.route('**/api/photos', () => {}, { times: 1 });
    const stuck = seller.waitForRequest('**/api/photos');
    await seller
      .getByLabel('Add photos')
      .setInputFiles([{ ...(await photo('#33a')), name: 'stuck.png' }, await photo('#aa3')]);
    await stuck;
    await expectUsableEverywhere(seller, 'draft-flagged');
    await button(seller, 'Cancel stuck.png').click();
    await expect.poll(async () => (await stored()).photos).toHaveLength(4);
    expect(await seller.getByText(/Uploading|was not added/).count()).toBe(0);

    await fillIn(seller, { Title: 'A tablet', Floor: '8,000' });
    const buyer = await visit(await publish(seller));
    await write(buyer, 'Is it available?');
    await seller.goto(buyer.url());
    await write(seller, 'Ring 98765 43210');
    await said(seller, 'The buyer sees this with the contact details hidden');
    await link(seller, 'Back to the listing').click();
    await confirm(seller, 'Delete the listing');
    await seller.waitForURL(/\/sell$/);
    await said(buyer, 'The seller has deleted this listing');
    await expectUsableEverywhere(buyer, 'deleted-chat');
  });

  test('a seller and two buyers get from a photo to a held item', async () => {
    const seller = await visit('/sell', { viewport: PHONE });
    const notAPhoto = { name: 'bill.jpg', mimeType: 'image/jpeg', buffer: Buffer.from('not a photo') };
    await seller.getByLabel('Add photos').setInputFiles(notAPhoto);
    await seller.getByRole('alert').getByText('bill.jpg was not added').waitFor();
    await expectUsableEverywhere(seller, 'start');
    await draftFromPhoto(seller);
    await button(seller, 'Publish').click();
    await seller.getByText('Needed to publish').first().waitFor();
    await giveFacts(seller, 'Phone 13');
    await seller.getByText('60% of the original ₹70,000').waitFor();
    expect(await seller.getByLabel('Asking price').inputValue()).toBe('46,200');
    await expect.poll(() => seller.getByLabel('Description').inputValue()).toContain('A scratch on the back');
    await fillIn(seller, { Floor: '29,400' });
    await expectUsableEverywhere(seller, 'draft');
    const chatUrl = await publish(seller);
    await seller.getByText('These links work on this computer only').waitFor();
    await seller.getByText('Post on OLX').click();
    expect(await link(seller, 'Open OLX').getAttribute('href')).toContain(
      encodeURIComponent(`${chatUrl}?via=olx`),
    );
    await expectUsableEverywhere(seller, 'on-sale');
    await goTo(seller, 'Sell');

    const first = await visit('/items');
    await link(first, /Acme Phone 13/).waitFor();
    await expectUsableEverywhere(first, 'browse');
    await link(first, /Acme Phone 13/).click();
    await first.getByText('Known defects: A scratch on the back').waitFor();
    await expectUsableEverywhere(first, 'item');
    await link(first, 'Ask or make an offer').click();
    await button(first, 'Any scratches or defects?').click();
    await said(first, 'A scratch on the back');
    await write(first, 'will you take 38k?');
    await button(first, 'Accept ₹44,000').waitFor();
    await write(first, 'I am sending a QR code, scan it and enter your UPI PIN to receive the money');
    await said(first, 'I cannot act on that message');
    await expectUsableEverywhere(first, 'buyer-chat');

    const second = await visit(`${chatUrl}?via=olx`, { viewport: PHONE });
    await button(second, 'Make an offer').click();
    for (const offer of ['28,000', '28,300', '28,600', '29,000']) {
      await second.getByLabel('Your offer').fill(offer);
      await button(second, 'Send offer').click();
      await expect.poll(() => second.getByLabel('Your offer').inputValue()).toBe('');
    }
    await second.getByText('Your offer of ₹29,000 is with the seller').waitFor();
    expect(await second.locator('main').innerText()).not.toContain('29,400');

    const inbox = region(seller, 'Waiting');
    await inbox.getByText('under your floor of ₹29,400').waitFor();
    await link(seller, /Inbox\s*2\s+waiting/).waitFor();
    await expectUsableEverywhere(seller, 'desk');
    await link(inbox.getByRole('listitem').filter({ hasText: 'Blocked message' }), /Acme Phone 13/).click();
    await said(seller, 'Blocked as a likely scam');
    await expectUsableEverywhere(seller, 'seller-scam');
    await button(seller, /let it through/).click();
    await button(seller, /let it through/).waitFor({ state: 'detached' });
    await goTo(seller, 'Sell');
    await button(inbox, 'Lower floor and accept ₹29,000').click();
    await button(second, 'Accept ₹29,000').click();
    await button(second, 'Authorize and pay ₹29,000').waitFor();
    await expectUsableEverywhere(second, 'buyer-held');
    await said(first, 'held for another buyer');
    expect(await button(first, /^Accept/).count()).toBe(0);

    await link(region(seller, 'Your items'), /Held for a buyer/).click();
    await dealReads(seller, 'Agreed, not yet paid');
    await dealSays(seller, '₹29,000');
    await region(seller, 'Buyers').getByText('From OLX').waitFor();
    await expectUsableEverywhere(seller, 'seller-held');

    await confirm(second, 'Back out');
    await dealSays(seller, 'The buyer called the deal off.');
    await said(first, 'available again');
    await button(first, 'Accept ₹44,000').waitFor();
    await goTo(first, 'Orders');
    await link(first, 'Chats').click();
    await link(first, /Acme Phone 13.*On sale/).waitFor();
    await expectUsableEverywhere(first, 'chats');
  });

  test('messages that wait for the agent show to both people, also after a reload, until their answers come', async () => {
    const [seller, buyer] = [await guest(), await guest()];
    const item = await publishItem(seller.api);
    const { body } = await buyer.api.post(`${item.path}/conversations`, {});
    for (const page of [seller, buyer]) await page.goto(`/chats/${body.conversation_id}`);
    const letGo = await holdAgentUp(item);
    await write(buyer, 'will you take 38k?');
    await write(buyer, '40k then');
    await said(seller, '40k then');
    await said(seller, 'Your agent has yet to screen and answer this.');
    await buyer.getByLabel('Your message').fill('and if I');
    await buyer.reload();
    await said(buyer, 'The answer will come here');
    expect(await buyer.getByLabel('Your message').inputValue()).toBe('and if I');

    letGo();
    await button(buyer, 'Accept ₹40,000').waitFor();
    expect(await buyer.getByText('The answer will come here').count()).toBe(0);
  });

  test('a message that was never accepted is back after a reload, and no draft reaches the next person', async () => {
    const [seller, buyer] = [await member(), await member()];
    const item = await publishItem(seller.api);
    const { body } = await buyer.api.post(`${item.path}/conversations`, {});
    await buyer.goto(`/chats/${body.conversation_id}`);
    const box = buyer.getByLabel('Your message');
    await buyer.route('**/messages?*', () => {});
    await write(buyer, 'Is it heavy?');
    await box.fill('And the colour?');
    await buyer.reload();
    expect(await box.inputValue()).toBe('Is it heavy? And the colour?');

    await buyer.context().addCookies(await seller.context().cookies());
    await buyer.reload();
    await expect.poll(() => buyer.getByPlaceholder('Write to the buyer').inputValue()).toBe('');
  });

  test('a seller confirms the facts, answers from the inbox, and the kept answer serves the next buyer', async () => {
    const seller = await visit('/sell', { viewport: PHONE });
    await draftFromPhoto(seller);
    await giveFacts(seller, 'Phone 16');
    await seller.getByLabel('Pace').selectOption('fast');
    await seller.getByLabel('Offer hand-over in person').check();
    await seller.getByLabel('Send it by courier').uncheck();
    await fillIn(seller, { Bill: 'Lost it' });
    await expectUsableEverywhere(seller, 'facts');
    const chatUrl = await publish(seller);

    const first = await visit(chatUrl);
    await first.getByText('You collect it in person.').waitFor();
    await write(first, 'Do you have the bill?');
    await said(first, 'Bill: Lost it');
    await write(first, 'Is it unlocked?');
    await region(seller, 'Buyers').getByText('Unread').waitFor();
    await goTo(seller, 'Inbox');
    await fillIn(seller, { 'Your answer': 'Yes, for any network' });
    await seller.getByLabel('Keep it for later buyers').check();
    await seller.reload();
    await expectUsableEverywhere(seller, 'answer');
    await button(seller, 'Answer').click();
    await seller.getByText('Nothing needs you now').waitFor();
    await said(first, 'Yes, for any network');
    await said(first, 'In answer to “Is it unlocked?”');

    const second = await visit(chatUrl);
    await write(second, 'unlocked?');
    await said(second, 'Yes, for any network');

    await write(second, '43000 if you add a charger');
    await goTo(seller, 'Sell');
    await region(seller, 'Waiting').getByText('their condition: “43000 if you add a charger”').waitFor();
    await expectUsableEverywhere(seller, 'condition');
    await button(seller, 'Accept ₹43,000').click();
    await said(second, 'yes to ₹43,000 and to your condition');
  });

  test('a sale goes from a photo to the buyer’s door with both people watching', async () => {
    const seller = await visit('/sell');
    await draftFromPhoto(seller);
    await giveFacts(seller, 'Phone 14');
    const buyer = await visit(await publish(seller), { viewport: PHONE });
    await button(buyer, 'Accept ₹46,200').click();

    await fillAddress(buyer, { City: '', 'Mobile number': '12345' });
    await button(buyer, 'Authorize and pay ₹46,200').click();
    await expect.poll(() => buyer.locator('[aria-invalid="true"]').count()).toBe(2);
    await fillAddress(buyer, { 'PIN code': '999999' });
    await button(buyer, 'Authorize and pay ₹46,200').click();
    await buyer.locator('[name="address.pincode"][aria-invalid="true"]').waitFor();
    await fillIn(buyer, { 'PIN code': '560001' });
    await button(buyer, 'Authorize and pay ₹46,200').click();
    await button(buyer, 'Fail this payment').click();
    await button(buyer, 'Pay').click();
    await dealReads(buyer, 'Paid, pickup to choose');
    await buyer.waitForURL((url) => url.search === '');
    await confirm(buyer, 'Cancel the order');
    await dealReads(buyer, 'Cancelled, refunded');
    await said(buyer, 'refunded ₹46,200');
    await expectUsableEverywhere(buyer, 'buyer-refunded');

    await button(buyer, 'Accept ₹46,200').click();
    await fillAddress(buyer);
    await button(buyer, 'Authorize and pay ₹46,200').click();
    await button(buyer, 'Pay').click();
    await button(buyer, 'Cancel the order').waitFor();
    await link(region(buyer, 'Earlier deals'), /Cancelled, refunded/).waitFor();
    await expectUsableEverywhere(buyer, 'buyer-paid');

    await button(seller, 'Book the pickup').waitFor();
    for (const page of [seller, buyer])
      await region(page, 'Deal').getByText('This was a test payment').waitFor();
    expect(await seller.getByRole('radio').count()).toBe(9);
    await seller.getByRole('radio').nth(4).check();
    await fillAddress(seller, { City: 'Pune', State: 'Maharashtra', 'PIN code': '411001' });
    await expectUsableEverywhere(seller, 'pickup');
    await button(seller, 'Book the pickup').click();
    for (const page of [seller, buyer]) await dealSays(page, 'Tracking number');

    await link(buyer, 'Photos and details').click();
    await link(buyer, 'Track your parcel').click();
    await buyer.waitForURL(/\/deals\//);
    await region(buyer, 'As it was described').getByText('A scratch on the back', { exact: true }).waitFor();
    await expectUsableEverywhere(buyer, 'shipment');
    await skipToDelivery(buyer);
    await heading(seller, 'Delivered').waitFor();
    await dealSays(seller, 'Tracking number');
    await expectUsableEverywhere(seller, 'delivered');
  });

  test('a hand-over in person hides both numbers until confirmed, and survives signing up', async () => {
    const seller = await visit('/sell');
    await draftFromPhoto(seller);
    await giveFacts(seller, 'Phone 15');
    await seller.getByLabel('Offer hand-over in person').check();
    const buyer = await visit(await publish(seller), { viewport: PHONE });
    await button(buyer, 'Collect in person').click();
    await buyer.getByLabel('Your mobile number').fill('+91 91234 56780');
    await button(buyer, 'Collect for ₹46,200').click();
    await dealReads(seller, 'Hand-over to confirm');
    expect(await seller.locator('main').innerText()).not.toContain('9123456780');
    await expectUsableEverywhere(seller, 'handover-request');

    const listingUrl = seller.url();
    const credentials = { Email: 'seller@example.com', Password: PASSWORD };
    await link(seller, 'Add an email and a password').click();
    await heading(seller, 'You are a guest').waitFor();
    expect(await button(seller, 'Sign out').count()).toBe(0);
    await fillIn(seller, credentials);
    await expectUsableEverywhere(seller, 'account');
    await button(seller, 'Create account').click();
    await seller.waitForURL(listingUrl);
    await goTo(seller, 'Account');
    await button(seller, 'Sign out').click();
    await heading(seller, 'Sign up or sign in').waitFor();
    await button(seller, 'I already have an account').click();
    await fillIn(seller, credentials);
    await button(seller, 'Sign in').click();
    await heading(seller, 'You are signed in').waitFor();

    await seller.goto(listingUrl);
    await seller.getByLabel('Your mobile number').fill('098765 43210');
    await button(seller, 'Confirm buyer').click();
    await link(seller, '9123456780').waitFor();
    await link(buyer, '9876543210').waitFor();
    await expectUsableEverywhere(buyer, 'handover-confirmed');
    await confirm(seller, 'Mark paid and handed over');
    for (const page of [seller, buyer]) await dealReads(page, 'Handed over');
  });

  test('someone alone watches a demo buyer haggle for the sample item, which stays theirs to manage', async () => {
    const seller = await visit('/sell');
    await button(seller, 'Try a sample item').click();
    await seller.getByText('How your agent priced it').waitFor();
    await seller.getByText('Sample item', { exact: true }).waitFor();
    await expectUsableEverywhere(seller, 'sample');
    const chatUrl = await publish(seller);
    await button(seller, 'Watch a demo buyer haggle').click();
    await said(seller, 'This buyer is simulated');
    await said(seller, 'The demo ends here');
    await region(seller, 'Your agent').getByText('countered at').first().waitFor();
    await expectUsableEverywhere(seller, 'demo');
    await link(seller, 'Back to the listing').click();
    expect(await (await seller.request.get('/api/desk')).json()).toMatchObject({
      listings: [{ availability: 'open' }],
      inbox: [],
    });

    const buyer = await visit(chatUrl);
    await write(buyer, 'What comes with it?');
    await link(region(seller, 'Buyers'), /From Underbid/).click();
    await button(seller, 'Take over').click();
    await said(buyer, 'The seller has joined');
    await write(seller, 'It comes with its <b>box</b>.');
    await said(buyer, 'It comes with its <b>box</b>.');
    await button(seller, 'Hand back').click();
    await said(buyer, 'agent is answering again');

    await link(seller, 'Back to the listing').click();
    await button(seller, 'Pause').click();
    await said(buyer, 'paused this listing');
    await button(seller, 'Edit').click();
    await fillIn(seller, { 'Asking price': '5k', Floor: '6k' });
    await button(seller, 'Save').click();
    await seller.locator('[name="floor_price"][aria-invalid="true"]').waitFor();
    await fillIn(seller, { Floor: '5k' });
    await button(seller, 'Save').click();
    await button(seller, 'Relist').click();
    await button(buyer, 'Accept ₹5,000').waitFor();
    await seller.request.patch(`/api/listings/${new URL(seller.url()).pathname.split('/').at(-1)}`, {
      data: { defects: ['No sound'] },
    });
    await said(buyer, 'No sound');
    expect(await button(buyer, 'Accept ₹5,000').count()).toBe(0);
    await button(buyer, 'I have read it').click();
    await button(buyer, 'Accept ₹5,000').waitFor();

    await link(region(seller, 'Buyers'), /From Underbid/).click();
    await write(seller, 'I can do 4500 for you');
    await seller.getByText('Make ₹4,500 the price?').waitFor();
    await button(buyer, 'Accept ₹5,000 instead').waitFor();
    await expectUsableEverywhere(seller, 'named-price');
    await write(buyer, 'ok done');
    await buyer.getByText('Your offer of ₹4,500 is with the seller').waitFor();
    await expectUsableEverywhere(buyer, 'offer-waiting');
    await button(seller, 'Lower floor and accept ₹4,500').click();
    await button(buyer, 'Accept ₹4,500').waitFor();
    await link(seller, 'Back to the listing').click();
    await confirm(seller, 'Mark sold elsewhere');
    await said(buyer, 'no longer on sale');
  });
});
