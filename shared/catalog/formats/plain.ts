import { groupBy } from '../../shop/import/group.ts';
import type { Row } from '../row.ts';
import { Skip } from '../skip.ts';
import { readSku } from '../sku.ts';
import { readStock, requirePublished, saysNoneLeft } from '../stock.ts';
import { toDescription } from '../html.ts';
import { keyBySkuOrTitle, type Candidate, type Format } from './format.ts';
import {
  COST_HEADINGS,
  CURRENCY_HEADINGS,
  FLOOR_HEADINGS,
  LOOK_HEADINGS,
  list,
  STOCK_HEADINGS,
  TAX_HEADINGS,
} from './headings.ts';

const TOTAL = /^(grand |sub ?-?)?totals?:?$/;

/** Whether the rows of one name differ in their marks. */
function findVaried(rows: [name: string | null, mark: string][]): Set<string | null> {
  const marks = new Map(rows);
  return new Set(rows.filter(([name, mark]) => marks.get(name) !== mark).map(([name]) => name));
}

/** A feed's variants share a group id. Their product's name is the words that all of their titles have. */
function nameProducts(rows: Row[]): Map<string, string> {
  const groups = [...groupBy(rows, (row) => row.text('product') || null)].filter(
    ([, { length }]) => length > 1,
  );
  return new Map(
    groups.map(([id, variants]) => {
      const [first = [], ...others] = variants.map((row) => row.text('title').split(/,? /));
      const shared = others.reduce((words, other) => words.filter((word) => other.includes(word)), first);
      return [id, shared.join(' ').replace(/^[-–|/ ]+|[-–|/( ]+$/g, '')];
    }),
  );
}

function candidates(rows: Row[]): Candidate[] {
  const named = rows.map((row) => {
    const title = row.text('title');
    const ownSku = readSku(row);
    const sku = ownSku ?? readSku(row, 'code');
    const options = row.options().join(' / ');
    const variant = (options || (ownSku === null ? (sku ?? readSku(row, 'id') ?? '') : '')).toLowerCase();
    return { row, title, sku, options, variant, key: keyBySkuOrTitle(ownSku, title) };
  });
  // Options join a title, or a key, only where rows would otherwise share it.
  const sharedTitles = findVaried(named.map(({ title, options }) => [title.toLowerCase(), options]));
  const sharedKeys = findVaried(named.map(({ key, variant }) => [key, variant]));
  const products = nameProducts(rows);
  const keysByLine = new Map<number, string | null>();

  return named.map(({ row, title, sku, options, variant, key: bareKey }) => {
    const variantKey = bareKey !== null && variant !== '' ? `${bareKey} - ${variant}` : undefined;
    const [key, otherKey] =
      variantKey && sharedKeys.has(bareKey) ? [variantKey, bareKey ?? undefined] : [bareKey, variantKey];
    keysByLine.set(row.line, key);
    return {
      row,
      sku,
      key,
      otherKey,
      variant: {
        productTitle:
          products.get(row.text('product')) || (sharedTitles.has(title.toLowerCase()) ? title : null),
        options: row.namedOptions(),
      },
      title: title && options && sharedTitles.has(title.toLowerCase()) ? `${title} - ${options}` : title,
      read: () => {
        if (sku === null && TOTAL.test(row.word('title'))) throw new Skip('is a row of totals');
        requirePublished(row);
        // A count merged over several rows is one count.
        const firstKey = keysByLine.get(row.merge('stock')?.line ?? 0);
        return {
          description: toDescription(String(row.cell('description'))),
          stock: readStock(row),
          stockKey: firstKey && !saysNoneLeft(row) ? `shared:${firstKey}` : null,
        };
      },
    };
  });
}

const SALE_PRICE_HEADINGS = list('sale price, offer price, discounted price, special price');

export const plain: Format = {
  name: 'plain',
  marks: [],
  takesEitherPrice: true,
  candidates,
  headings: {
    title: list(`title, product title, product name, item name, name, product, item, item title, name of item,
      stock item, particulars, description of goods, item description`),
    description: list('description, product description, item description, sales description'),
    sku: list('sku, sku code, item code, product code'),
    code: list(`seller sku, seller sku id, item sku, product sku, sku id, article number, article no, part number,
      part no, barcode, ean, upc, gtin, isbn`),
    id: list('id, product id, item id'),
    option:
      list(`size, colour, color, size name, colour name, color name, variant, variant name, variation, shade,
      flavour, flavor, pack size, weight, capacity, material, pattern`),
    published: list('published, active, is active, enabled, visible, for sale'),
    status: list('status, item status, product status, listing status'),
    price: [
      ...list(`selling price, price, regular price, unit price, rate, sales price, sell price, selling rate,
        sale rate, sales rate, our price, your price, your selling price, standard price, item price, product price,
        price per unit, retail price, list price, mrp, default mrp, maximum retail price`),
      ...SALE_PRICE_HEADINGS,
    ],
    salePrice: SALE_PRICE_HEADINGS,
    saleStarts:
      list(`sale starts, date sale price starts, sale start, sale start date, sale from, sale from date,
      offer starts, offer start date, special price from date`),
    saleEnds:
      list(`sale ends, date sale price ends, sale end, sale end date, sale until, sale till, offer ends,
      offer end date, offer valid till, special price to date`),
    saleDates: list('sale price effective date, sale dates, sale period'),
    currency: CURRENCY_HEADINGS,
    floor: FLOOR_HEADINGS,
    cost: COST_HEADINGS,
    ...TAX_HEADINGS,
    ...LOOK_HEADINGS,
    categories: ['categories'],
    product: list('item group id, parent sku'),
    stock: [...STOCK_HEADINGS, 'in stock', 'opening stock quantity', 'opening stock', 'opening qty'],
    availability: list('in stock, stock status, availability, available, is in stock, inventory status'),
  },
};
