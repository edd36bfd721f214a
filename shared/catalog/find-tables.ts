import { UserError } from '../user-error.ts';
import { ColumnsUnclear, FIELD_LABELS, LOOK_FIELDS, type ColumnMapping } from './columns.ts';
import { readCsv } from './csv.ts';
import { describeColumns } from './describe-columns.ts';
import type { Format } from './formats/format.ts';
import { plain } from './formats/plain.ts';
import { shopify } from './formats/shopify.ts';
import { EXPORT_HEADINGS, underbid } from './formats/underbid.ts';
import { woocommerce } from './formats/woocommerce.ts';
import { simplify, type Header } from './header.ts';
import { oncePer } from '../once.ts';
import { isBlank, isFigure, refuseTooManyRows, type SheetRow } from './sheet.ts';
import { headerAt, isComplete, splitTables, type Table } from './tables.ts';
import { quote } from './text.ts';
import { isZip } from './unpack.ts';
import { readXlsx } from './xlsx.ts';

/** How many filled rows may stand above the header, itself included. */
const HEADER_SEARCH_ROWS = 50;
/** Plain comes last because an export's header would pass for one. */
const FORMATS = [underbid, shopify, woocommerce, plain];

/** A choice made for the "Price" of some other file must not change how our own export is read. */
const besideExport = oncePer((mapping: ColumnMapping) => {
  const own = new Set(Object.values(EXPORT_HEADINGS).map(simplify));
  return Object.fromEntries(Object.entries(mapping).filter(([heading]) => !own.has(simplify(heading))));
});

const mappingFor = (format: Format, mapping: ColumnMapping): ColumnMapping =>
  format === underbid ? besideExport(mapping) : mapping;

/** The first row that is a header, and the formats that it could be of. */
function findHeader(
  sheet: SheetRow[],
  mapping: ColumnMapping,
): { at: number; formats: Format[] } | undefined {
  for (const at of sheet.slice(0, HEADER_SEARCH_ROWS).keys()) {
    const formats = FORMATS.filter((format) => {
      const header = headerAt(sheet, at, format, mappingFor(format, mapping));
      return (
        isComplete(header) && (format.marks.length === 0 || format.marks.some((field) => header.has(field)))
      );
    });
    if (formats.length > 0) return { at, formats };
  }
  return undefined;
}

/** Where no header is known, the likeliest is the row with the most words. */
function wordiestRow(sheet: SheetRow[]): { at: number; words: number } {
  const counts = sheet
    .slice(0, HEADER_SEARCH_ROWS)
    .map(({ cells }) => cells.filter((cell) => !isBlank(cell) && !isFigure(cell)).length);
  const words = Math.max(0, ...counts);
  return { at: counts.indexOf(words), words };
}

function missingHeader(sheet: SheetRow[], mapping: ColumnMapping): UserError {
  if (sheet.length === 0) return new UserError('the file is empty');
  const { at, words } = wordiestRow(sheet);
  const header = headerAt(sheet, Math.max(at, 0), plain, mapping);
  const message =
    header.has('title') || header.has('price')
      ? `line ${header.line}: the header has no ${header.has('title') ? 'price' : 'title or name'} column`
      : 'no header with "title" and "price" columns; expected a Shopify or WooCommerce product export in English, or a sheet of title, sku, price, floor and stock';
  if (words < 2) return new UserError(message);
  return new ColumnsUnclear(message, describeColumns([{ header, rows: sheet.slice(at + header.height) }]));
}

function describeClash({ line, columns }: Header): string | undefined {
  const read = new Map<string, (typeof columns)[number]>();
  for (const column of columns) {
    const { heading, name, field } = column;
    const namesake = read.get(`name ${name}`);
    if (namesake)
      return `line ${line}: two columns are named ${quote(namesake.heading)}; rename or remove one`;
    if (field === null || field === 'option') continue;
    const rival = read.get(field);
    if (rival) {
      return `line ${line}: ${quote(rival.heading)} and ${quote(heading)} are both chosen as the ${FIELD_LABELS[field]}; choose one`;
    }
    read.set(field, column);
    if (!LOOK_FIELDS.includes(field)) read.set(`name ${name}`, column);
  }
  return undefined;
}

async function readSheet(bytes: Uint8Array, mapping: ColumnMapping): Promise<SheetRow[]> {
  const rate = (rows: SheetRow[]): number => (findHeader(rows, mapping) ? Infinity : wordiestRow(rows).words);
  if (!isZip(bytes)) return readCsv(bytes, rate);
  const sheets = await readXlsx(bytes);
  const listing = sheets.filter(({ rows }) => findHeader(rows, mapping));
  if (listing.length > 1) {
    const names = listing.slice(0, 2).map(({ name }) => quote(name));
    throw new UserError(`sheets ${names.join(' and ')} both list products; keep them all on one sheet`);
  }
  return (listing[0] ?? sheets.sort((a, b) => b.rows.length - a.rows.length)[0])?.rows ?? [];
}

/** Finds the tables of products in a CSV or xlsx file, and tells their format from the first header. */
export async function findTables(
  bytes: Uint8Array,
  mapping: ColumnMapping,
): Promise<{ format: Format; tables: Table[] }> {
  const sheet = await readSheet(bytes, mapping);
  refuseTooManyRows(sheet.length);
  const { at, formats } = findHeader(sheet, mapping) ?? { at: 0, formats: [] };
  for (const format of formats) {
    const all = splitTables(sheet, at, format, mappingFor(format, mapping));
    const tables = all.filter(({ rows }) => rows.length > 0);
    if (tables.length === 0)
      throw new UserError(`line ${all[0]?.header.line}: the header has no products below it`);
    if (format.disowns && tables.every(format.disowns)) continue;
    for (const { header, rows } of tables) {
      const clash = describeClash(header);
      if (clash) throw new ColumnsUnclear(clash, describeColumns(tables));
      for (const row of rows) row.refuseMisaligned();
    }
    return { format, tables };
  }
  throw missingHeader(sheet, mapping);
}
