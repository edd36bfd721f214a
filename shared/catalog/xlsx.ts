import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import readExcelFile from 'read-excel-file/universal';
import { UserError } from '../user-error.ts';
import type { Cell, SheetRow } from './table.ts';

const MAX_UNPACKED_MB = 200;
const MAX_CELLS = 25_000_000;

const ROW_OR_FILLED_CELL = /<(?:\w+:)?(?:row|c)\s(?:[^<>]*?\s)?r=["']([A-Z]*)(\d+)["'](?=[^<>/]*>)/g;
const ERROR_CELL = /(<(?:\w+:)?c\s(?:[^<>]*?\s)?)t="e"/g;

export function isZip(bytes: Uint8Array): boolean {
  return [0x50, 0x4b, 0x03, 0x04].every((byte, at) => bytes[at] === byte);
}

/** The reader fills in the whole rectangle up to the last cell, however empty it is. */
function countCells(sheetXml: string): number {
  let columns = 1;
  let filledRows = 0;
  let rows = 0;
  for (const [, letters = '', digits] of sheetXml.matchAll(ROW_OR_FILLED_CELL)) {
    rows = Math.max(rows, Number(digits));
    if (letters === '') continue;
    let column = 0;
    for (const letter of letters) column = column * 26 + letter.charCodeAt(0) - 64;
    columns = Math.max(columns, column);
    filledRows = Math.max(filledRows, Number(digits));
  }
  return Math.max(rows, filledRows * columns);
}

/**
 * The workbook within its limits, with errors such as #REF! turned to text.
 * The reader would return those as blank, and blank stock is unlimited.
 */
function prepare(bytes: Uint8Array): Uint8Array {
  let unpackedBytes = 0;
  const parts = unzipSync(bytes, {
    filter: ({ name, size, originalSize }) => {
      if (!/\.(xml|rels)$/.test(name)) return false;
      unpackedBytes += Math.max(size, originalSize);
      if (unpackedBytes <= MAX_UNPACKED_MB * 1024 * 1024) return true;
      throw new UserError(`the workbook unpacks to over ${MAX_UNPACKED_MB} MB; save it as "CSV UTF-8"`);
    },
  });
  let cells = 0;
  for (const [name, part] of Object.entries(parts)) {
    const xml = strFromU8(part);
    cells += countCells(xml);
    if (xml.includes('t="e"')) parts[name] = strToU8(xml.replace(ERROR_CELL, '$1t="str"'));
  }
  if (cells > MAX_CELLS) {
    throw new UserError('the workbook spans over 25 million cells; delete what lies outside the table');
  }
  return zipSync(parts, { level: 0 });
}

function toCell(value: unknown): Cell {
  if (typeof value === 'string' || typeof value === 'number') return value;
  if (typeof value === 'boolean') return String(value);
  if (!(value instanceof Date)) return '';
  // A spreadsheet's date has no zone, and is a fraction of a day that can fall just short of its second.
  const wallClock = new Date(Math.round(value.getTime() / 1000) * 1000);
  if (Number.isNaN(wallClock.getTime())) return '#DATE!';
  return wallClock.toISOString().replace(/(T00:00:00)?\.000Z$/, '');
}

export async function readXlsx(bytes: Uint8Array): Promise<{ name: string; rows: SheetRow[] }[]> {
  try {
    return (await readExcelFile(prepare(bytes))).map(({ sheet, data }) => ({
      name: sheet,
      rows: data.flatMap((values, index) => {
        const cells = values.map(toCell);
        return cells.some((cell) => cell !== '') ? [{ line: index + 1, cells }] : [];
      }),
    }));
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(
      'the file is a zip archive or a damaged workbook; unzip it, or save it again as xlsx',
      {
        cause: error,
      },
    );
  }
}
