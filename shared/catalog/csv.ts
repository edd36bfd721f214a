import { CsvError, parse, type Options } from 'csv-parse/sync';
import { UserError } from '../user-error.ts';
import { isBlank, refuseTooManyRows, type SheetRow } from './sheet.ts';

const SEPARATORS = [',', ';', '\t'];
/** As in Excel. Separators past it stay in the last cell, so one long line cannot fill the memory. */
const MAX_COLUMNS = 16_384;
const HEADER_SEARCH_BYTES = 100_000;
/** What the parser puts in place of bytes that are not text. */
const LOST = '\uFFFD';

function countLineEnds(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

function parseRows(bytes: Buffer, options: Options): SheetRow[] {
  const rows: SheetRow[] = [];
  // The parser's own count takes a quoted CRLF for two lines.
  let filledLines = 0;
  try {
    parse(bytes, {
      ...options,
      bom: true,
      ignore_last_delimiters: MAX_COLUMNS,
      record_delimiter: ['\r\n', '\n', '\r'],
      relax_column_count: true,
      // A quote inside a bare value is an inch mark.
      relax_quotes: true,
      skip_empty_lines: true,
      // Nobody pads a tab with spaces, and the parser trims UTF-16 by the byte, which garbles Indian scripts.
      trim: options.delimiter !== '\t' && bytes[0] !== 0xff,
      on_record: (record, info) => {
        const line = ++filledLines + info.empty_lines;
        const cells = record.map((cell) => (cell.includes('\r') ? cell.replace(/\r\n?/g, '\n') : cell));
        for (const cell of cells) filledLines += countLineEnds(cell);
        if (!cells.every(isBlank)) rows.push({ line, cells });
        refuseTooManyRows(info.records);
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new UserError(
      `line ${filledLines + 1 + Number(error.empty_lines)}: a double quote is misplaced or never closed; double any quote inside a value, for example "24"" screen"`,
    );
  }
  return rows;
}

/** The separator is the one under which the file best shows a header, which a title above it cannot mislead. */
export function readCsv(file: Uint8Array, rateHeader: (rows: SheetRow[]) => number): SheetRow[] {
  const bytes = Buffer.from(file.buffer, file.byteOffset, file.length);
  const top = bytes.subarray(0, HEADER_SEARCH_BYTES);
  const tries = SEPARATORS.map((delimiter) => {
    const rows = parseRows(top, { delimiter, skip_records_with_error: true });
    return { delimiter, rows, rating: rateHeader(rows) };
  });
  const best = tries.reduce((leader, next) => (next.rating > leader.rating ? next : leader));
  const rows = best.rating === Infinity ? parseRows(bytes, { delimiter: best.delimiter }) : best.rows;
  // The last of the top rows may be cut in the middle of a character.
  const whole = rows === best.rows && top.length < bytes.length ? rows.slice(0, -1) : rows;
  if (!bytes.includes(LOST) && whole.some(({ cells }) => cells.some((cell) => String(cell).includes(LOST)))) {
    throw new UserError('the file is neither Unicode text nor xlsx; save it as "CSV UTF-8" or as xlsx');
  }
  return rows;
}
