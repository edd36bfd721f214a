import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { MAX_CATALOG_BYTES } from '../../shared/catalog/types.ts';
import { formatPaise, formatRupees, toPaise } from '../../shared/money.ts';
import {
  button,
  dealReads,
  dealSays,
  expectUsableEverywhere,
  fillAddress,
  fillIn,
  heading,
  link,
  PASSWORD,
  PHONE,
  region,
  skipsBrowserTests,
  skipToDelivery,
  withSiteAndBrowser,
} from '../support/browser.ts';
import { Person } from '../support/client.ts';
import { buyItem, draftItem, newBuyer, picture, publishItem } from '../support/selling.ts';

const SHOPIFY_EXPORT = `Handle,Title,Body (HTML),Published,Option1 Name,Option1 Value,Variant SKU,Variant Inventory Tracker,Variant Inventory Qty,Variant Price
kettle,Steel kettle,<p>Boils in <b>three</b> minutes.</p>,TRUE,Size,1 litre,K-1,shopify,3,2000
kettle,,,,,2 litres,K-2,shopify,5,2600
teapot,Clay teapot,,FALSE,Title,Default Title,T-1,shopify,2,700
`;
const PLAIN_SHEET = `\uFEFFTitle;SKU;Price;Floor;Stock\r
Copper kettle;C-1;₹2,100.00;1850;4\r
Stoneware mug;;249;;\r
`;

const tab = (page, name) => link(page.getByRole('navigation', { name: 'Shop' }), name).click();
const tickBox = (page, name) => page.getByRole('checkbox', { name });
const invalid = (page, name) => page.locator(`[name="${name}"][aria-invalid="true"]`).waitFor();

function chooseFile(page, text) {
  const file = { name: 'products.csv', mimeType: 'text/csv', buffer: Buffer.from(text) };
  return page.getByLabel('Choose a file').setInputFiles(file);
}

