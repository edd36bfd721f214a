import { expect, it } from 'vitest';
import { readCatalog } from '../read-catalog.ts';
import { priceAt } from '../sale.ts';

const NOW_MS = Date.parse('2027-02-15T12:00:00+05:30');
const read = (...lines) => readCatalog(Buffer.from(lines.join('\n')), NOW_MS);

const HEADER =
  'ID,Type,SKU,Name,Published,In stock?,Stock,Regular price,Parent,Attribute 1 value(s),Attribute 2 value(s),Description,Cost of goods';

const onSale = (starts, ends, price = 80) =>
  read(
    'ID,Name,Regular price,Sale price,Date sale price starts,Date sale price ends',
    `1,Lamp,100,${price},"${starts}","${ends}"`,
  );

it('finds a variation’s parent by id or SKU, above or below it, and inherits from it', async () => {
  const catalog = await read(
    HEADER,
    '11,variation,,Tee,1,1,parent,500,id:10,Red,"S\\, slim",,',
    '12,variation,T-B,Tee,1,1,2,550,TEE,Blue,,Dyed by hand,320',
    '10.0,variable,TEE,Tee &amp; cap,1,1,7,,,"Red, Blue",,Soft\\nLight,300',
  );
  expect(catalog).toMatchObject({
    format: 'woocommerce',
    skipped: [],
    notes: [],
    items: [
      {
        key: 'woocommerce:11',
        title: 'Tee & cap - Red, S, slim',
        stock: 7,
        stockKey: 'woocommerce:10',
        costPaise: 30000,
        description: 'Soft\nLight',
      },
      {
        key: 'woocommerce:12',
        title: 'Tee & cap - Blue',
        stock: 2,
        costPaise: 32000,
        description: 'Dyed by hand',
      },
    ],
  });
});

it.each([
  ['1', '', null],
  ['1', '5', 5],
  ['0', '', 0],
  ['0', '5', 0],
  ['backorder', '', 0],
  ['1', "'-3", 0],
])('reads In stock? %j with Stock %j as %j', async (inStock, stock, expected) => {
  const { items } = await read(HEADER, `1,simple,,Lamp,1,${inStock},${stock},100`);
  expect(items[0].stock).toBe(expected);
});

it('skips what the shop does not itself sell, each with its reason', async () => {
  const { items, skipped } = await read(
    HEADER,
    "1,simple,,Draft,'-1,1,,100",
    '2,simple,,Pending,2,1,,100',
    '3,variable,,Private,0,1,,',
    '4,variation,,Private - S,1,1,,100,id:3',
    '5,external,,Elsewhere,1,1,,100',
    '6,grouped,,Set,1,1,,',
    '7,variation,,Orphan,1,1,,100,id:99',
    '8,variable,,Childless,1,1,,',
    '9,subscription,,Monthly,1,1,,100',
    `10,"simple, downloadable, virtual",,'+Album,1,1,,100`,
  );
  expect(items.map(({ title }) => title)).toEqual(['+Album']);
  expect(skipped.map(({ line, reason }) => `${line} ${reason}`)).toEqual([
    '2 "Draft" is unpublished',
    '3 "Pending" is unpublished',
    '5 "Private - S" is unpublished',
    '6 "Elsewhere" is an external product, sold on another site',
    '7 "Set" is a grouped product, whose members are sold on their own',
    '8 "Orphan" is a variation whose parent "id:99" is not in the file',
    '9 "Childless" is a variable product with no variations in the file',
    '10 "Monthly" is of type "subscription"; only simple products and variations are sold',
  ]);
});

it.each([
  ['', '', 8000],
  ['2027-02-15', '2027-02-15', 8000],
  ['2027-02-15 12:00:01', '', 10000],
  ['', '2027-02-15 11:59:59', 10000],
  ['2027-02-01 0:00:00', '2027-02-28 23:59:59', 8000],
  ['15/02/2027 11:00 AM', '2/15/2027 1:00 PM', 8000],
  ['05-Feb-27', 'February 15, 2027', 8000],
  ['2027-02-15T07:00:00Z', '', 10000],
])(
  'prices a sale from %j to %j at %i paise at noon on 15 February in India',
  async (starts, ends, expected) => {
    expect((await onSale(starts, ends)).items[0]).toMatchObject({
      pricePaise: expected,
      regularPricePaise: 10000,
    });
  },
);

it('keeps a coming sale, so that it starts and ends by itself', async () => {
  const [item] = (await onSale('2027-03-01', '2027-03-02')).items;
  const instants = ['02-28T18:29:59', '02-28T18:30:00', '03-02T18:29:59', '03-02T18:30:00'];
  expect(instants.map((at) => priceAt(item, Date.parse(`2027-${at}Z`)))).toEqual([10000, 8000, 8000, 10000]);
});

it('ignores a sale that has ended or does not lower the price', async () => {
  expect((await onSale('', '2027-01-31')).items[0].sale).toBeNull();
  expect((await onSale('', '', 120)).items[0]).toMatchObject({ sale: null, pricePaise: 10000 });
});

it('never guesses at a date', async () => {
  await expect(onSale('01/02/2027', '')).rejects.toThrow(/^line 2: the date "01\/02\/2027"/);
  expect((await onSale('2027-02-31', '')).skipped[0].reason).toContain('not a date');
});
