import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readCatalog } from '../../catalog/read-catalog.ts';
import { writeCatalog } from '../../catalog/write-catalog.ts';
import { toExported } from '../item.ts';
import { itemsToWrite, planImport } from './plan.ts';
import { previewOf } from './preview.ts';

let ids = 0;

async function merge(items, lines, isRecount = false) {
  const file = await readCatalog(Buffer.from(lines.join('\n')), 0);
  const how = { readAt: new Date(0), isRecount, newId: () => `id-${++ids}` };
  const plan = await planImport(file, items, how, async () => {});
  return {
    ...previewOf(file, plan, [], 0),
    after: plan.steps.map(({ after }) => after),
    written: itemsToWrite(plan),
  };
}

const shopOf = async (...lines) => (await merge([], lines)).after;
const byHand = ([entry], edit, onHand = entry.onHand) => [{ item: { ...entry.item, ...edit }, onHand }];

it('clears what a blank cell clears, and shows it', async () => {
  const head = 'title,price,floor,cost,stock,description';
  const { items } = await merge(await shopOf(head, 'Mug,100,90,80,3,Blue'), [head, 'Mug,100,,,,']);
  expect(items[0].changes).toEqual([
    { field: 'description', from: 'Blue', to: null },
    { field: 'floor', from: '90.00', to: null },
    { field: 'cost', from: '80.00', to: null },
    { field: 'on_hand', from: 3, to: null },
  ]);
});

it.for([
  ['floor', 'minimum of ₹90'],
  ['cost', 'cost of ₹90'],
])('holds back a price or a sale that is under a kept %s', async ([limit, words]) => {
  const shop = await shopOf(`title,price,${limit}`, 'Mug,100,90');
  for (const file of [
    ['title,price', 'Mug,80'],
    ['title,price,sale price', 'Mug,120,80'],
  ]) {
    expect((await merge(shop, file)).outcomes.kept.items).toMatchObject([
      { price: '100.00', notes: [expect.stringContaining(words)] },
    ]);
  }
});

it('keeps a sale that the file has no column for, while it fits the new figures', async () => {
  const shop = await shopOf('title,price,sale price', 'Mug,100,80');
  const priceAfter = async (...file) => (await merge(shop, file)).items[0].price;
  expect(await priceAfter('title,price', 'Mug,120')).toBe('80.00');
  expect(await priceAfter('title,price', 'Mug,70')).toBe('70.00');
  expect(await priceAfter('title,price,floor', 'Mug,100,90')).toBe('100.00');
  expect(await priceAfter('title,price,cost', 'Mug,100,90')).toBe('100.00');
});

const linesOf = (shop) =>
  shop.map(({ item, onHand }) => `${item.title} ${item.regularPricePaise / 100} ${onHand}`).toSorted();

it('keeps each size its own item through files that have only some of the sizes', async () => {
  const [head, small, medium] = ['title,size,price,stock', 'Kurta,S,500,1', 'Kurta,M,600,2'];
  let shop = await shopOf(head, small, medium);
  for (const rows of [[medium], [small], [small, medium]]) {
    shop = (await merge(shop, [head, ...rows])).after;
    expect(linesOf(shop)).toEqual(['Kurta - M 600 2', 'Kurta - S 500 1']);
  }
});

it('keeps the sizes in titles when a file has no size column', async () => {
  const shop = await shopOf('title,sku,size,price', 'Kurta,KS,S,500', 'Kurta,KM,M,600');
  const { after } = await merge(shop, ['title,sku,price', 'Kurta,KS,550', 'Kurta,KM,650']);
  expect(linesOf(after)).toEqual(['Kurta - M 650 null', 'Kurta - S 550 null']);
});

it("follows a seller's SKU when another item takes over its title", async () => {
  const head = 'title,seller sku,price';
  let shop = await shopOf(head, 'Soap,S1,40');
  const { id } = shop[0].item;
  for (const _twice of [1, 2]) {
    shop = (await merge(shop, [head, 'Soap,S2,50', 'Soap old,S1,40'])).after;
    expect(shop.map(({ item }) => [item.sku, item.id === id])).toEqual([
      ['S2', false],
      ['S1', true],
    ]);
  }
});

it('puts no sold unit back, whether from an old export or from the usual file after an export', async () => {
  const usual = ['title,price,stock', 'Mug,100,5'];
  const exported = writeCatalog(byHand(await shopOf(...usual), {}, 3).map((entry) => toExported(entry, 0)));
  for (const left of [3, 1]) {
    const { after } = await merge(byHand(await shopOf(...usual), {}, left), [exported]);
    expect([after[0].onHand, (await merge(after, usual)).after[0].onHand]).toEqual([left, left]);
  }
  const recounted = await merge(byHand(await shopOf(...usual), {}, 1), [exported.replace(',3,', ',9,')]);
  expect(recounted.after[0].onHand).toBe(9);
});

it('keeps a floor and a hiding made by hand, and says so', async () => {
  const shop = byHand(await shopOf('title,price', 'Mug,100'), { handFloorPaise: 9500, isHiddenByHand: true });
  expect((await merge(shop, ['title,price,floor,status', 'Mug,100,60,active'])).items).toMatchObject([
    {
      floor: '95.00',
      changes: [],
      notes: [expect.stringContaining('outranks'), expect.stringContaining('you hid it')],
    },
  ]);
});

