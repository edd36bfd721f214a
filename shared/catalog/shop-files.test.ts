import { describe, expect, it } from 'vitest';
import { readCatalog } from './read-catalog.ts';

const NOW_MS = Date.parse('2027-02-15T12:00:00+05:30');
const read = (...lines) => readCatalog(Buffer.from(lines.join('\n')), NOW_MS);
const pluck = async (field, ...lines) => (await read(...lines)).items.map((item) => item[field]);

describe('stock and status words', () => {
  it.each([
    'Out-of-stock',
    'out_of_stock',
    'OOS',
    'Sold',
    'N',
    'Not available',
    'preorder',
    'https://schema.org/OutOfStock',
  ])('take %s for none, whatever the count', async (word) => {
    expect(await pluck('stock', 'title,price,qty,availability', `A,99,5,${word}`, `B,99,,${word}`)).toEqual([
      0, 0,
    ]);
  });

  it.each(['stock', 'availability', 'status', 'published'])(
    'never sell on an unknown word under %s',
    async (heading) => {
      const { items, skipped } = await read(
        `title,price,${heading}`,
        'A,99,khatam',
        'B,99,low stock',
        'C,99,-',
      );
      expect(items).toEqual([]);
      expect(skipped.map(({ isWithdrawn }) => isWithdrawn)).toEqual([false, false, false]);
    },
  );

  it('take a number under availability for a count', async () => {
    expect(await pluck('stock', 'title,price,availability', 'A,99,1', 'B,99,3 left')).toEqual([1, 3]);
  });

  it.each([
    ['title,sku,price,status', 'A,a1,99,Draft', 'sku:a1'],
    ['title,price,active', 'A,,no', 'title:a'],
    ['Handle,Title,Variant Price,Status', 'a,A,99,draft', 'shopify:["a"]'],
    ['ID,Name,Regular price,Published', '1,A,99,-1', 'woocommerce:1'],
  ])('let a file of drafts under %s name what to take off sale', async (header, row, key) => {
    expect(await read(header, row)).toMatchObject({ items: [], skipped: [{ key, isWithdrawn: true }] });
  });
});

describe('other programs’ files', () => {
  it.each([
    [
      'Item name*,Default Mrp,Sale price,Purchase price,Minimum stock quantity,Current stock quantity',
      'Fan,2400,2000,1600,9,4',
    ],
    [
      'Item Name,MRP,Sales Rate,Purchase Rate,Opening Stock,Stock On Hand',
      'Fan,2400,INR 2000.00,INR 1600.00,9,4',
    ],
    ['Particulars,Rate (incl. GST),Cost,Closing Qty', 'Fan,2000.00,1600.00,4.000 Nos'],
    [
      'title,price,cost_of_goods_sold,availability,quantity_to_sell_on_facebook',
      'Fan,2000.00 INR,1600.00 INR,in stock,4',
    ],
    ['Name,Regular price,Type,Cost,Closing stock', 'Fan,2000,Electricals,1600,4'],
    ['Item,Price,,Stock\n,Purchase,Selling,', 'Fan,1600,2000,4'],
    ['Item name,MRP,Sale price,Cost,Stock', 'Fan,0,2000,1600,4'],
    ['Item name,MRP,Sale price,Cost,Stock', 'Fan,2000,0,1600,4'],
  ])('are read under %s', async (header, row) => {
    expect(await read(header, row)).toMatchObject({
      format: 'plain',
      items: [{ title: 'Fan', pricePaise: 200000, costPaise: 160000, floorPaise: null, stock: 4 }],
      skipped: [],
    });
  });

  it.each([
    ['2027-02-01T00:00+05:30/2027-02-20T23:59+05:30', 8000],
    ['2027-01-01T00:00-0800/2027-01-20T23:59-0800', 10000],
    ['2027-03-01 / 2027-03-05', 10000],
    ['01/02/2027 to 20/02/2027', 8000],
    ['2027-01-01', undefined],
  ])('price a sale dated %s at %s paise', async (dates, paise) => {
    const [price] = await pluck(
      'pricePaise',
      'title,price,sale_price,sale_price_effective_date',
      `A,100,80,${dates}`,
    );
    expect(price).toBe(paise);
  });

  it('sell only what a currency column says is in rupees', async () => {
    expect(await pluck('title', 'title,price,currency', 'A,45,USD', 'B,99,INR', 'C,99,')).toEqual(['B', 'C']);
  });

  it('never take what is left of a percentage for a floor', async () => {
    expect((await read('title,price,floor', 'Fan,2400,0.9')).skipped[0].reason).toContain(
      'share of the price',
    );
  });
});

