import { UserError } from '../user-error.ts';
import { readCsv } from './csv.ts';
import type { Format } from './formats/format.ts';
import { plain } from './formats/plain.ts';
import { shopify } from './formats/shopify.ts';
import { woocommerce } from './formats/woocommerce.ts';
import { Header, HEADER_SEARCH_ROWS, refuseTooManyRows, Row, type SheetRow } from './table.ts';
import { quote } from './text.ts';
import { isZip, readXlsx } from './xlsx.ts';

/** Plain comes last because an export's header would pass for one. */
const FORMATS = [shopify, woocommerce, plain];

function findHeader(rows: SheetRow[]): { format: Format; header: Header } | undefined {
  for (const row of rows.slice(0, HEADER_SEARCH_ROWS)) {
    for (const format of FORMATS) {
      const header = new Header(row, format.headings);
      const marked = format.marks.length === 0 || format.marks.some((field) => header.has(field));
      if (marked && header.has('title') && header.has('price')) return { format, header };
    }
  }
  return undefined;
}

const hasHeader = (rows: SheetRow[]): boolean => findHeader(rows) !== undefined;

function explainMissingHeader(rows: SheetRow[]): string {
  if (rows.length === 0) return 'the file is empty';
  for (const row of rows.slice(0, HEADER_SEARCH_ROWS)) {
    const headers = FORMATS.map((format) => new Header(row, format.headings));
    const found = (['title', 'price'] as const).find((field) => headers.some((header) => header.has(field)));
    if (found)
      return `line ${row.line}: the header has no ${found === 'title' ? 'price' : 'title or name'} column`;
  }
  return 'no header with "title" and "price" columns; expected a Shopify or WooCommerce product export in English, or a sheet of title, sku, price, floor and stock';
}

async function readProductSheet(bytes: Uint8Array): Promise<SheetRow[]> {
  const sheets = await readXlsx(bytes);
  const tables = sheets.filter(({ rows }) => hasHeader(rows));
  if (tables.length > 1) {
    const names = tables.slice(0, 2).map(({ name }) => quote(name));
    throw new UserError(`sheets ${names.join(' and ')} both list products; keep them all on one sheet`);
  }
  return (tables[0] ?? sheets.find(({ rows }) => rows.length > 0))?.rows ?? [];
}

/** Finds the table of products in a CSV or xlsx file, and tells its format from its header. */
export async function findTable(bytes: Uint8Array): Promise<{ format: Format; header: Header; rows: Row[] }> {
  const sheet = isZip(bytes) ? await readProductSheet(bytes) : readCsv(bytes, hasHeader);
  refuseTooManyRows(sheet.length);
  const found = findHeader(sheet);
  if (!found) throw new UserError(explainMissingHeader(sheet));
  const { format, header } = found;
  header.refuseRepeatedColumns();
  const rows = sheet.filter(({ line }) => line > header.row.line).map((row) => new Row(row, header));
  if (rows.length === 0) throw new UserError(`line ${header.row.line}: no products below the header`);
  return { format, header, rows };
}
