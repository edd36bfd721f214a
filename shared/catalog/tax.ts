import { readHsn, readRate, type GoodsTax } from '../tax/goods.ts';
import type { Candidate } from './formats/format.ts';
import type { Row } from './row.ts';

const UNSAID = ['', '-', 'parent', 'na', 'n/a'];

const UNREAD = {
  hsn: 'HSN codes that are not of 4, 6 or 8 digits are not read.',
  gstRate: 'GST rates that are not a rate such as 5% or 18% are not read.',
  cgstRate: 'CGST rates that are not half of a rate such as 5% or 18% are not read.',
};

/** Null where the file says nothing. A fault here is noted, and keeps no item off sale. */
export function readTax({ row, parent, product }: Candidate, notes: Set<string>): GoodsTax {
  function read<Value>(field: keyof typeof UNREAD, parse: (text: string) => Value | null): Value | null {
    const says = (each: Row | undefined): boolean => !!each && !UNSAID.includes(each.word(field));
    const text = [row, parent, product].find(says)?.text(field);
    if (text === undefined) return null;
    const value = parse(text);
    if (value === null) notes.add(`${UNREAD[field]} Such an item keeps what it has, or takes the shop's.`);
    return value;
  }
  return {
    hsn: read('hsn', readHsn),
    gstRatePercent: read('gstRate', readRate) ?? read('cgstRate', (text) => readRate(text, 2)),
  };
}
