import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readCatalog } from './read-catalog.ts';
import { writeCatalog } from './write-catalog.ts';

const readBack = (items) => readCatalog(Buffer.from(writeCatalog(items)), 0);

const KURTA = {
  key: 'shopify:["kurta","s"]',
  stockKey: 'woocommerce:10',
  title: 'Kurta - S',
  description: 'Fits <b> to &amp;\n\n  Wash cold',
  sku: '007',
  regularPricePaise: 129950,
  sale: { pricePaise: 119900, startsAt: null, endsAt: '2027-02-01T18:29:59.999Z' },
  floorPaise: 110000,
  costPaise: 90000,
  hsn: '0902',
  gstRatePercent: 0.25,
  stock: 4,
};

it('imports back with its keys, sale and shared stock, and a hidden item stays off sale', async () => {
  const { items, skipped, notes } = await readBack([
    { ...KURTA, isListed: true },
    { ...KURTA, key: 'title:mug', isListed: false },
  ]);
  expect(items).toMatchObject([{ ...KURTA, lacks: [] }]);
  expect(skipped).toMatchObject([{ key: 'title:mug', isWithdrawn: true }]);
  expect(notes).toEqual([]);
});

it('skips a row whose shared count was edited apart from the others', async () => {
  const rows = [KURTA, { ...KURTA, key: 'sku:m', stock: 9 }].map((item) => ({ ...item, isListed: true }));
  expect((await readBack(rows)).skipped[0].reason).toContain('shares its stock with line 2');
});

it('keeps any text as it is, and lets none become a formula', async () => {
  const pieces = [
    '=',
    '+',
    '-',
    '@',
    '＝',
    "'",
    '"',
    ',',
    ';',
    '\t',
    '\n',
    ' ',
    '\uFFFD',
    '<p>',
    '&lt;',
    'Total',
    '007',
    '8.9E+12',
    'क',
  ];
  const text = fc
    .string({ unit: fc.constantFrom(...pieces), maxLength: 6 })
    .map((value) => value.trim())
    .filter(Boolean);
  await fc.assert(
    fc.asyncProperty(text, text, text, fc.option(fc.nat(5000)), async (title, sku, description, stock) => {
      const key = `sku:${sku}`;
      const item = { ...KURTA, key, stockKey: key, title, sku, description, stock };
      const rows = [{ ...item, isListed: true }];
      expect((await readBack(rows)).items).toMatchObject([item]);
      for (const cell of parse(writeCatalog(rows), { bom: true }).flat())
        expect(cell).not.toMatch(/^\s*[=+\-@＝]/);
    }),
    { seed: 13, numRuns: 500 },
  );
});