it('puts a draft back on sale only when the file has a status', async () => {
  const { after } = await merge(await shopOf('title,price', 'Mug,100'), [
    'title,price,status',
    'Mug,100,draft',
  ]);
  expect((await merge(after, ['title,price', 'Mug,100'])).outcomes.kept.count).toBe(1);
  expect((await merge(after, ['title,price,status', 'Mug,100,active'])).changed_fields).toEqual({
    is_listed: 1,
  });
});

it('lets "in stock" undo a file\'s "out of stock", but neither a count nor a sale', async () => {
  const said = ['title,price,availability', 'Mug,100,in stock'];
  const counted = await shopOf('title,price,stock', 'Mug,100,3');
  const onHandAfter = async (shop) => (await merge(shop, said)).items[0].on_hand;
  expect(await onHandAfter(await shopOf(said[0], 'Mug,100,out of stock'))).toBeNull();
  expect(await onHandAfter(counted)).toBe(3);
  expect(await onHandAfter(byHand(counted, {}, 0))).toBe(0);
});

it('knows an item again when it gains a SKU or a second variant', async () => {
  const shop = await shopOf('title,price,size', 'Kurta,100,S');
  expect((await merge(shop, ['title,sku,price', 'Kurta,K,100'])).outcomes.new.count).toBe(0);
  expect((await merge(shop, ['title,price,size', 'Kurta,100,S', 'Kurta,100,M'])).outcomes).toMatchObject({
    changed: { items: [{ item_id: shop[0].item.id, title: 'Kurta - S' }] },
    new: { items: [{ title: 'Kurta - M' }] },
  });
});

it('takes a draft off sale by its SKU, and keeps two SKUs of one title apart', async () => {
  const shop = await shopOf('title,sku,price', 'Mug,A,100');
  expect(
    (await merge(shop, ['Handle,Title,SKU,Price,Status', 'mug,Cup,A,100,draft'])).outcomes.off_sale.count,
  ).toBe(1);
  expect((await merge(shop, ['title,sku,price', 'Mug,B,100'])).outcomes.new.count).toBe(1);
});

it('skips a row that could be either of two items', async () => {
  const shop = await shopOf('title,sku,price,size', 'Kurta,K,100,S', 'Kurta,K,100,M');
  expect(await merge(shop, ['title,sku,price', 'Kurta,K,90'])).toMatchObject({
    skipped: [{ line: 2, reason: '"Kurta" could be any of your items with that SKU' }],
    written: [],
  });
});

it('lists the items with notes first, so that a long list hides none of them', async () => {
  const rows = Array.from({ length: 300 }, (_, row) => `Mug ${row},100`);
  const shop = await shopOf('title,price', ...rows);
  shop[299].item.isPriceByHand = true;
  const { changed } = (await merge(shop, ['title,price', ...rows.map((row) => `${row}0`)])).outcomes;
  expect([changed.count, changed.items.length, changed.items[0].title]).toEqual([300, 200, 'Mug 299']);
});

it('after any files, keeps keys apart and shared counts equal, and its export changes nothing', async () => {
  const oneOf = (...values) => fc.constantFrom(...values);
  const row = fc.record({
    title: oneOf('Mug', 'Cup', 'Jar'),
    price: oneOf(100, 200, 300, 'n/a'),
    sku: oneOf('', 'A', 'B', 'C'),
    handle: oneOf('mug', 'cup', 'jar'),
    size: oneOf('', 'S', 'M'),
    floor: oneOf('', 90, 190),
    cost: oneOf('', 50, 150),
    'sale price': oneOf('', 95, 195),
    stock: oneOf('', 0, 1, 2),
    status: oneOf('active', 'active', 'draft'),
    'underbid key': oneOf('', 'sku:a', 'title:mug'),
    'underbid stock key': oneOf('', 'sku:a', 'sku:b', 'pile'),
  });
  const optional = [
    'sku',
    'handle',
    'size',
    'floor',
    'cost',
    'sale price',
    'stock',
    'status',
    'underbid key',
    'underbid stock key',
  ];
  const file = fc
    .tuple(fc.subarray(optional), fc.array(row, { minLength: 1, maxLength: 4 }))
    .map(([some, rows]) => {
      const headings = ['title', 'price', ...some];
      return [headings, ...rows.map((cells) => headings.map((heading) => cells[heading]))].map((line) =>
        line.join(),
      );
    });
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(file, fc.option(oneOf(8000, 25000))), { maxLength: 5 }),
      async (files) => {
        let shop = await shopOf('title,price', 'Mug,100');
        for (const [lines, handFloorPaise] of files) {
          shop[0].item.handFloorPaise = handFloorPaise;
          const { after } = await merge(shop, lines);
          expect(after.map(({ item }) => item.id)).toEqual(
            expect.arrayContaining(shop.map(({ item }) => item.id)),
          );
          shop = after;
        }
        const distinct = (nameOf) => new Set(shop.map(nameOf)).size;
        expect(distinct(({ item }) => item.key)).toBe(shop.length);
        expect(distinct(({ item, onHand }) => `${item.stockKey} ${onHand}`)).toBe(
          distinct(({ item }) => item.stockKey),
        );
        const again = await merge(shop, [writeCatalog(shop.map((entry) => toExported(entry, 0)))]);
        expect(again.unchanged_count).toBe(shop.length);
        expect(new Set(again.after.map(({ item }) => item.id + item.stockKey))).toEqual(
          new Set(shop.map(({ item }) => item.id + item.stockKey)),
        );
      },
    ),
    { seed: 13, numRuns: 300 },
  );
});