describe('keys', () => {
  it('tell variants apart by their options, in whatever order the rows and columns come', async () => {
    const { items } = await read('title,size,colour,price', 'Kurta,S,Red,799', 'Kurta,M,Red,849');
    expect(items).toMatchObject([
      { title: 'Kurta - Red / S', key: 'title:kurta - red / s', otherKey: 'title:kurta' },
      { title: 'Kurta - Red / M', key: 'title:kurta - red / m', otherKey: undefined },
    ]);
    expect(await pluck('key', 'colour,size,title,price', 'Red,M,Kurta,849', 'Red,S,Kurta,799')).toEqual(
      items.map(({ key }) => key).reverse(),
    );
  });

  it('let a file with one variant find it', async () => {
    expect(await pluck('otherKey', 'title,size,price', 'Kurta,M,849')).toEqual(['title:kurta - m']);
  });

  it('tell apart variants of one SKU, and namesakes with their own ids', async () => {
    expect(await pluck('key', 'title,sku,size,price', 'Tee,T,S,99', 'Tee,T,M,99')).toEqual([
      'sku:t - s',
      'sku:t - m',
    ]);
    expect(await pluck('key', 'id,title,price', '1,Mug,99', '2,Mug,89')).toEqual([
      'title:mug - 1',
      'title:mug - 2',
    ]);
  });

  it('stay the SKU or the title wherever that is enough', async () => {
    expect(await pluck('key', 'id,item-name,seller-sku,size,price', '1,Jug,A-2,L,99')).toEqual(['title:jug']);
    expect(await pluck('key', 'title,sku,size,price', 'Tee,T1,S,99', 'Tee,T2,M,99')).toEqual([
      'sku:t1',
      'sku:t2',
    ]);
  });

  it.each(['8.90123E+12', '"8,90123E+12"', '8901230000000'])(
    'are never the rounded barcode %s',
    async (code) => {
      const { items, notes } = await read(
        'title,sku,price',
        `Tea,${code},240`,
        `Coffee,${code},380`,
        'Salt,12E34,20',
      );
      expect(items.map(({ key }) => key)).toEqual(['title:tea', 'title:coffee', 'sku:12e34']);
      expect(items[0].lacks).toContain('sku');
      expect(notes.join()).toContain('rounded');
    },
  );
});

describe('a second table', () => {
  it('is read by its own header', async () => {
    const { items } = await read(
      'title,price',
      'Fan,2400',
      '',
      'Spares',
      'Qty,Item,Floor,Rate',
      '40,Blade,200,250',
    );
    expect(items).toMatchObject([
      { pricePaise: 240000, lacks: expect.arrayContaining(['floor', 'stock']) },
      { title: 'Blade', pricePaise: 25000, floorPaise: 20000, stock: 40 },
    ]);
  });

  it.each(['Item,Qty,Amount', 'Part,Qty,Amount'])(
    'is never priced by the first when its header is %s',
    async (header) => {
      const { items, columns } = await read('title,price,stock', 'Fan,2400,3', header, 'Blade,40,250');
      expect(items.map(({ title }) => title)).toEqual(['Fan']);
      expect(columns.at(-1)).toMatchObject({ heading: 'Amount', looksLike: 'price' });
    },
  );

  it('is not started by a row of words', async () => {
    expect(await pluck('title', 'title,price,stock', 'Fan,In stock,Available', 'Mug,99,1')).toEqual(['Mug']);
  });
});

describe('one row settles another’s', () => {
  const sales = (...ends) => [
    'title,price,sale price,sale ends',
    ...ends.map((end, at) => `P${at},100,80,${end}`),
  ];

  it('order of day and month', async () => {
    expect(await pluck('pricePaise', ...sales('04/02/2027', '25/03/2027'))).toEqual([10000, 8000]);
    expect(await pluck('pricePaise', ...sales('04/02/2027', '03/25/2027'))).toEqual([8000, 8000]);
    await expect(read(...sales('04/02/2027', '25/03/2027', '03/25/2027'))).rejects.toThrow(
      'line 2: the date',
    );
  });

  it('point', async () => {
    expect(await pluck('pricePaise', 'title;price', 'A;1.299', 'B;249,50')).toEqual([129900, 24950]);
    expect(await pluck('pricePaise', 'title,price', 'A,150.000', 'B,2400.000')).toEqual([15000, 240000]);
    await expect(read('title,price', 'A,1.299', 'B,249.50')).rejects.toThrow('line 2: the point');
    await expect(read('title,price,qty', 'A,99,4.000')).rejects.toThrow('line 2: the point');
  });
});

describe('text', () => {
  it.each(['\t', ','])('keeps a bare inch mark between %j', async (separator) => {
    const lines = ['title|price', 'Tawa 12" wide|649', 'Pan 9"|499', '"Jug ""XL"""|99'];
    expect(await pluck('title', ...lines.map((line) => line.replace('|', separator)))).toEqual([
      'Tawa 12" wide',
      'Pan 9"',
      'Jug "XL"',
    ]);
  });

  it('is refused when an open quote would swallow a row', async () => {
    await expect(read('title\tprice', '"Best tawa\t649', 'Pan 9"\t499')).rejects.toThrow(
      'line 2: a double quote',
    );
  });

  it.each(['\t', ','])('is read from UTF-16 with its byte order mark and %j', async (separator) => {
    const titles = ['सूती कुर्ता', 'ઉત્તમ ઢોકળા', 'ਉਠ ਚਾਹ', 'തേങ്ങ ഉപ്പ്', 'आम “बड़ा” ठेठ', 'ਗੁਰਮੁਖੀ ਬ', 'पढ़ाई ब'];
    const text = ['title|price', ...titles.map((title) => `${title}|₹799`)]
      .join('\r\n')
      .replaceAll('|', separator);
    const { items } = await readCatalog(Buffer.from(`\uFEFF${text}`, 'utf16le'), 0);
    expect(items.map(({ line, title, pricePaise }) => [line, title, pricePaise])).toEqual(
      titles.map((title, at) => [at + 2, title.normalize(), 79900]),
    );
  });
});
