import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import writeExcelFile from 'write-excel-file/node';
import { MAX_PRICE_PAISE, MIN_PRICE_PAISE } from '../money.ts';
import { UserError } from '../user-error.ts';
import { readCatalog } from './read-catalog.ts';
import { MAX_CATALOG_BYTES } from './types.ts';

const read = (...lines) => readCatalog(Buffer.from(lines.join('\n')), 0);
const readBytes = (bytes) => readCatalog(bytes, 0);
const brief = ({ items }) =>
  items.map((item) => [item.title, item.sku, item.pricePaise, item.floorPaise, item.stock]);

const TABLE = [
  ['title', 'sku', 'price', 'floor', 'stock'],
  ['Café kettle', 'K-1', 1299.5, 1100, 4],
  ['Mug', null, 249, null, null],
];
const EXPECTED = [
  ['Café kettle', 'K-1', 129950, 110000, 4],
  ['Mug', null, 24900, null, null],
];
const csv = (separator = ',', end = '\n') => TABLE.map((row) => row.join(separator)).join(end);

describe('a plain sheet', () => {
  it.each([
    ['as it is', csv()],
    ['with a byte order mark and CRLF', `\uFEFF${csv(',', '\r\n')}\r\n`],
    ['with semicolons, under a title that holds commas', `Prices, stock, 2027\n\n${csv(';')}`],
    ['with tabs and CR', csv('\t', '\r')],
    ['with blank rows and spaces', csv(', ', '\n,,,,\n  \n')],
    ['with other headings', csv().replace(/.*/, 'Product Name,SKU,PRICE (Rs.),Min price (₹),Qty')],
    ['with decomposed accents', csv().normalize('NFD')],
  ])('reads the same %s', async (_, text) => {
    expect(brief(await read(text))).toEqual(EXPECTED);
  });

  it.each([
    ['₹1,299.00', 129900],
    ['Rs. 1,20,000/-', 12000000],
    ['1299,5', 129950],
    ['1.299,50', 129950],
    ['1\u00a0299,50', 129950],
    ['1.2995E+03', 129950],
    ['846.6102', 84661],
    ['45k', 4500000],
  ])('reads the price %s', async (price, paise) => {
    expect((await read('title,price', `Mug,"${price}"`)).items[0].pricePaise).toBe(paise);
  });

  it.each([
    ['0', 0],
    ['-3', 0],
    ['(3)', 0],
    ['Out of stock', 0],
    ['1,200 pcs', 1200],
    ['12.0', 12],
    ['unlimited', null],
  ])('reads the stock %s', async (stock, count) => {
    expect((await read('title,price,stock', `Mug,99,"${stock}"`)).items[0].stock).toBe(count);
  });

  it.each([
    ['Mug,$12,,,', 'price "$12", which is not an amount in rupees'],
    ['Mug,,,,', 'has no price'],
    ['Mug,0.50,,,', 'has a price outside ₹1 to'],
    ['Mug,99,,,2.5', 'not a whole number'],
    ['Mug,99,10%,,', 'floor "10%"'],
    ['Mug,99,100,,', 'has a floor above its price of ₹99'],
    ['Mug,99,,100,', 'has a cost above its price of ₹99'],
    [',99,,,', 'has no title'],
    ['Total,99,,,', 'row of totals'],
  ])('skips %s and keeps the rest', async (row, reason) => {
    const { items, skipped } = await read('title,price,floor,cost,stock', row, 'Lamp,99,,,');
    expect(skipped).toMatchObject([{ line: 2, reason: expect.stringContaining(reason) }]);
    expect(items).toHaveLength(1);
  });

  it('raises a floor to the cost, and takes a floor of zero at its word', async () => {
    const { items, notes } = await read(
      'title,price,floor,cost,stock',
      'A,99,50,60,',
      'B,99,0,,',
      'C,99,99,,',
      'D,99,,60,',
    );
    expect(items.map(({ floorPaise }) => floorPaise)).toEqual([6000, MIN_PRICE_PAISE, 9900, null]);
    expect(notes).toHaveLength(2);
  });

  it('skips a repeat without letting it take the first off sale', async () => {
    const { items, skipped } = await read('title,sku,price', 'A,x1,99', 'B,X1,99', 'C,,0', 'c,,99');
    expect(items.map(({ key }) => key)).toEqual(['sku:x1', 'title:c']);
    expect(skipped).toEqual([
      {
        line: 3,
        reason: '"B" repeats the item on line 2',
        key: null,
        title: 'B',
        sku: 'X1',
        isWithdrawn: false,
      },
      {
        line: 4,
        reason: '"C" has a price of zero',
        key: null,
        title: 'C',
        sku: null,
        isWithdrawn: false,
        isPricedAtZero: true,
      },
    ]);
  });

  it('numbers a row by the line on which it starts', async () => {
    const { items } = await read(
      'Prices\r\n\r\ntitle,price,description\r\nA,9,"x\r\n\r\ny"\r\n\r\n,,\r\nB,9,',
    );
    expect(items.map(({ line }) => line)).toEqual([4, 9]);
  });

  it('turns HTML into bounded text, and leaves other text alone', async () => {
    const { items } = await read(
      'title,price,description',
      'A,9,<h2>Care</h2><style>p{}</style><script>x()</script><table><tr><td>Wash</td><td>cold&#27;</td></tr></table>',
      'Cable <USB>,9,under < 2 m',
      `C,9,${'<b>'.repeat(20_000)}`,
      `D,9,${'😀'.repeat(5_000)}`,
    );
    expect(items[0].description).toBe('Care\nWash\ncold');
    expect(items[1]).toMatchObject({ title: 'Cable <USB>', description: 'under < 2 m' });
    expect(items[3].description).toBe(`${'😀'.repeat(999)}…`);
  });

  it('yields storable text and sound prices, or a one-line error, whatever the cells hold', async () => {
    const cell = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.string({
        unit: fc.constantFrom(...'0123456789.,-e₹ \0\n'.split(''), '&#0;', '&#xd800;', '<p>'),
        maxLength: 6,
      }),
      fc.nat(200).map(String),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(cell, { minLength: 6, maxLength: 6 }), async (cells) => {
        const row = cells.map((text) => `"${text.replaceAll('"', '""')}"`).join();
        const result = await read('title,description,price,floor,cost,stock', row).catch((error) => {
          if (error instanceof UserError) return { items: [], skipped: [{ reason: error.message }] };
          throw error;
        });
        for (const { reason } of result.skipped) expect(reason).not.toMatch(/[\p{Cc}\p{Cs}]/u);
        for (const item of result.items) {
          expect(item.key + item.title + item.description.replaceAll('\n', '')).not.toMatch(
            /[\p{Cc}\p{Cs}]/u,
          );
          const floor = item.floorPaise ?? item.pricePaise;
          expect(floor).toBeGreaterThanOrEqual(Math.max(item.costPaise ?? 0, MIN_PRICE_PAISE));
          expect(floor).toBeLessThanOrEqual(Math.min(item.pricePaise, MAX_PRICE_PAISE));
        }
      }),
      { seed: 8, numRuns: 500 },
    );
  });
});

