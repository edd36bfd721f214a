import { Decimal } from 'decimal.js';
import { parseTypedAmount, toPaise, type Paise } from '../money.ts';
import { UserError } from '../user-error.ts';
import { FIELD_LABELS, type Field } from './columns.ts';
import { oncePer } from '../once.ts';
import type { Row } from './row.ts';
import { Skip, unreadable } from './skip.ts';
import { quote } from './text.ts';

const MAX_STOCK = 1_000_000_000;
const MAX_NUMBER_LENGTH = 40;

const RUPEES = /^(₹|rs\.?|inr) ?| ?(₹|rs\.?|inr|\/-)$/g;
/** In a heading. "Price with 18% GST" is still rupees. */
const NOT_RUPEES = /(?<!\d ?)%|per ?cent|[$€£¥]|\b(usd|eur|gbp|aed|dollars?|euros?)\b/i;
const PIECES = / ?(pcs?|pieces?|units?|nos?|pairs?|sets?|box(es)?|packs?|pkts?|left|in stock|available)\.?$/g;
const UNITS = {
  price: RUPEES,
  salePrice: RUPEES,
  floor: RUPEES,
  cost: RUPEES,
  stock: PIECES,
  availability: PIECES,
};
type NumberField = keyof typeof UNITS;

const PLAIN_NUMBER = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d{1,2})?$/;
const GROUPED_NUMBER = /^-?\d{1,3}([, ]\d{2,3})*[, ]\d{3}(\.\d+)?$/;
const DECIMAL_COMMA = /^-?(\d+|\d{1,3}([. ]\d{3})+),\d{1,2}$/;
const THOUSANDS_OR_DECIMALS = /^[1-9]\d{0,2}\.\d{3}$/;
const LEDGER_NEGATIVE = /^(\([\d,.]+\)|[\d,.]+-|\(-\) ?[\d,.]+)$/;

function digitsOf(row: Row, field: NumberField): string {
  const text = row.word(field).normalize('NFKC');
  return text.replace(/^'/, '').replace('−', '-').replace(UNITS[field], '');
}

/** How the file writes the numbers that can be read only one way. */
const habitsOf = oncePer((file: Row[]) => {
  const numbers = file
    .flatMap((row) => (Object.keys(UNITS) as NumberField[]).map((field) => digitsOf(row, field)))
    .filter((text) => text.length <= MAX_NUMBER_LENGTH && !THOUSANDS_OR_DECIMALS.test(text));
  return {
    hasDecimalComma: numbers.some((text) => DECIMAL_COMMA.test(text)),
    hasDecimalPoint: numbers.some((text) => /^[\d, ]+\.\d+$/.test(text)),
    hasThreeDecimals: numbers.some((text) => /^[\d, ]+\.\d{3}$/.test(text)),
  };
});

/** Counts are often kept to three decimals. Rupees seldom are, so 249.50 does not make 1.299 a rupee and a bit. */
function settlePoint(row: Row, field: NumberField, text: string): Decimal {
  const { hasDecimalComma, hasDecimalPoint, hasThreeDecimals } = habitsOf(row.file);
  const thousands = text.replace('.', '');
  if (hasDecimalComma && !hasDecimalPoint) return new Decimal(thousands);
  if (!hasDecimalComma && (UNITS[field] === PIECES ? hasDecimalPoint : hasThreeDecimals))
    return new Decimal(text);
  throw new UserError(
    `line ${row.line}: the point in ${quote(row.text(field))} could mark thousands or decimals; write ${thousands} or ${new Decimal(text).toFixed(2)}`,
  );
}

/** Null when the cell is not a number with, at most, its unit beside it. */
function readNumber(row: Row, field: NumberField): Decimal | null {
  const cell = row.cell(field);
  if (typeof cell === 'number') return Number.isFinite(cell) ? new Decimal(cell) : null;
  const text = digitsOf(row, field);
  if (text.length > MAX_NUMBER_LENGTH) return null;
  if (THOUSANDS_OR_DECIMALS.test(text)) return settlePoint(row, field, text);
  if (PLAIN_NUMBER.test(text)) return new Decimal(text);
  if (GROUPED_NUMBER.test(text)) return new Decimal(text.replace(/[, ]/g, ''));
  return DECIMAL_COMMA.test(text) ? new Decimal(text.replace(/[. ]/g, '').replace(',', '.')) : null;
}

/** A cell that its neighbour covers is not a blank one. */
export function isLeftBlank(row: Row, field: Field): boolean {
  if (row.text(field) !== '') return false;
  if (row.merge(field)) throw new Skip(`has its ${FIELD_LABELS[field]} merged into another column`);
  return true;
}

/** Null when blank. */
export function readAmount(row: Row, field: 'price' | 'salePrice' | 'floor' | 'cost'): Paise | null {
  if (isLeftBlank(row, field)) return null;
  const heading = row.header.columns[row.header.column(field) ?? -1]?.heading ?? '';
  if (NOT_RUPEES.test(heading))
    throw new Skip(`has its ${FIELD_LABELS[field]} under ${quote(heading)}, which is not in rupees`);
  const rupees = readNumber(row, field);
  const paise = rupees ? toPaise(rupees) : parseTypedAmount(row.text(field).slice(0, MAX_NUMBER_LENGTH));
  if (paise === null || paise < 0) throw unreadable(row, field, 'an amount in rupees');
  return paise;
}

/** Null when the cell is not a whole number. A shortfall is none. */
export function readCount(row: Row, field: 'stock' | 'availability'): number | null {
  if (LEDGER_NEGATIVE.test(digitsOf(row, field))) return 0;
  const count = readNumber(row, field);
  return count?.isInteger() ? Math.min(Math.max(count.toNumber(), 0), MAX_STOCK) : null;
}

export function requireRupees(row: Row): void {
  if (!/^(|₹|rs\.?|inr|(indian )?rupees?|inr ?\(?₹\)?)$/i.test(row.text('currency'))) {
    throw unreadable(row, 'currency', 'rupees');
  }
}
