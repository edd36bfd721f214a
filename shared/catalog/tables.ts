import type { ColumnMapping } from './columns.ts';
import type { Format } from './formats/format.ts';
import { Header } from './header.ts';
import { Row } from './row.ts';
import { isBlank, isFigure, type SheetRow } from './sheet.ts';
import { meaningOf } from './stock.ts';

export interface Table {
  header: Header;
  rows: Row[];
}

export const isComplete = (header: Header): boolean => header.has('title') && header.has('price');

/** The header that a row would be, joined to the next row if that divides one of its headings. */
export function headerAt(sheet: SheetRow[], at: number, format: Format, mapping: ColumnMapping): Header {
  const [top = { line: 0, cells: [] }, below] = sheet.slice(at, at + 2);
  const single = new Header(format.headings, mapping, top);
  if (!below || below.cells.some(isFigure) || top.cells.filter((cell) => !isBlank(cell)).length < 2)
    return single;
  if (!below.cells.some((cell, column) => !isBlank(cell) && isBlank(top.cells[column]))) return single;
  const title = single.column('title');
  if (title === undefined) return single;
  const joined = new Header(format.headings, mapping, top, below);
  const namesNoProduct = isBlank(below.cells[title]) || below.cells[title] === top.cells[title];
  return namesNoProduct || (isComplete(single) && isComplete(joined)) ? joined : single;
}

/** Headings that are only partly known still end the table above, whose columns no longer apply. */
function isPartlyKnown(header: Header, row: SheetRow, priceColumn: number): boolean {
  if (row.cells.some(isFigure)) return false;
  const known = header.columns.filter(
    ({ field, heading }) => field !== null && meaningOf(heading) === 'unknown',
  );
  return known.length > 1 || known.some((column) => column === header.columns[priceColumn]);
}

/** The table whose header is at `start`, and any further tables under it. */
export function splitTables(
  sheet: SheetRow[],
  start: number,
  format: Format,
  mapping: ColumnMapping,
): Table[] {
  const file: Row[] = [];
  let table: Table = { header: headerAt(sheet, start, format, mapping), rows: [] };
  const tables = [table];
  let next = start + table.header.height;
  for (const [at, source] of sheet.entries()) {
    if (at < next) continue;
    const priceColumn = table.header.column('price') ?? -1;
    const header = isFigure(source.cells[priceColumn]) ? null : headerAt(sheet, at, format, mapping);
    const isHandMade = format.marks.length === 0;
    if (header && (isComplete(header) || (isHandMade && isPartlyKnown(header, source, priceColumn)))) {
      table = { header, rows: [] };
      tables.push(table);
      next = at + header.height;
    } else {
      const row = new Row(source, table.header, file);
      table.rows.push(row);
      file.push(row);
    }
  }
  return tables;
}
