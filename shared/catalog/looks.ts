import {
  MAX_LABEL_LENGTH,
  MAX_OPTIONS,
  toBarcode,
  toPictureAddress,
  withLooks,
  type Looks,
  type Option,
} from '../shop/looks.ts';
import type { Field } from './columns.ts';
import type { Candidate } from './formats/format.ts';
import { BARCODE_HEADINGS } from './formats/headings.ts';
import { simplify } from './header.ts';
import type { Row } from './row.ts';
import { readSku } from './sku.ts';
import { decodeEntities } from './html.ts';
import { shorten } from './text.ts';

const MAX_PRODUCT_LENGTH = 500;
const NO_LABEL = /^(uncategori[sz]ed|unknown|none|n\/?a|-+)$/i;
const BARCODE_NAMES = new Set(BARCODE_HEADINGS.map(simplify));

function toLabel(text: string): string | undefined {
  return NO_LABEL.test(text) ? undefined : shorten(text, MAX_LABEL_LENGTH) || undefined;
}

/** The last step of "Home > Kitchen > Kettles". A feed may give only a number. */
function toCategory(text: string): string {
  const last = text.split(/ ?> ?/).at(-1) ?? '';
  return /^\d+$/.test(last) ? '' : last;
}

/** WooCommerce lists several with commas between, and escapes a comma within one. */
const firstListed = (text: string): string =>
  text
    .split(/(?<!\\), ?/, 1)
    .join('')
    .replaceAll('\\,', ',');

function readBarcode(row: Row, notes: Set<string>): string | undefined {
  const codeColumn = row.header.columns[row.header.column('code') ?? -1];
  const field = !row.header.has('barcode') && BARCODE_NAMES.has(codeColumn?.name ?? '') ? 'code' : 'barcode';
  const barcode = toBarcode(readSku(row, field) ?? '');
  if (barcode === null && field === 'barcode' && row.text(field) !== '')
    notes.add('Barcodes that are not 8 to 14 digits, or that a spreadsheet rounded, are left out.');
  return barcode ?? undefined;
}

function readPicture(text: string, notes: Set<string>): string | undefined {
  // An address may hold commas of its own.
  const [first = ''] = text.split(/\s*[,|;\s]\s*(?=https?:)/i, 1);
  const address = toPictureAddress(first);
  if (first !== '' && address === null) notes.add('Pictures that are not web addresses are left out.');
  return address ?? undefined;
}

const toOptions = (options: Option[]): Option[] =>
  options
    .filter(({ value }) => value !== '')
    .slice(0, MAX_OPTIONS)
    .map(({ name, value }) => ({
      name: shorten(name.replaceAll(':', '').trim() || 'Option', MAX_LABEL_LENGTH),
      value: shorten(value, MAX_LABEL_LENGTH),
    }));

/** Only what the row, or its product's, says. A fault in these never costs a shop the item. */
export function readLooks(candidate: Candidate, notes: Set<string>): Partial<Looks> | undefined {
  const { row, parent, product = parent, variant, exact } = candidate;
  const text = (field: Field): string => row.text(field) || (product?.text(field) ?? '');
  const named = (one: Field, several: Field): string =>
    decodeEntities(text(one) || firstListed(text(several)));
  // On a Shopify variant's row stands only the product's next picture.
  const sharedImage = candidate.product?.text('image') ?? '';
  const options = toOptions(variant?.options ?? []);
  const looks: Partial<Looks> = {
    brand: exact ? shorten(exact('brand'), MAX_LABEL_LENGTH) || undefined : toLabel(named('brand', 'brands')),
    category: exact
      ? shorten(exact('category'), MAX_LABEL_LENGTH) || undefined
      : toLabel(toCategory(named('category', 'categories'))),
    barcode: readBarcode(row, notes),
    image_url: readPicture(row.text('variantImage') || sharedImage || text('image'), notes),
    product_title: shorten(variant?.productTitle ?? '', MAX_PRODUCT_LENGTH) || undefined,
    options: options.length > 0 ? options : undefined,
  };
  return withLooks(null, looks) ?? undefined;
}
