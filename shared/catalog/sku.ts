import { oncePer } from '../once.ts';
import type { Row } from './row.ts';

type CodeField = 'sku' | 'code' | 'id' | 'barcode';

/** A spreadsheet keeps 15 digits. */
const FIRST_INEXACT = 1e15;
const SCIENTIFIC = /^\d([.,]\d+e\+?|e\+)\d\d$/i;
/** 8.90123E+12 written out again. A real code can look so too, but then only one product has it. */
const ZERO_FILLED = /^\d{6}0{6,}$/;

const sharedZeroFilled = oncePer((file: Row[]) => {
  const titles = new Map<string, string>();
  const shared = new Set<string>();
  for (const row of file) {
    for (const code of [row.text('sku'), row.text('code'), row.text('barcode')].filter((text) =>
      ZERO_FILLED.test(text),
    )) {
      if (titles.has(code) && titles.get(code) !== row.text('title')) shared.add(code);
      titles.set(code, row.text('title'));
    }
  }
  return shared;
});

/** A spreadsheet takes a barcode for a number, and keeps only its first digits. */
export function isRounded(row: Row, field: CodeField): boolean {
  const cell = row.cell(field);
  if (typeof cell === 'number' && cell >= FIRST_INEXACT) return true;
  const text = row.text(field);
  return SCIENTIFIC.test(text) || (ZERO_FILLED.test(text) && sharedZeroFilled(row.file).has(text));
}

/** Shopify puts an apostrophe before a SKU of digits, so that a spreadsheet keeps its leading zeros. */
export function readSku(row: Row, field: CodeField = 'sku'): string | null {
  const text = row.text(field);
  return text === '' || isRounded(row, field) ? null : text.replace(/^'/, '') || null;
}
