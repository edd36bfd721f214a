import { expect, it } from 'vitest';
import { readCatalog } from './read-catalog.ts';

const read = (text) => readCatalog(Buffer.from(text), 0);

it.each([
  ['HSN,Tax Rate', '8414,GST@18%', '8414', 18],
  ['HSN/SAC,GST %', '8414 51 10,18%', '84145110', 18],
  ['HSN Code,GST Tax Rate(%)', '902,0.05', '0902', 5],
  ['hsn no.,IGST', '8414.0,18.00', '8414', 18],
  ['HS Code,Tax Code', '8414.51,GST_5', '841451', 5],
  ['HSN,GST', '0713,Exempted', '0713', 0],
  ['CGST %,SGST %', '2.5,2.5', null, 5],
  ['HSN,GST', ',', null, null],
])('reads %s from %s', async (headings, cells, hsn, gstRatePercent) => {
  const { items, notes } = await read(`Item,Price,Stock,${headings}\nFan,2400,3,${cells}`);
  expect(items).toMatchObject([{ hsn, gstRatePercent }]);
  expect(notes.join()).not.toMatch(/HSN|rates/);
});

it.each(['17%', '-18', '0.18%', '366.10', 'yes'])(
  'sells an item whose rate is %s, and says that it is unread',
  async (rate) => {
    const { items, notes } = await read(`Item,Price,Stock,GST\nFan,2400,3,${rate}`);
    expect(items).toMatchObject([{ gstRatePercent: null }]);
    expect(notes).toEqual([expect.stringContaining('GST rates that are not a rate')]);
  },
);

it("gives a variant its product's code and rate", async () => {
  const shopify = await read(
    'Handle,Title,Option1 Value,Variant Price,HSN,GST\nk,Kurta,S,900,6211,5\nk,,M,900,,',
  );
  const woo = await read(
    'ID,Type,Name,Parent,Regular price,HSN,Tax class\n1,variable,Kurta,,,6211,gst-5\n2,variation,Kurta S,id:1,900,,parent',
  );
  expect([...shopify.items, ...woo.items]).toMatchObject(Array(3).fill({ hsn: '6211', gstRatePercent: 5 }));
});
