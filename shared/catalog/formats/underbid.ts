import { readOptions } from '../../shop/looks.ts';
import type { Field } from '../columns.ts';
import type { Row } from '../row.ts';
import { readStock } from '../stock.ts';
import { MAX_DESCRIPTION_LENGTH, shorten, withoutControls } from '../text.ts';
import { keyBySkuOrTitle, type Candidate, type Format } from './format.ts';

export const EXPORT_HEADINGS = {
  title: 'Title',
  sku: 'SKU',
  price: 'Price',
  floor: 'Floor',
  cost: 'Cost',
  stock: 'Stock',
  status: 'Status',
  salePrice: 'Sale price',
  saleStarts: 'Sale starts',
  saleEnds: 'Sale ends',
  description: 'Description',
  brand: 'Brand',
  category: 'Category',
  barcode: 'Barcode',
  image: 'Image URL',
  product: 'Variant of',
  options: 'Options',
  hsn: 'HSN',
  gstRate: 'GST rate',
  key: 'Underbid key',
  stockKey: 'Underbid stock key',
  exportedStock: 'Underbid count',
} satisfies Partial<Record<Field, string>>;

/** A blank is a row that the seller added. */
export const UNCOUNTED = 'uncounted';

/** The text is already as the shop wants it, so nothing is tidied or taken for HTML. */
function exactly(row: Row, field: Field): string {
  return withoutControls(String(row.cell(field)).replace(/^'/, ''));
}

function candidates(rows: Row[]): Candidate[] {
  return rows.map((row) => {
    const title = exactly(row, 'title');
    const sku = exactly(row, 'sku') || null;
    const line = (field: Field): string => exactly(row, field).replaceAll('\n', ' ');
    return {
      row,
      title,
      sku,
      variant: { productTitle: line('product'), options: readOptions(exactly(row, 'options')) },
      exact: line,
      key: exactly(row, 'key') || keyBySkuOrTitle(sku, title),
      read: () => ({
        description: shorten(exactly(row, 'description'), MAX_DESCRIPTION_LENGTH),
        stock: readStock(row),
        stockKey: exactly(row, 'stockKey') || null,
        isCountOurs: (row.text('stock') || UNCOUNTED) === row.text('exportedStock'),
      }),
    };
  });
}

/** Our own export: a plain sheet that names each item's key, whichever format the item first came in. */
export const underbid: Format = {
  name: 'plain',
  marks: ['key'],
  candidates,
  headings: Object.fromEntries(Object.entries(EXPORT_HEADINGS).map(([field, heading]) => [field, [heading]])),
};
