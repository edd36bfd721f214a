import { readXlsx as readWorkbook, type CellValue, type Sheet } from 'hucre/xlsx';
import { format } from 'numfmt';
import { UserError } from '../user-error.ts';
import { isBlank, UNSAVED_FORMULA, type Cell, type SheetRow } from './sheet.ts';
import { unpack } from './unpack.ts';

const RUPEE = /₹|₨|रु\.?|\b(rs\b\.?|inr|mrp)|\/-/gi;

const show = (pattern: string, value: number): string => format(pattern, value, { throws: false }).trim();

/** Whether a format only rounds, groups or adds a rupee sign. Any other adds a meaning, as in 90%, $45 or 007. */
function isBare(pattern: string): boolean {
  const one = show(pattern.replace(/\\(?=[a-z./-])/gi, '').replace(RUPEE, ''), 1);
  // A format that hides a figure does not take it away.
  return /^(1(\.0*)?(e\+0+)?)?$/i.test(one.replace(/[\s,]/g, ''));
}

function toCell(value: CellValue): Cell {
  if (typeof value === 'string' || typeof value === 'number') return value;
  if (typeof value === 'boolean') return String(value);
  if (value === null) return '';
  // A spreadsheet's date has no zone, and is a fraction of a day that can fall just short of its second.
  const wallClock = new Date(Math.round(value.getTime() / 1000) * 1000);
  if (Number.isNaN(wallClock.getTime())) return '#DATE!';
  return wallClock.toISOString().replace(/(T00:00:00)?\.000Z$/, '');
}

function spreadMerges(rows: SheetRow[], sheet: Sheet): void {
  const width = rows[0]?.cells.length ?? 0;
  for (const { startRow, endRow, startCol, endCol } of sheet.merges ?? []) {
    const value = rows[startRow]?.cells[startCol] ?? '';
    if (isBlank(value)) continue;
    const start = { line: startRow + 1, column: startCol };
    for (const row of rows.slice(startRow, endRow + 1)) {
      row.cells[startCol] = value;
      row.merges ??= new Map();
      for (let column = startCol; column <= endCol && column < width; column++) {
        if (row.merges.has(column)) throw new Error('merged cells overlap');
        row.merges.set(column, start);
      }
    }
  }
}

function toRows(sheet: Sheet, isUncalculated: boolean): SheetRow[] {
  const rows = sheet.rows.map((values, index): SheetRow => ({ line: index + 1, cells: values.map(toCell) }));
  const bareFormats = new Map<string, boolean>();
  for (const [place, { value, formula, style }] of sheet.cells ?? []) {
    const [row = 0, column = 0] = place.split(',').map(Number);
    const cells = rows[row]?.cells ?? [];
    // Programs that cannot calculate save nothing or 0, and ask the next program to do it.
    if (formula !== undefined && (value === null || (isUncalculated && !value))) {
      cells[column] = UNSAVED_FORMULA;
    } else if (typeof value === 'number' && style?.numFmt) {
      const pattern = style.numFmt;
      if (!bareFormats.has(pattern)) bareFormats.set(pattern, isBare(pattern));
      if (!bareFormats.get(pattern)) cells[column] = show(pattern, value) || value;
    }
  }
  // A row that only a merged cell reaches into is still blank.
  const filled = rows.filter(({ cells }) => !cells.every(isBlank));
  spreadMerges(rows, sheet);
  return filled;
}

/** The visible sheets, with each cell as it is shown. */
export async function readXlsx(bytes: Uint8Array): Promise<{ name: string; rows: SheetRow[] }[]> {
  try {
    const { workbook, isUncalculated } = unpack(bytes);
    const { sheets } = await readWorkbook(workbook, {
      readStyles: true,
      sheets: ({ hidden, veryHidden }) => !hidden && !veryHidden,
    });
    return sheets.map((sheet) => ({ name: sheet.name, rows: toRows(sheet, isUncalculated) }));
  } catch (error) {
    if (error instanceof UserError) throw error;
    const message = 'the file is a zip archive or a damaged workbook; unzip it, or save it again as xlsx';
    throw new UserError(message, { cause: error });
  }
}
