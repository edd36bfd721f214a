import { Decimal } from 'decimal.js';
import { indianDate } from '../deal/slots.ts';
import { formatPaise, type Paise } from '../money.ts';

export type Line = [label: string, value: string];

/** One page of an invoice, a credit note or a receipt, in words. */
export interface Sheet {
  title: string;
  issuedAt: string;
  warning: string | null;
  seller: { name: string; lines: string[] };
  facts: Line[];
  parties: { heading: string; lines: string[] }[];
  goods: { title: string; details: string[]; columns: Line[] };
  sums: Line[];
  total: Line;
  /** What has happened to the money since. */
  afterwards: Line[];
  notes: string[];
}

export function dateWords(at: string): string {
  return indianDate(Date.parse(at)).split('-').reverse().join('/');
}

/** Always with paise, so that a column of amounts lines up. */
export function amountWords(paise: Paise): string {
  return formatPaise(paise).replace(/^[^.]*$/, '$&.00');
}

/** With more decimals where a whole order's price does not divide into paise. */
export function unitPriceWords(paise: Paise, quantity: number): string {
  const [whole = '', fraction = ''] = new Decimal(paise).dividedBy(quantity).toFixed(2).split('.');
  return amountWords(Number(whole)) + fraction.replace(/0+$/, '');
}
