import { strToU8, zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { readCatalog } from './read-catalog.ts';

const OFFICE = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const relations = (list) =>
  `<Relationships>${list.map(([id, type, target]) => `<Relationship Id="${id}" Type="${OFFICE}/${type}" Target="${target}"/>`).join('')}</Relationships>`;

/** A cell is text, a number, `{ value, format }` or `{ xml }`. Written by hand, since libraries write only sound files. */
function workbook(sheets, settings = '') {
  const formats = [];
  const cell = (content, ref) => {
    if (content === null) return '';
    if (typeof content === 'string') return `<c r="${ref}" t="inlineStr"><is><t>${content}</t></is></c>`;
    if (content.xml) return `<c r="${ref}" ${content.xml}`;
    return `<c r="${ref}" s="${formats.push(content.format ?? 'General')}"><v>${content.value ?? content}</v></c>`;
  };
  const rowXml = (row, y) =>
    `<row r="${y + 1}">${row.map((content, x) => cell(content, `${'ABCDEFG'[x]}${y + 1}`)).join('')}</row>`;
  const mergeXml = (ref) => `<mergeCell ref="${ref}"/>`;
  const sheetXml = ({ rows, merges = [] }) =>
    `<worksheet><sheetData>${rows.map(rowXml).join('')}</sheetData><mergeCells>${merges.map(mergeXml).join('')}</mergeCells></worksheet>`;
  const parts = {
    ...Object.fromEntries(sheets.map((sheet, at) => [`xl/s${at}.xml`, sheetXml(sheet)])),
    '[Content_Types].xml': '<Types/>',
    '_rels/.rels': relations([['w', 'officeDocument', 'xl/workbook.xml']]),
    'xl/_rels/workbook.xml.rels': relations([
      ['y', 'styles', 'styles.xml'],
      ...sheets.map((_, at) => [`s${at}`, 'worksheet', `s${at}.xml`]),
    ]),
    'xl/workbook.xml': `<workbook xmlns:r="${OFFICE}"><sheets>${sheets.map(({ state = 'visible' }, at) => `<sheet name="S${at}" sheetId="${at + 1}" state="${state}" r:id="s${at}"/>`).join('')}</sheets>${settings}</workbook>`,
    'xl/styles.xml': `<styleSheet><numFmts>${formats.map((code, at) => `<numFmt numFmtId="${164 + at}" formatCode="${code.replaceAll('"', '&quot;').replaceAll('>', '&gt;')}"/>`).join('')}</numFmts><cellXfs><xf numFmtId="0"/>${formats.map((_, at) => `<xf numFmtId="${164 + at}"/>`).join('')}</cellXfs></styleSheet>`,
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])));
}

const read = (rows, merges, settings) => readCatalog(workbook([{ rows, merges }], settings), 0);
const HEADER = ['title', 'price', 'floor', 'stock'];

it.each([
  '0',
  '0.00E+00',
  '@',
  ';;;',
  '"₹"#,##0',
  '[$₹-4009] #,##0.00;[Red]-#,##0.00',
  '[$Rs.-4009] #,##0',
  '[$INR] 0',
  'Rs. #,##0',
  'Rs#,##0',
  '\\R\\s\\.\\ 0',
  '"MRP "0',
  '0"/-"',
  '_ "₹" * #,##0.00_ ;_ "₹" * \\-#,##0.00_ ;_ "₹" * "-"??_ ;_ @_ ',
  '[>=10000000]##\\,##\\,##\\,##0;[>=100000]##\\,##\\,##0;##,##0',
])('reads the exact rupees under the format %s', async (format) => {
  const { items } = await read([HEADER, ['Fan', { value: 2400.25, format }]]);
  expect(items).toMatchObject([{ pricePaise: 240025 }]);
});

it.each([
  ['"$"#,##0.00', '$45.00'],
  ['[$€-407] 0', '€ 45'],
  ['0 [$AED]', '45 AED'],
  ['0" USD"', '45 USD'],
  ['0"k$"', '45k$'],
  ['0%', '4500%'],
])('never takes a price under the format %s for rupees', async (format, shown) => {
  const { items, skipped } = await read([HEADER, ['Fan', { value: 45, format }]]);
  expect(items).toEqual([]);
  expect(skipped[0].reason).toContain(`price "${shown}"`);
});

it.each([0.9, 1])('never takes a floor of %d shown as a percentage for rupees', async (value) => {
  const { items, skipped } = await read([HEADER, ['Fan', 2400, { value, format: '0%' }]]);
  expect(items).toEqual([]);
  expect(skipped[0].reason).toContain(`floor "${value * 100}%"`);
});

