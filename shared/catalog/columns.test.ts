import { expect, it } from 'vitest';
import { ColumnsUnclear } from './columns.ts';
import { readCatalog } from './read-catalog.ts';

const read = (text, mapping) => readCatalog(Buffer.from(text), 0, mapping);
const SHEET =
  'Item,Rate,Dealer price,Last price,Godown qty,Cess rate,Minimum stock,Shelf\nFan,2400,2200,2000,4,18,2,7';

it('says what each column was read as, and which unread ones to ask about', async () => {
  const { columns } = await read(SHEET);
  expect(columns[1]).toEqual({
    heading: 'Rate',
    field: 'price',
    isChosen: false,
    looksLike: null,
    samples: ['2400'],
  });
  expect(columns.map(({ field }) => field)).toEqual(['title', 'price', ...Array(6).fill(null)]);
  expect(columns.map(({ looksLike }) => looksLike)).toEqual([
    null,
    null,
    'price',
    'floor',
    'stock',
    null,
    null,
    null,
  ]);
});

it('follows the seller’s choices however a heading is cased, and asks no more', async () => {
  const mapping = {
    'DEALER PRICE': 'price',
    Rate: null,
    'Last price': 'floor',
    'Godown qty': 'stock',
    Absent: 'price',
  };
  const { items, columns } = await read(SHEET, mapping);
  expect(items).toMatchObject([{ pricePaise: 220000, floorPaise: 200000, stock: 4 }]);
  expect(columns.filter(({ looksLike }) => looksLike)).toEqual([]);
  expect(columns.filter(({ isChosen }) => isChosen)).toHaveLength(4);
});

it('offers the columns of a file whose headings are unknown, and reads it once they are chosen', async () => {
  const text = 'मेरी दुकान\nनाम;दाम;दम\nपंखा;2400;4';
  const error = await read(text).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(ColumnsUnclear);
  expect(error.columns.map(({ heading, samples }) => [heading, ...samples])).toEqual([
    ['नाम', 'पंखा'],
    ['दाम', '2400'],
    ['दम', '4'],
  ]);
  const { items } = await read(text, { नाम: 'title', दाम: 'price', दम: 'stock' });
  expect(items).toMatchObject([{ title: 'पंखा', pricePaise: 240000, stock: 4 }]);
});

it.each([
  [
    SHEET,
    { Rate: 'price', 'Dealer price': 'price' },
    '"Rate" and "Dealer price" are both chosen as the price',
  ],
  [SHEET, { Rate: null }, 'no price column'],
  ['Item,Price,\n,Dealer,Walk-in\nFan,2200,2400', {}, 'no price column'],
])('asks rather than guess at the price of %j under %j', async (text, mapping, cause) => {
  await expect(read(text, mapping)).rejects.toMatchObject({
    message: expect.stringContaining(cause),
    columns: expect.any(Array),
  });
});

it('tells a column that the file lacks from a blank cell', async () => {
  const bare = await read('title,price\nFan,99');
  expect(bare.items[0].lacks).toEqual(['description', 'sku', 'sale', 'floor', 'cost', 'status', 'stock']);
  const blank = await read('title,price,description,sku,sale price,floor,cost,status,stock\nFan,99,,,,,,,');
  expect(blank.items).toEqual([{ ...bare.items[0], lacks: [] }]);
});

it.each([
  ['title,price,availability\nA,99,out of stock', 0, false, undefined],
  ['title,price,availability\nA,99,in stock', null, true, true],
  ['ID,Name,Regular price,In stock?\n1,A,99,1', null, true, true],
  ['Handle,Title,Price,Inventory tracker\na,A,99,shopify', null, true, undefined],
  ['Handle,Title,Price,Inventory tracker\na,A,99,', null, false, undefined],
])('knows what %j says of stock without a count', async (text, stock, isLacking, isSaidInStock) => {
  const [item] = (await read(text)).items;
  expect([item.stock, item.lacks.includes('stock'), item.isSaidInStock]).toEqual([
    stock,
    isLacking,
    isSaidInStock,
  ]);
});

it.for([
  ['Title,Price,Floor\nFan,2400,90', {}, 'share of the price'],
  ['Title,Price,Minimum\nCooler,8000,5', {}, 'or a count'],
  ['Title,Price,Floor (%)\nPen,100,90', { 'Floor (%)': 'floor' }, 'not in rupees'],
  ['Title,Price (USD)\nFan,80', { 'Price (USD)': 'price' }, 'not in rupees'],
])('never takes a share, a count or dollars for rupees: %j', async ([text, mapping, reason]) => {
  expect(await read(text, mapping)).toMatchObject({
    items: [],
    skipped: [{ reason: expect.stringContaining(reason) }],
  });
});

it('reads no floor from a Minimum that stands beside a Maximum', async () => {
  const { items } = await read('Item,Price,Stock,Minimum,Maximum\nPen,40,12,5,20');
  expect(items).toMatchObject([{ pricePaise: 40_00, floorPaise: null }]);
});
