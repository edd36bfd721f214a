import { Decimal } from 'decimal.js';
import { parseTypedAmount, toPaise, type Paise } from '../money.ts';
import { UserError } from '../user-error.ts';
import type { Field, Row } from './table.ts';
import { quote } from './text.ts';

/** Leaves one row out and lets the rest through. The message follows the item's name: "is unpublished". */
export class Skip extends Error {}

const MAX_STOCK = 1_000_000_000;
const MAX_NUMBER_LENGTH = 40;

const PLAIN_NUMBER = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d{1,2})?$/;
const GROUPED_NUMBER = /^-?\d{1,3}([, ]\d{2,3})*[, ]\d{3}(\.\d+)?$/;
const DECIMAL_COMMA = /^-?(\d+|\d{1,3}([. ]\d{3})+),\d{1,2}$/;
const THOUSANDS_OR_DECIMALS = /^[1-9]\d{0,2}\.\d{3}$/;
const LEDGER_NEGATIVE = /^(\([\d,.]+\)|[\d,.]+-)$/;

const YES = /^(1(\.0+)?|true|yes|y)$/;
/** WooCommerce writes 0 for private, -1 for a draft and 2 for pending review. */
const UNPUBLISHED = /^((0|-1|2)(\.0+)?|false|no|n)$/;

const NONE_LEFT = /^(out ?of ?stock|sold ?out|(on ?)?backorder|none|nil|no|false)$/;
const UNCOUNTED = /^(in ?stock|unlimited|available|yes|true)$/;

export function word(row: Row, field: Field): string {
  return row.text(field).toLowerCase();
}

export function unreadable(row: Row, field: Field, label: string, expected: string): Skip {
  return new Skip(`has ${label} ${quote(row.text(field))}, which is not ${expected}`);
}

/** Null when the cell is not a number with, at most, `unit` beside it. */
function readNumber(row: Row, field: Field, unit: RegExp): Decimal | null {
  const cell = row.cell(field);
  if (typeof cell === 'number') return new Decimal(cell);
  const text = word(row, field).normalize('NFKC').replace(/^'/, '').replace('−', '-').replace(unit, '');
  if (text.length > MAX_NUMBER_LENGTH) return null;
  if (THOUSANDS_OR_DECIMALS.test(text)) {
    throw new UserError(
      `line ${row.line}: the point in ${quote(cell)} could mark thousands or decimals; write ${text.replace('.', '')} or ${new Decimal(text).toFixed(2)}`,
    );
  }
  if (PLAIN_NUMBER.test(text)) return new Decimal(text);
  if (GROUPED_NUMBER.test(text)) return new Decimal(text.replace(/[, ]/g, ''));
  return DECIMAL_COMMA.test(text) ? new Decimal(text.replace(/[. ]/g, '').replace(',', '.')) : null;
}

/** Null when blank. */
export function readAmount(row: Row, field: Field, label: string): Paise | null {
  const text = row.text(field);
  if (text === '') return null;
  const rupees = readNumber(row, field, /^(₹|rs\.?|inr) ?| ?(₹|rs\.?|inr|\/-)$/g);
  const paise = rupees ? toPaise(rupees) : parseTypedAmount(text.slice(0, MAX_NUMBER_LENGTH));
  if (paise === null || paise < 0) throw unreadable(row, field, label, 'an amount in rupees');
  return paise;
}

/** Null when the shop does not count it. */
export function readStock(row: Row): number | null {
  const text = word(row, 'stock');
  if (text === '' || UNCOUNTED.test(text)) return null;
  if (NONE_LEFT.test(text) || LEDGER_NEGATIVE.test(text)) return 0;
  const count = readNumber(row, 'stock', / ?(pcs?|pieces?|units?|nos?)\.?$/);
  if (!count?.isInteger()) throw unreadable(row, 'stock', 'stock', 'a whole number');
  return Math.min(Math.max(count.toNumber(), 0), MAX_STOCK);
}

export function saysNoneLeft(row: Row, field: Field): boolean {
  const text = word(row, field);
  return /^0(\.0+)?$/.test(text) || NONE_LEFT.test(text);
}

export function saysYes(row: Row, field: Field): boolean {
  return YES.test(word(row, field));
}

/** Blank is published, as it is to Shopify and WooCommerce. */
export function requirePublished(row: Row): void {
  const text = word(row, 'published');
  if (UNPUBLISHED.test(text)) throw new Skip('is unpublished');
  if (text !== '' && !YES.test(text)) throw unreadable(row, 'published', 'published', 'true or false');
}

/** Shopify puts an apostrophe before a SKU of digits, so that a spreadsheet keeps its leading zeros. */
export function readSku(row: Row): string | null {
  return row.text('sku').replace(/^'/, '') || null;
}