function oversizedFile() {
  const folder = mkdtempSync(join(tmpdir(), 'underbid-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, 'everything.csv');
  writeFileSync(path, '');
  truncateSync(path, MAX_CATALOG_BYTES + 1);
  return path;
}

async function signUp(page, email) {
  await fillIn(page, { Email: email, Password: PASSWORD });
  await button(page, 'Create account').click();
}

describe.skipIf(skipsBrowserTests)('shops in a browser', { timeout: 300_000 }, () => {
  const { site, visit, guest } = withSiteAndBrowser();

  test('two shops import files, and a buyer pays less than either lists and sees it delivered', async () => {
    const buyer = await visit('/', { viewport: PHONE });
    await buyer.getByText('npm run -s underbid -- demo').waitFor();
    await expectUsableEverywhere(buyer, 'no-shops');

    const north = await visit('/shop');
    await heading(north, 'A shop needs an account').waitFor();
    await expectUsableEverywhere(north, 'needs-account');
    await signUp(north, 'north@example.com');
    await fillIn(north, { 'Shop name': 'North Kitchen', 'Arrives within': '3', 'Costs you': '40' });
    await button(north, 'Open the shop').click();
    await invalid(north, 'max_drop_percent');
    await fillIn(north, { 'How far prices may drop': '25' });
    await north.getByText('has a minimum of ₹750').waitFor();
    await button(north, 'New warranty').click();
    const warranty = north.getByRole('group', { name: 'Warranty' });
    await fillIn(warranty, { Covers: '600', 'Costs you': '0' });
    await button(north, 'Open the shop').click();
    await invalid(north, 'warranty_options.0.months');
    await fillIn(warranty, { Covers: '6' });
    await expectUsableEverywhere(north, 'terms');
    await button(north, 'Open the shop').click();

    await north.getByLabel('Choose a file').setInputFiles(oversizedFile());
    await north.getByRole('alert').getByText('over 50 MB').waitFor();
    await chooseFile(north, 'colour,shape\nred,round\n');
    await north
      .getByRole('alert')
      .getByText(/no header with "title" and "price"/i)
      .waitFor();
    await expectUsableEverywhere(north, 'bad-file');
    await chooseFile(north, SHOPIFY_EXPORT);
    await north.getByText('Line 4:').waitFor();
    await north.reload();
    await north.getByText('a Shopify export, with 2 items to import and 1 row skipped').waitFor();
    await heading(north, 'No items yet').waitFor();
    await expectUsableEverywhere(north, 'preview');
    await button(north, 'Import 2 items').click();
    await region(north, 'Items').getByText('₹1,500').waitFor();
    await tab(north, 'Terms');
    await fillIn(north, { GSTIN: '27AAPFU0939F1ZW', 'Place of business': '4 Market Yard, Pune 411037' });
    await button(north, 'Save the GST details').click();
    await north.getByText('wrong check digit').waitFor();
    await fillIn(north, { GSTIN: '27aapfu0939f1zv' });
    await button(north, 'Save the GST details').click();
    await north.getByText('CGST and SGST within Maharashtra').waitFor();
    await expectUsableEverywhere(north, 'gst');
    await tab(north, 'Items');
    await button(north, 'Edit Steel kettle - 1 litre').click();
    const kettle = north.getByRole('form', { name: 'Steel kettle - 1 litre' });
    await fillIn(kettle, { 'HSN code': '7323' });
    await kettle.getByLabel('GST rate').selectOption('5');
    await expectUsableEverywhere(north, 'item-tax');
    await button(kettle, 'Save').click();
    await kettle.waitFor({ state: 'detached' });
    await tab(north, 'Desk');
    await north.getByText('Each result appears here').waitFor();
    await expectUsableEverywhere(north, 'empty-desk');

    const south = await visit('/shop', { viewport: PHONE });
    await signUp(south, 'south@example.com');
    await fillIn(south, {
      'Shop name': 'South Stores',
      'How far prices may drop': '0',
      'Arrives within': '3',
      'Costs you': '60',
    });
    await button(south, 'Open the shop').click();
    await chooseFile(south, PLAIN_SHEET);
    await button(south, 'Import 2 items').click();
    await button(south, 'Edit Copper kettle').click();
    const edit = south.getByRole('form', { name: 'Copper kettle' });
    await fillIn(edit, { Minimum: '3k' });
    await button(edit, 'Save').click();
    await invalid(edit, 'floor');
    await fillIn(edit, { Minimum: '1,800' });
    await south.getByText('Or type in an item').click();
    await fillIn(south.getByRole('form', { name: 'New item' }), {
      Title: '<b>Tea</b> strainer',
      Price: '99',
      'Stock on hand': '12',
    });
    const typed = south.getByRole('form', { name: 'New item' });
    await typed
      .getByLabel('Or upload a photo')
      .setInputFiles({ name: 'a.jpg', mimeType: 'image/jpeg', buffer: await picture().jpeg().toBuffer() });
    await typed.getByAltText('What buyers will see').waitFor();
    await button(south, 'Add the item').click();
    await region(south, 'Items').getByText('<b>Tea</b> strainer').waitFor();
    await expectUsableEverywhere(south, 'items');
    await button(edit, 'Save').click();
    await south.getByText('Minimum, set by you').waitFor();
    await tab(south, 'Terms');
    await south.getByLabel('How eagerly your agent concedes').selectOption('eager');
    await button(south, 'Save the terms').click();
    await south.getByText('Saved.').waitFor();
    await expectUsableEverywhere(south, 'saved-terms');
    await tab(south, 'Desk');

    await buyer.getByLabel('What you want').fill('steel kettles under 2150');
    await button(buyer, 'Search').click();
    await link(buyer, /Steel kettle.*2 choices/).click();
    await link(buyer, '2 litres').click();
    await tickBox(buyer, /2 litres/).waitFor();
    await expectUsableEverywhere(buyer, 'choices');
    await link(buyer, '1 litre').click();
    await tickBox(buyer, /1 litre/).waitFor();
    await tickBox(buyer, /Copper kettle/).check();
    await button(buyer, 'Let 2 shops bid').click();

    await heading(buyer, 'North Kitchen wins').waitFor();
    const view = await (await buyer.request.get(`/api${new URL(buyer.url()).pathname}`)).json();
    const price = formatRupees(view.final_price);
    const savedPaise = 2000_00 - toPaise(view.final_price);
    expect(savedPaise).toBeGreaterThan(0);
    expect(await region(buyer, 'Result').innerText()).toContain(
      `${formatPaise(savedPaise)} under the lowest list price`,
    );
    await buyer.getByRole('article', { name: 'South Stores' }).getByText('Copper kettle').waitFor();
    await fillAddress(buyer, { 'PIN code': '999999' });
    await buyer.getByText('Put a business on the tax invoice').click();
    await fillIn(buyer, { 'Your GSTIN': '29AAGCB7383J1Z4', 'Business name': 'Test Caterers' });
    await button(buyer, `Authorize and pay ${price}`).click();
    await invalid(buyer, 'address.pincode');
    await expectUsableEverywhere(buyer, 'address');
    await fillIn(buyer, { 'PIN code': '560001' });
    await button(buyer, `Authorize and pay ${price}`).click();
    await link(buyer, 'Go back').click();
    await button(buyer, `Pay ${price}`).click();
    await button(buyer, 'Pay').click();
    await dealReads(buyer, 'Paid, pickup to choose');

    const gap = formatPaise(toPaise(view.runner_up.price) - toPaise(view.final_price));
    await region(south, 'Auctions').getByText(`${gap} dearer`).waitFor();
    expect(await south.locator('main').innerText()).not.toContain('2,150');
    await expectUsableEverywhere(south, 'lost');
    await dealReads(north, 'Paid, pickup to choose');
    await region(north, 'Auctions').getByText(`${gap} cheaper`).waitFor();
    const worth = await region(north, 'What your agent is worth').innerText();
    expect(worth).toMatch(new RegExp(`Revenue\\s+${price}[^]*Win rate\\s+100%`));
    await expectUsableEverywhere(north, 'won');
    await north.getByRole('radio').first().check();
    await fillAddress(north, { City: 'Pune', State: 'Maharashtra', 'PIN code': '411001' });
    await button(north, 'Book the pickup').click();

    await dealSays(buyer, 'Tracking number');
    await skipToDelivery(buyer);
    await expectUsableEverywhere(buyer, 'delivered');
    await dealReads(north, 'Delivered');
    await region(north, 'Auctions').getByText('Delivered').waitFor();
    await tab(north, 'Items');
    await region(north, 'Items').getByText('2 units').first().waitFor();

    await button(buyer, 'Change the limits and run it again').click();
    await fillIn(buyer, { 'Most you will pay': '900' });
    await button(buyer, 'Run it again').click();
    await heading(buyer, 'No deal this time').waitFor();
    await buyer.getByRole('article', { name: 'North Kitchen' }).getByText('Steel kettle - 1 litre').waitFor();

    await buyer.goto(`/deals/${view.settlement.deal_id}`);
    const [download] = await Promise.all([
      buyer.waitForEvent('download'),
      link(region(buyer, 'Papers'), 'Tax invoice').click(),
    ]);
    expect(download.suggestedFilename()).toMatch(/^Tax invoice TI...-\d{4}-00001\.pdf$/);
    await expectUsableEverywhere(buyer, 'papers');
  });

  test('an agent key is shown once with its client settings, and stops working when revoked', async () => {
    const page = await visit('/account');
    await fillIn(page, { 'Name of the agent': 'Assistant' });
    await button(page, 'Make a key').click();
    const { env } = JSON.parse(await page.locator('pre').innerText()).mcpServers.underbid;
    const agent = new Person(env.UNDERBID_URL, env.UNDERBID_AGENT_KEY);
    expect((await agent.get('/api/items')).status).toBe(200);
    await button(page, 'Revoke').waitFor();
    await expectUsableEverywhere(page, 'agent-key');

    await page.reload();
    await button(page, 'Revoke').click();
    expect(await page.locator('main').innerText()).not.toContain(env.UNDERBID_AGENT_KEY);
    await button(page, 'Yes, revoke').click();
    await page.getByRole('list', { name: 'Your keys' }).waitFor({ state: 'detached' });
    expect((await agent.get('/api/items')).status).toBe(401);
  });

  test('a seller sees what they will net, is asked for a payout account, and adds one', async () => {
    const seller = await guest({ viewport: PHONE });
    const item = await draftItem(seller.api);
    await seller.goto(`/sell/${item.id}`);
    await fillIn(seller, { 'Asking price': '10k', Floor: '8000' });
    await seller.getByText(/^Of ₹8,000 you would net about ₹7,\d{3}/).click();
    await seller.getByText('−₹188.80').waitFor();
    await expectUsableEverywhere(seller, 'net-estimate');

    await buyItem(await newBuyer(site, await publishItem(seller.api)));
    await seller.goto('/sell');
    await link(seller, 'Your earnings').click();
    await region(seller, 'Sales').getByText('Needs an account').waitFor();
    await expectUsableEverywhere(seller, 'earnings-waiting');

    await link(seller, 'Add a payout account').click();
    await heading(seller, 'Sign up first').waitFor();
    await signUp(seller, 'paid@example.com');
    const secrets = {
      PAN: 'abc0e1234f',
      'Account number': '5010 0234 5678',
      'The same number again': '501002345678',
    };
    await fillIn(seller, {
      ...secrets,
      Name: 'Asha Rao',
      'Mobile number': '98765 43210',
      'House, street and area': '12 Test Road',
      City: 'Bengaluru',
      'PIN code': '560001',
      IFSC: 'hdfc0000317',
    });
    await seller.getByLabel('State').selectOption('Karnataka');
    await button(seller, 'Add this account').click();
    await invalid(seller, 'pan');
    expect(await seller.evaluate('JSON.stringify([sessionStorage, localStorage])')).not.toMatch(
      /abc0e1234f|0234 ?5678/i,
    );
    await expectUsableEverywhere(seller, 'payout-account-form');
    await fillIn(seller, { PAN: 'abcpe1234f' });
    await button(seller, 'Add this account').click();
    await heading(seller, 'Ready to be paid').waitFor();
    await expectUsableEverywhere(seller, 'payout-account');

    await seller.goBack();
    await region(seller, 'Sales').getByText('Held', { exact: true }).waitFor();
    await expectUsableEverywhere(seller, 'earnings');
    const download = seller.waitForEvent('download');
    await link(seller, 'Download as CSV').click();
    expect((await download).suggestedFilename()).toMatch(/^earnings-\d{4}-\d\d\.csv$/);
  });
});
