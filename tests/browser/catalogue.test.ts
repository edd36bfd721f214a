import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import {
  button,
  expectUsableEverywhere,
  fillIn,
  heading,
  PHONE,
  region,
  skipsBrowserTests,
  withSiteAndBrowser,
} from '../support/browser.ts';
import { Person } from '../support/client.ts';
import { forItems, openShop } from '../support/shops.ts';

function chooseFile(page, lines, label = 'Choose a file') {
  const file = { name: 'products.csv', mimeType: 'text/csv', buffer: Buffer.from(lines.join('\n')) };
  return page.getByLabel(label).setInputFiles(file);
}

const list = (page, name) => page.getByRole('list', { name, exact: true });

describe.skipIf(skipsBrowserTests)('a catalogue in a browser', { timeout: 300_000 }, () => {
  const { site, visitor } = withSiteAndBrowser();

  async function visitShop(name, ...lines) {
    const shop = await openShop(site, name);
    if (lines.length > 0) await shop.load(...lines);
    const { email } = (await shop.get('/api/auth/get-session')).body.user;
    const page = await visitor({ viewport: PHONE });
    await page.request.post('/api/auth/sign-in/email', { data: { email, password: 'long enough' } });
    await page.goto('/shop/items');
    return { shop, page };
  }

  test('a seller says which column is which, is asked about a floor, and need not say it again', async () => {
    const { shop, page } = await visitShop('Columns');
    const file = ['Maal,Daam,Last price', 'Kettle,1000,900', '<b>Lamp</b>,500,450'];
    await chooseFile(page, file);
    await heading(page, 'Which column is which?').waitFor();
    await page.getByLabel('Maal').selectOption('title');
    await page.getByLabel('Daam').selectOption('price');
    await expectUsableEverywhere(page, 'columns-unclear');
    await button(page, 'Read it this way').click();
    await list(page, 'New').getByText('<b>Lamp</b>').waitFor();
    await page.reload();
    await page.getByText('Change how columns are read').click();
    await expectUsableEverywhere(page, 'columns-question');
    await button(page, 'Yes, it is the floor').click();
    await chooseFile(page, file, 'Read it this way');
    await button(page, 'Import 2 items').click();
    await heading(page, 'Import finished').waitFor();
    expect((await shop.items()).map((item) => item.floor)).toEqual(['450.00', '900.00']);

    await chooseFile(page, file);
    await page.getByText('“Last price” as floor').waitFor();
    await page.getByText('2 the same').waitFor();
  });

  test('the preview shows each change, and is made again when an edit overtakes it', async () => {
    const head = 'title,sku,price,stock,status';
    const { shop, page } = await visitShop(
      'Changes',
      head,
      'Steel kettle,A,1000,2,',
      'Lamp,B,500,1,',
      'Mat,C,200,1,',
      'Rug,D,900,1,',
    );
    const [, , , rug] = await shop.items();
    const editRug = (edit) => shop.send('PATCH', `/api/shop/items/${rug.item_id}`, edit);
    await editRug({ stock: 0 });
    await chooseFile(page, [
      head,
      'Steel kettle,A,1100,5,',
      'Lamp,B,500,1,draft',
      'Rug,D,900,1,',
      'Vase,E,300,4,',
    ]);
    await list(page, 'Changed').getByText('Price: ₹1,000 → ₹1,100').waitFor();
    await list(page, 'Going off sale').getByText('Lamp', { exact: true }).waitFor();
    await list(page, 'Not in the file, so left alone').getByText('Mat').waitFor();
    await list(page, 'Left as they are').getByText('on hand stays 0').waitFor();
    await expectUsableEverywhere(page, 'changes');
    await button(page, 'Use the file’s counts').click();
    await list(page, 'Changed').getByText('0 units → 1 unit').waitFor();

    await editRug({ price: 1500, floor: 1400 });
    await button(page, 'Import 3 items').click();
    await heading(page, 'This preview is out of date').waitFor();
    await expectUsableEverywhere(page, 'stale');
    await button(page, 'Preview it again').click();
    await page.getByText('₹900 is below its minimum of ₹1,400').waitFor();
    await button(page, 'Import 3 items').click();
    await page.getByText('Your items: 1 new, 2 changed, 1 off sale and 1 the same.').waitFor();
    expect((await shop.items())[3]).toMatchObject({ price: '1500.00', on_hand: 1 });
  });

  test('an open form warns before it replaces a newer import, and leaves the rest of it', async () => {
    const { shop, page } = await visitShop('Forms', 'title,price,stock', 'Kettle,1000,2');
    await button(page, 'Edit Kettle').click();
    const form = page.getByRole('form', { name: 'Kettle' });
    await fillIn(form, { Title: 'Steel kettle', Price: '950' });
    await shop.load('title,price,stock', 'Kettle,1200,7');
    await button(form, 'Save').click();
    await form.getByText('the price is now ₹1,200').waitFor();
    await expectUsableEverywhere(page, 'edit-overtaken');
    await button(form, 'Save mine anyway').click();
    await button(page, 'Edit Steel kettle').waitFor();
    expect(await shop.items()).toMatchObject([{ price: '950.00', on_hand: 7 }]);
  });

  test('a seller hides an item and sees its deal, deletes another, exports and pauses', async () => {
    const { shop, page } = await visitShop(
      'Housekeeping',
      'title,price,stock',
      'Kettle,1000,2',
      'Lamp,500,1',
    );
    const { view } = await (await Person.guest(site.url)).findDeal(forItems((await shop.items())[0].item_id));
    await button(page, 'Edit Kettle').click();
    await page.getByLabel('Buyers can find it').uncheck();
    await button(page, 'Save').click();
    await page.getByText('1 open deal still stands').waitFor();
    expect(await region(page, 'Items').locator(`a[href="/deals/${view.settlement.deal_id}"]`).count()).toBe(
      1,
    );

    await button(page, 'Pause it').click();
    await page.getByText('Your shop is paused').waitFor();
    await button(page, 'Edit Lamp').click();
    await button(page, 'Delete').click();
    await expectUsableEverywhere(page, 'housekeeping');
    await button(page, 'Yes, delete').click();
    await heading(page, '1 item').waitFor();

    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('link', { name: 'Export' }).click(),
    ]);
    expect(readFileSync(await download.path(), 'utf8')).toContain('"Kettle",');
    await button(page, 'Open it again').click();
    await page.getByText('Your shop is open').waitFor();
  });
});