it.each([
  [{ value: 42, format: '00000' }, '00042'],
  [{ value: 42, format: '"K-"000' }, 'K-042'],
  [{ value: 1234, format: '#,##0.00' }, '1234'],
  [{ value: 8901234567891, format: '0.00E+00' }, '8901234567891'],
  [8901234567891230, null],
])('reads the SKU %j as %j', async (sku, expected) => {
  expect(
    (
      await read([
        ['title', 'sku', 'price'],
        ['Fan', sku, 99],
      ])
    ).items[0].sku,
  ).toBe(expected);
});

it('gives a merged floor to each of its rows, and has them share a merged count', async () => {
  const { items } = await read([HEADER, ['S', 1000, 950, 2], ['M', 1000], ['L', 1000]], ['C2:C3', 'D2:D3']);
  expect(items.map(({ floorPaise, stock, stockKey }) => [floorPaise, stock, stockKey])).toEqual([
    [95000, 2, 'shared:title:s'],
    [95000, 2, 'shared:title:s'],
    [null, null, 'title:l'],
  ]);
});

it('keeps a merged count for the rows that are not sold out', async () => {
  const { items } = await read(
    [
      ['title', 'price', 'stock', 'status'],
      ['S', 99, 2, 'sold out'],
      ['M', 99],
    ],
    ['C2:C3'],
  );
  expect(items.map(({ stock }) => stock)).toEqual([0, 2]);
});

it('reads variants under a merged title', async () => {
  const { items } = await read(
    [
      ['title', 'size', 'price'],
      ['Kurta', 'S', 800],
      [null, 'M', 850],
    ],
    ['A2:A3'],
  );
  expect(items.map(({ title }) => title)).toEqual(['Kurta - S', 'Kurta - M']);
});

it('never takes stock that another column covers for unlimited', async () => {
  const { items, skipped } = await read([HEADER, ['Fan', 1000, 950]], ['C2:D2']);
  expect(items).toEqual([]);
  expect(skipped[0].reason).toContain('stock merged into another column');
});

it('joins a merged heading to the headings under it', async () => {
  const { items, skipped } = await read(
    [
      ['Item', 'Price', null, 'Stock', null],
      [null, 'Purchase', 'Selling', 'Minimum', 'Current'],
      ['Fan', 1600, 2400, 2, 4],
    ],
    ['A1:A2', 'B1:C1', 'D1:E1'],
  );
  expect(items).toMatchObject([{ pricePaise: 240000, costPaise: 160000, floorPaise: null, stock: 4 }]);
  expect(skipped).toEqual([]);
});

it('refuses merged cells that overlap', async () => {
  await expect(read([HEADER, ['Fan', 99]], ['A1:XFD1048576', 'A1:B2'])).rejects.toThrow('damaged workbook');
});

it.each([
  ['><f>B2*0.9</f><v/></c>', ''],
  ['><f>B2*0.9</f></c>', ''],
  ['t="str"><f>B2*0.9</f></c>', '<calcPr fullCalcOnLoad="1"/>'],
  ['><f t="shared" si="0"/></c>', ''],
  ['><f>B2*0.9</f><v>0</v></c>', '<calcPr fullCalcOnLoad="1"/>'],
])('skips a row whose floor is the unsaved formula %s', async (xml, settings) => {
  const { items, skipped } = await read([HEADER, ['Fan', 2400, { xml }]], [], settings);
  expect(items).toEqual([]);
  expect(skipped[0].reason).toContain('formula with no saved value as its floor');
});

it('reads a formula’s saved value, and ignores an unsaved one in a column that is not read', async () => {
  const { items } = await read([
    [...HEADER, 'margin'],
    [
      'Fan',
      2400,
      { xml: '><f>B2*0.9</f><v>2160</v></c>' },
      { xml: 't="str"><f>""</f><v></v></c>' },
      { xml: '><f>B2-C2</f></c>' },
    ],
  ]);
  expect(items).toMatchObject([{ floorPaise: 216000, stock: null }]);
});

it.each(['hidden', 'veryHidden'])('does not read a sheet that is %s', async (state) => {
  const sheets = [{ state, rows: [HEADER, ['Fan', 1900]] }, { rows: [HEADER, ['Fan', 2400]] }];
  expect((await readCatalog(workbook(sheets), 0)).items).toMatchObject([{ pricePaise: 240000 }]);
});
