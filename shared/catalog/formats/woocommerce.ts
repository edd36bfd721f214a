import type { Header } from '../header.ts';
import { oncePer } from '../../once.ts';
import type { Row } from '../row.ts';
import { Skip, Withdrawn } from '../skip.ts';
import { readSku } from '../sku.ts';
import { readStock, requirePublished, saysNoneLeft, type Stock } from '../stock.ts';
import { decodeEntities, toDescription } from '../html.ts';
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

const KINDS = /^(simple|variable|variation|grouped|external)$|subscription/;

/** The Type column also lists "downloadable" and "virtual", which any kind of product can be. */
function kindOf(row: Row): string {
  const kinds = row.word('type').split(/ ?, ?/);
  const kind = kinds.find((name) => !['', 'downloadable', 'virtual'].includes(name));
  return kind ?? (row.text('parent') === '' ? 'simple' : 'variation');
}

/** Some tools save the id 12 as 12.0, which must still match the 12 of an earlier import. */
function idOf(row: Row): string {
  return row.text('id').replace(/\.0+$/, '');
}

/** A variation names its parent as "id:12" or by SKU, and may come before it. */
function findParents(rows: Row[]): Map<Row, Row> {
  const products = new Map<string, Row>();
  for (const row of rows.filter((product) => kindOf(product) !== 'variation')) {
    const sku = readSku(row);
    if (idOf(row) !== '') products.set(`id:${idOf(row)}`, row);
    if (sku !== null) products.set(sku.toLowerCase(), row);
  }
  const parents = new Map<Row, Row>();
  for (const row of rows.filter((variation) => kindOf(variation) === 'variation')) {
    const reference = row.word('parent');
    const parent = products.get(reference) ?? products.get(`id:${reference}`);
    if (parent) parents.set(row, parent);
  }
  return parents;
}

/** A variation's own name leaves its attributes out when it has three or more. */
function titleOf(row: Row, parent: Row | undefined): string {
  const options = row.options().join(', ').replaceAll('\\,', ',');
  const product = parent?.text('title') ?? '';
  return decodeEntities(product && options ? `${product} - ${options}` : row.text('title') || product);
}

function variantOf(row: Row, parent: Row): Candidate['variant'] {
  const options = row
    .namedOptions(parent)
    .map(({ name, value }) => ({ name, value: decodeEntities(value.replaceAll('\\,', ',')) }));
  return { productTitle: decodeEntities(parent.text('title')), options };
}

function requireForSale(row: Row, parent: Row | undefined): void {
  requirePublished(row);
  if (parent) requirePublished(parent);
  const kind = kindOf(row);
  if (kind === 'simple' || (kind === 'variation' && parent)) return;
  if (kind === 'variation') {
    throw new Skip(`is a variation whose parent ${quote(row.text('parent'))} is not in the file`);
  }
  if (kind === 'variable') throw new Skip('is a variable product with no variations in the file');
  if (kind === 'external') throw new Withdrawn('is an external product, sold on another site');
  if (kind === 'grouped') throw new Withdrawn('is a grouped product, whose members are sold on their own');
  throw new Skip(`is of type ${quote(kind)}; only simple products and variations are sold`);
}

function keyOf(row: Row, title: string): string | null {
  return idOf(row) === '' ? keyBySkuOrTitle(readSku(row), title) : `woocommerce:${idOf(row)}`;
}

/** Variations with no count of their own draw on their product's. */
function stockOf(row: Row, parent: Row | undefined): { stock: Stock; stockKey?: string | null } {
  const counted = parent && ['', 'parent'].includes(row.word('stock')) ? parent : row;
  const stock = readStock(row, { counted, oneMeansYes: true });
  if (counted === row || saysNoneLeft(row)) return { stock };
  return { stock, stockKey: keyOf(counted, counted.text('title')) };
}

/** A shop's own sheet may have a Type column too, of menswear and toys. */
function disowns({ header, rows }: { header: Header; rows: Row[] }): boolean {
  if (header.has('parent') || (header.has('id') && header.has('published'))) return false;
  const typed = rows.filter((row) => row.text('type') !== '');
  return typed.length > 0 && !typed.some((row) => KINDS.test(kindOf(row)));
}

function candidates(rows: Row[]): Candidate[] {
  const parents = findParents(rows);
  const soldAsVariations = new Set(parents.values());
  // The export writes a line break as \n, and a typed \n as \\n.
  const describe = oncePer((row: Row) =>
    toDescription(
      String(row.cell('description') || row.cell('summary'))
        .replace(/^'(?=[=+\-@])/, '')
        .replace(/\\\\n|\\n/g, (escape) => (escape === '\\n' ? '\n' : '\\n')),
    ),
  );

  return rows
    .filter((row) => !(soldAsVariations.has(row) && kindOf(row) === 'variable'))
    .map((row) => {
      const parent = parents.get(row);
      const title = titleOf(row, parent);
      return {
        row,
        parent,
        title,
        sku: readSku(row),
        variant: parent && variantOf(row, parent),
        key: keyOf(row, title),
        read: () => {
          requireForSale(row, parent);
          return {
            description: describe(row) || describe(parent ?? row),
            ...stockOf(row, parent),
          };
        },
      };
    });
}

export const woocommerce: Format = {
  name: 'woocommerce',
  marks: ['id', 'type', 'parent'],
  disowns,
  candidates,
  headings: {
    id: ['id'],
    type: ['type'],
    parent: ['parent'],
    title: ['name'],
    summary: ['short description'],
    description: ['description'],
    published: ['published'],
    sku: ['sku'],
    price: ['regular price'],
    salePrice: ['sale price'],
    saleStarts: ['date sale price starts'],
    saleEnds: ['date sale price ends'],
    currency: CURRENCY_HEADINGS,
    floor: FLOOR_HEADINGS,
    cost: [...COST_HEADINGS, 'meta: _wc_cog_cost', 'meta: _alg_wc_cog_cost'],
    ...TAX_HEADINGS,
    ...LOOK_HEADINGS,
    brands: ['brands'],
    categories: ['categories'],
    availability: ['in stock?'],
    stock: STOCK_HEADINGS,
  },
};
