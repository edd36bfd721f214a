import { describe, expect, it } from 'vitest';
import { readCatalog } from '../read-catalog.ts';

const read = (...lines) => readCatalog(Buffer.from(lines.join('\n')), 0);

const OLDER =
  'Handle,Title,Body (HTML),Published,Status,Gift Card,Option1 Value,Option2 Value,Variant SKU,Variant Inventory Tracker,Variant Inventory Qty,Variant Price,Variant Compare At Price,Cost per item';
const CURRENT =
  'URL handle,Title,Description,Published on online store,Status,Gift card,Option1 value,Option2 value,SKU,Inventory tracker,Inventory quantity,Price,Compare-at price,Cost per item';

describe.each([
  ['older', OLDER],
  ['current', CURRENT],
])('a Shopify export with the %s headings', (_, header) => {
  it('gives variants their product’s title and description, and passes over image rows', async () => {
    const catalog = await read(
      header,
      `kurta,Kurta,"<p>Hand &amp; loom</p>\n<p>Cotton</p>",TRUE,Active,FALSE,Blue,S,'007,shopify,4,1299.50,1999,800`,
      'kurta,,,,,,Blue,M,,shopify,-2,1399,,',
      'kurta,,,,,,,,,,,,,',
      'mug,Mug,,true,active,false,Default Title,,,,3,249,,',
    );
    const description = 'Hand & loom\nCotton';
    expect(catalog).toMatchObject({
      format: 'shopify',
      skipped: [],
      items: [
        {
          line: 2,
          title: 'Kurta - Blue / S',
          description,
          sku: '007',
          pricePaise: 129950,
          costPaise: 80000,
          stock: 4,
        },
        {
          line: 4,
          title: 'Kurta - Blue / M',
          description,
          sku: null,
          pricePaise: 139900,
          costPaise: null,
          stock: 0,
        },
        { line: 6, title: 'Mug', pricePaise: 24900, stock: null },
      ],
    });
  });

  it('skips every variant of a product that is not for sale, wherever the product’s row stands', async () => {
    const { items, skipped } = await read(
      header,
      'a,,,,,,M,,,,,100,,',
      'a,Shawl,,false,active,,S,,,,,100,,',
      'b,Stole,,true,draft,,,,,,,100,,',
      'c,Voucher,,true,active,true,,,,,,100,,',
      'd,Sample,,true,active,,,,,,,0.00,,',
    );
    expect(items).toEqual([]);
    expect(skipped.map(({ line, reason }) => `${line} ${reason}`)).toEqual([
      '2 "Shawl - M" is unpublished',
      '3 "Shawl - S" is unpublished',
      '4 "Stole" is unpublished (status "draft")',
      '5 "Voucher" is a gift card',
      '6 "Sample" has a price of zero',
    ]);
  });

  it('keeps a variant’s key when its title, SKU, price or status changes', async () => {
    const before = await read(header, 'a,Shawl,,true,,,S,,X,,,100,,', 'a,,,,,,M,,X,,,100,,');
    const after = await read(header, 'a,Wrap,,false,,,S,,Y,,,200,,', 'a,,,,,,M,,,,,200,,');
    expect(new Set(before.items.map(({ key }) => key)).size).toBe(2);
    expect(after.skipped.map(({ key }) => key)).toEqual(before.items.map(({ key }) => key));
  });
});

it('says so when Shopify tracks stock but exports no quantity', async () => {
  const { items, notes } = await read(
    'Handle,Title,Variant Inventory Tracker,Variant Price',
    'a,Mug,shopify,99',
  );
  expect(items[0].stock).toBeNull();
  expect(notes.join()).toContain('several locations');
});
