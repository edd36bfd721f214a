import { CsvError, parse, type Options } from 'csv-parse/sync';
import { UserError } from '../user-error.ts';
import { refuseTooManyRows, type SheetRow } from './table.ts';

const SEPARATORS = [',', ';', '\t'];
/** As in Excel. Separators past it stay in the last cell, so one long line cannot fill the memory. */
const MAX_COLUMNS = 16_384;
const HEADER_SEARCH_LENGTH = 100_000;

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new UserError('the file is neither UTF-8 text nor xlsx; save it as "CSV UTF-8" or as xlsx');
  }
}

function parseRows(text: string, options: Options): SheetRow[] {
  const rows: SheetRow[] = [];
  let lastLine = 0;
  let emptyLinesSeen = 0;
  const nextLine = (emptyLines: number): number => lastLine + 1 + emptyLines - emptyLinesSeen;
  try {
    parse(text, {
      ...options,
      ignore_last_delimiters: MAX_COLUMNS,
      record_delimiter: '\n',
      relax_column_count: true,
      skip_empty_lines: true,
      trim: true,
      on_record: (cells, info) => {
        if (cells.some((cell) => cell.trim() !== '')) rows.push({ line: nextLine(info.empty_lines), cells });
        refuseTooManyRows(info.records);
        lastLine = info.lines;
        emptyLinesSeen = info.empty_lines;
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new UserError(
      `line ${nextLine(Number(error.empty_lines))}: a double quote is misplaced or never closed; write a value that holds one as "24"" screen"`,
    );
  }
  return rows;
}

/** The separator is the one under which the file has a header, which a title above it cannot mislead. */
export function readCsv(bytes: Uint8Array, hasHeader: (rows: SheetRow[]) => boolean): SheetRow[] {
  const text = decode(bytes).replace(/\r\n?/g, '\n');
  const top = (delimiter: string): SheetRow[] =>
    parseRows(text.slice(0, HEADER_SEARCH_LENGTH), {
      delimiter,
      relax_quotes: true,
      skip_records_with_error: true,
    });
  const delimiter = SEPARATORS.find((separator) => hasHeader(top(separator)));
  return delimiter === undefined ? top(',') : parseRows(text, { delimiter });
}