describe('a workbook', () => {
  async function withSheetXml(edit) {
    const parts = unzipSync(await writeExcelFile(TABLE).toBuffer());
    const path = 'xl/worksheets/sheet1.xml';
    return zipSync({ ...parts, [path]: strToU8(edit(strFromU8(parts[path]))) });
  }

  it('is read from the sheet that lists products, with its row numbers', async () => {
    const sheets = [
      { sheet: 'About', data: [['Our shop']] },
      { sheet: 'Stock', data: [['Prices'], [null], ...TABLE] },
    ];
    const catalog = await readBytes(await writeExcelFile(sheets).toBuffer());
    expect(brief(catalog)).toEqual(EXPECTED);
    expect(catalog.items.map(({ line }) => line)).toEqual([4, 5]);
  });

  it('needs no guess about its numbers and dates', async () => {
    const day = { value: new Date('2027-02-01T00:00:00Z'), type: Date, format: 'dd/mm/yyyy' };
    const data = [
      ['title', 'price', 'sale price', 'sale ends'],
      ['Mug', 212.075, 200, day],
    ];
    expect((await readBytes(await writeExcelFile(data).toBuffer())).items).toMatchObject([
      { regularPricePaise: 21208, sale: { endsAt: '2027-02-01T18:29:59.999Z' } },
    ]);
  });

  it('never takes a formula’s error for unlimited stock', async () => {
    const bytes = await withSheetXml((xml) =>
      xml.replace(/<c r="E2".*?<\/c>/, '<c r="E2" t="e"><v>#REF!</v></c>'),
    );
    expect((await readBytes(bytes)).skipped[0].reason).toContain('stock "#REF!"');
  });

  it('is refused when two sheets list products', async () => {
    const bytes = await writeExcelFile(['Old', 'New'].map((sheet) => ({ sheet, data: TABLE }))).toBuffer();
    await expect(readBytes(bytes)).rejects.toThrow('sheets "Old" and "New"');
  });

  it('is refused when a stray cell makes it vast', async () => {
    const stray = '<row r="1000000"><c r="XFD1000000"><v>1</v></c></row></sheetData>';
    const bytes = await withSheetXml((xml) => xml.replace('</sheetData>', stray));
    await expect(readBytes(bytes)).rejects.toThrow('20 million cells');
  });

  it('is refused by its declared size, before it is unpacked', async () => {
    const bytes = Buffer.from(zipSync({ 'sheet.xml': strToU8('<a/>') }, { level: 0 }));
    const unpackedSizeAt = bytes.indexOf('PK\x01\x02') + 24;
    bytes.writeUInt32LE(2 ** 30, unpackedSizeAt);
    await expect(readBytes(bytes)).rejects.toThrow('unpacks to over 200 MB');
  });
});

it.each([
  ['is empty', '', 'the file is empty'],
  ['has only a header', 'title,price', 'line 1: the header has no products'],
  ['has no price in rupees', 'Prices\ntitle,price ($)\nMug,9', 'line 2: the header has no price column'],
  ['is another kind of file', '{"a": 1}', 'no header'],
  ['repeats a column', 'title,price,Price\nMug,9,8', 'line 1: two columns are named "price"'],
  ['splits a price at its comma', 'title,price,stock\nMug,1,299,', 'line 2: 4 cells under a header of 3'],
  ['leaves a quote open', 'title,price\nA,9\n\n"Mug,9\nB,9', 'line 4: a double quote'],
  ['has a point that could mark thousands', 'title,price\nMug,₹1.299', 'line 2: the point in "₹1.299"'],
  ['is not UTF-8', Buffer.from('title,price\nCafé,9', 'latin1'), 'save it as "CSV UTF-8"'],
  ['is a zip but no workbook', zipSync({ 'a.csv': strToU8('title,price') }), 'zip archive'],
  ['is too large', new Uint8Array(MAX_CATALOG_BYTES + 1), 'over 50 MB'],
])('refuses a file that %s, naming the cause', async (_, content, cause) => {
  const error = await readBytes(Buffer.from(content)).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UserError);
  expect(error.message).toContain(cause);
});
