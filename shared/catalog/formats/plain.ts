import type { Header, Row } from '../table.ts';
import { quote, toDescription } from '../text.ts';
import { readSku, readStock, requirePublished, saysNoneLeft, Skip, word } from '../values.ts';
import { COST_HEADINGS, FLOOR_HEADINGS, keyBySkuOrTitle, type Candidate, type Format } from './format.ts';

const TOTAL = /^(grand |sub ?-?)?totals?:?$/;
const WITHDRAWN = /^(draft|archived|inactive|unpublished|discontinued)$/;

function candidates(rows: Row[], header: Header, notes: Set<string>): Candidate[] {
  const unread = header.unreadHeadings();
  if (unread.length > 0) notes.add(`Columns that are not read: ${unread.map(quote).join(', ')}.`);

  return rows.map((row) => ({
    row,
    title: row.text('title'),
    key: keyBySkuOrTitle(readSku(row), row.text('title')),
    read: () => {
      if (readSku(row) === null && TOTAL.test(word(row, 'title'))) throw new Skip('is a row of totals');
      requirePublished(row);
      if (WITHDRAWN.test(word(row, 'status'))) throw new Skip('is unpublished');
      return {
        description: toDescription(String(row.cell('description'))),
        stock: saysNoneLeft(row, 'inStock') || saysNoneLeft(row, 'status') ? 0 : readStock(row),
      };
    },
  }));
}

export const plain: Format = {
  name: 'plain',
  marks: [],
  candidates,
  headings: {
    title: ['title', 'product title', 'product name', 'item name', 'name', 'product', 'item'],
    description: ['description'],
    sku: ['sku', 'sku code', 'item code', 'product code'],
    published: ['published'],
    status: ['status'],
    price: ['selling price', 'price', 'regular price', 'unit price', 'rate', 'mrp', 'sale price'],
    salePrice: ['sale price'],
    saleStarts: ['sale starts', 'date sale price starts'],
    saleEnds: ['sale ends', 'date sale price ends'],
    floor: FLOOR_HEADINGS,
    cost: COST_HEADINGS,
    inStock: ['in stock', 'stock status', 'availability'],
    stock: [
      'stock',
      'stock quantity',
      'stock qty',
      'quantity',
      'qty',
      'inventory',
      'inventory quantity',
      'in stock',
    ],
  },
};
