import type { Goods } from '../deal/contract.ts';
import { indianDate } from '../deal/slots.ts';
import { referenceOf } from '../deal/words.ts';
import { EARNING_KINDS, netOf, type Earnings } from '../ledger/postings.ts';
import { EARNING_NAMES } from '../ledger/statement.ts';
import { toRupees, type Paise } from '../money.ts';
import { keepDigits, writeCsv } from '../spreadsheet.ts';

/** What one deal added and took off within one month. */
export interface MonthLine extends Pick<Goods, 'title' | 'sku'> {
  id: string;
  firstAt: Date;
  quantity: number;
  earnings: Partial<Earnings>;
}

const COLUMNS = {
  date: 'Date',
  order: 'Order',
  title: 'Item',
  sku: 'SKU',
  quantity: 'Quantity',
  ...EARNING_NAMES,
  net: 'Net',
  id: 'Deal id',
};

// Only a number keeps its minus sign without being taken for a formula.
const signed = (paise: Paise): number => Number(toRupees(paise));

export function writeMonth(lines: MonthLine[]): string {
  const records = lines.map(({ id, firstAt, title, sku, quantity, earnings }) => ({
    id,
    date: indianDate(firstAt.getTime()),
    order: `#${referenceOf(id)}`,
    title: keepDigits(title),
    sku: keepDigits(sku ?? ''),
    quantity: String(quantity),
    ...Object.fromEntries(EARNING_KINDS.map((kind) => [kind, signed(earnings[kind] ?? 0)])),
    net: signed(netOf(earnings)),
  }));
  return writeCsv(records, { columns: COLUMNS, cast: { number: (rupees) => rupees.toFixed(2) } });
}
