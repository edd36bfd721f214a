import { expect, test } from 'vitest';
import { looksOf } from '../shop/looks.ts';
import { readCatalog } from './read-catalog.ts';
import { writeCatalog } from './write-catalog.ts';

const read = (...lines) => readCatalog(Buffer.from(lines.join('\n')), 0);
const looksIn = async (...lines) => (await read(...lines)).items.map(looksOf);

const SHOPIFY = [
  'Handle,Title,Vendor,Type,Option1 Name,Option1 Value,Variant Price,Variant Barcode,Image Src,Variant Image',
  "tee,Tee,Taana,Shirts,Colour,Red,500,'0123456789012,https://a.example/1.jpg,",
  'tee,,,,,Blue,500,,https://a.example/2.jpg,https://a.example/blue.jpg',
  'tee,,,,,Green,500,8.90123E+12,https://a.example/3.jpg,',
  'mug,Mug,,,Title,Default Title,200,,,',
];

test('a Shopify variant has its product’s brand, category and first picture, unless it has a picture of its own', async () => {
  const tee = {
    brand: 'Taana',
    category: 'Shirts',
    product_title: 'Tee',
    image_url: 'https://a.example/1.jpg',
  };
  expect(await looksIn(...SHOPIFY)).toMatchObject([
    { ...tee, barcode: '0123456789012', options: [{ name: 'Colour', value: 'Red' }] },
    { ...tee, image_url: 'https://a.example/blue.jpg', options: [{ name: 'Colour', value: 'Blue' }] },
    { ...tee, barcode: null },
    looksOf({}),
  ]);
});

test('a WooCommerce variation has the first of its parent’s categories and pictures', async () => {
  expect(
    await looksIn(
      'ID,Type,Name,Regular price,Parent,Categories,Brands,Images,"GTIN, UPC, EAN, or ISBN",Attribute 1 name,Attribute 1 value(s)',
      '1,variable,Pan,,,"Home > Pots\\, Pans &amp; Lids, Sale",Angan,"https://a.example/w_1,h_2.jpg, https://a.example/2.jpg",,Size,"S, L"',
      '2,variation,Pan - S,900,id:1,,,,8901234567890,Size,S',
    ),
  ).toEqual([
    {
      brand: 'Angan',
      category: 'Pots, Pans & Lids',
      barcode: '8901234567890',
      image_url: 'https://a.example/w_1,h_2.jpg',
      product_title: 'Pan',
      options: [{ name: 'Size', value: 'S' }],
    },
  ]);
});

test('a feed’s group is one product, and a barcode that stands in for the SKU is still the barcode', async () => {
  const { items } = await read(
    'id,item_group_id,title,size,gtin,google_product_category,price',
    '1,K,Cotton kurta - S,S,8901234567890,2271,799 INR',
    '2,K,Cotton kurta - M,M,0000000000000,Apparel > Kurtas,799 INR',
  );
  expect(items[0].sku).toBe('8901234567890');
  expect(items.map(looksOf)).toMatchObject([
    { product_title: 'Cotton kurta', barcode: '8901234567890', category: null },
    { product_title: 'Cotton kurta', barcode: null, category: 'Kurtas' },
  ]);
});

test('a picture that is no web address, or a second category column, costs no item', async () => {
  const pictures = ['javascript:alert(1)', 'file:///etc/passwd', 'C:\\mug.jpg', '//a.example/1.jpg'];
  const { items, notes } = await read(
    'title,price,image,category,category',
    ...pictures.map((each, at) => `Mug ${at},99,${each},Cups,Tea`),
  );
  expect(items.map(looksOf)).toEqual(pictures.map(() => ({ ...looksOf({}), category: 'Cups' })));
  expect(notes).toContain('Pictures that are not web addresses are left out.');
});

test('our export carries them all to another shop', async () => {
  const { items } = await read(...SHOPIFY);
  expect(await looksIn(writeCatalog(items.map((item) => ({ ...item, isListed: true }))))).toEqual(
    items.map(looksOf),
  );
});
