import { oncePer } from '../../once.ts';
import type { Row } from '../row.ts';
import { unreadable, Withdrawn } from '../skip.ts';
import { readSku } from '../sku.ts';
import { meaningOf, readStock, requirePublished, type Stock } from '../stock.ts';
import { toDescription } from '../html.ts';
import { quote } from '../text.ts';
import { keyBySkuOrTitle, type Candidate, type Format } from './format.ts';
import {
  COST_HEADINGS,
  CURRENCY_HEADINGS,
  FLOOR_HEADINGS,
  LOOK_HEADINGS,
  STOCK_HEADINGS,
  TAX_HEADINGS,
} from './headings.ts';

/** What Shopify calls the one variant of a product that has no options. */
const NO_OPTION = 'default title';

function isImageOnly(row: Row): boolean {
  return !row.text('title') && !row.text('price') && !row.text('sku') && row.options().length === 0;
}

function requireForSale(product: Row): void {
  const status = product.word('status');
  if (meaningOf(status) === 'withdrawn') throw new Withdrawn(`is unpublished (status ${quote(status)})`);
  if (status !== '' && status !== 'active') throw unreadable(product, 'status', 'active, draft or archived');
  requirePublished(product);
  if (meaningOf(product.text('giftCard')) === 'yes') throw new Withdrawn('is a gift card');
}

function variantStock(row: Row, notes: Set<string>): Stock {
  const { header } = row;
  if (!header.has('stockTracker')) return readStock(row);
  // The export carries a quantity even for a variant that the shop does not track.
  if (row.text('stockTracker') === '') return null;
  if (header.has('stock')) return row.text('stock') === '' ? 0 : readStock(row);
  notes.add('Shopify leaves quantities out for a store with several locations: add "Inventory quantity".');
  return 'unsaid';
}

function candidates(rows: Row[], notes: Set<string>): Candidate[] {
  // One row of a product carries its title and the rest of what its variants share. Sorting may move it.
  const products = new Map(
    rows
      .filter((row) => row.text('title') !== '')
      .map((row) => [row.word('handle'), row] as const)
      .reverse(),
  );
  const describe = oncePer((product: Row) => toDescription(String(product.cell('description'))));

  return rows
    .filter((row) => !isImageOnly(row))
    .map((row) => {
      const handle = row.word('handle');
      const product = (handle === '' ? undefined : products.get(handle)) ?? row;
      const name = product.text('title');
      const named = row.namedOptions(product).filter(({ value }) => value.toLowerCase() !== NO_OPTION);
      const options = named.map(({ value }) => value);
      const variant = options.join(' / ');
      const title = name === '' || variant === '' || variant === name ? name : `${name} - ${variant}`;
      return {
        row,
        product,
        title,
        sku: readSku(row),
        variant: title === name ? undefined : { productTitle: name, options: named },
        key:
          handle === ''
            ? keyBySkuOrTitle(readSku(row), title)
            : `shopify:${JSON.stringify([handle, ...options]).toLowerCase()}`,
        read: () => {
          requireForSale(product);
          return { description: describe(product), stock: variantStock(row, notes) };
        },
      };
    });
}

export const shopify: Format = {
  name: 'shopify',
  marks: ['handle'],
  candidates,
  headings: {
    handle: ['handle', 'url handle'],
    title: ['title'],
    description: ['body (html)', 'description'],
    published: ['published', 'published on online store'],
    status: ['status'],
    giftCard: ['gift card'],
    sku: ['variant sku', 'sku'],
    price: ['variant price', 'price'],
    currency: CURRENCY_HEADINGS,
    floor: FLOOR_HEADINGS,
    cost: [...COST_HEADINGS, 'variant cost'],
    ...TAX_HEADINGS,
    ...LOOK_HEADINGS,
    brand: [...LOOK_HEADINGS.brand, 'vendor'],
    category: ['type', ...LOOK_HEADINGS.category],
    variantImage: ['variant image', 'variant image url'],
    stockTracker: ['variant inventory tracker', 'inventory tracker'],
    stock: ['variant inventory qty', 'inventory quantity', ...STOCK_HEADINGS],
  },
};
