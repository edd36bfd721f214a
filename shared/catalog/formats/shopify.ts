import type { Header, Row } from '../table.ts';
import { quote, toDescription } from '../text.ts';
import { readSku, readStock, requirePublished, saysYes, Skip, word } from '../values.ts';
import {
  COST_HEADINGS,
  FLOOR_HEADINGS,
  keyBySkuOrTitle,
  oncePerRow,
  type Candidate,
  type Format,
} from './format.ts';

/** What Shopify calls the one variant of a product that has no options. */
const NO_OPTION = 'default title';

function isImageOnly(row: Row): boolean {
  return !row.text('title') && !row.text('price') && !row.text('sku') && row.options().length === 0;
}

function requireForSale(product: Row): void {
  const status = word(product, 'status');
  if (status !== '' && status !== 'active') throw new Skip(`is unpublished (status ${quote(status)})`);
  requirePublished(product);
  if (saysYes(product, 'giftCard')) throw new Skip('is a gift card');
}

function variantStock(row: Row, header: Header, notes: Set<string>): number | null {
  if (!header.has('stockTracker')) return readStock(row);
  // The export carries a quantity even for a variant that the shop does not track.
  if (row.text('stockTracker') === '') return null;
  if (header.has('stock')) return row.text('stock') === '' ? 0 : readStock(row);
  notes.add('Shopify leaves quantities out for a store with several locations: add "Inventory quantity".');
  return null;
}

function candidates(rows: Row[], header: Header, notes: Set<string>): Candidate[] {
  // One row of a product carries its title and the rest of what its variants share. Sorting may move it.
  const products = new Map(
    rows
      .filter((row) => row.text('title') !== '')
      .map((row) => [word(row, 'handle'), row] as const)
      .reverse(),
  );
  const describe = oncePerRow((product) => toDescription(String(product.cell('description'))));

  return rows
    .filter((row) => !isImageOnly(row))
    .map((row) => {
      const handle = word(row, 'handle');
      const product = (handle === '' ? undefined : products.get(handle)) ?? row;
      const name = product.text('title');
      const options = row.options().filter((option) => option.toLowerCase() !== NO_OPTION);
      const variant = options.join(' / ');
      const title = name === '' || variant === '' || variant === name ? name : `${name} - ${variant}`;
      return {
        row,
        title,
        key:
          handle === ''
            ? keyBySkuOrTitle(readSku(row), title)
            : `shopify:${JSON.stringify([handle, ...options]).toLowerCase()}`,
        read: () => {
          requireForSale(product);
          return { description: describe(product), stock: variantStock(row, header, notes) };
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
    floor: FLOOR_HEADINGS,
    cost: [...COST_HEADINGS, 'variant cost'],
    stockTracker: ['variant inventory tracker', 'inventory tracker'],
    stock: ['variant inventory qty', 'inventory quantity', 'stock'],
  },
};
