import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { UserError } from '../user-error.ts';

const MAX_UNPACKED_MB = 200;
const MAX_CELLS = 20_000_000;

const CELL = /<(?:\w+:)?c\s(?:[^<>]*?\s)?r=["']([A-Z]+)(\d+)["']/g;
const EMPTY_CELL = /<(?:\w+:)?c\s(?=[^<>]*\br=)[^<>]*\/>/g;

export function isZip(bytes: Uint8Array): boolean {
  return [0x50, 0x4b, 0x03, 0x04].every((byte, at) => bytes[at] === byte);
}

/** The reader fills in the whole rectangle up to the last cell, however empty it is. */
function countCells(sheetXml: string): number {
  let columns = 1;
  let rows = 0;
  for (const [, letters = '', digits] of sheetXml.matchAll(CELL)) {
    let column = 0;
    for (const letter of letters) column = column * 26 + letter.charCodeAt(0) - 64;
    columns = Math.max(columns, column);
    rows = Math.max(rows, Number(digits));
  }
  return rows * columns;
}

/** The workbook within its limits, without its pictures or the cells that hold only a colour or a border. */
export function unpack(bytes: Uint8Array): { workbook: Uint8Array; isUncalculated: boolean } {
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
  let isUncalculated = false;
  for (const [name, part] of Object.entries(parts)) {
    const xml = strFromU8(part);
    const filled = xml.replace(EMPTY_CELL, '');
    if (filled.length < xml.length) parts[name] = strToU8(filled);
    cells += countCells(filled);
    isUncalculated ||= /fullCalcOnLoad="(1|true)"/.test(xml);
  }
  if (cells > MAX_CELLS) {
    throw new UserError('the workbook spans over 20 million cells; delete what lies outside the table');
  }
  return { workbook: zipSync(parts, { level: 0 }), isUncalculated };
}
