import { stringify, type Options } from 'csv-stringify/sync';

/** A spreadsheet would turn 007 into 7, round a barcode, and make a date of 3-12. */
export function keepDigits(text: string): string {
  return /^\d[\d./:e+-]*$/i.test(text) ? `'${text}` : text;
}

/** A CSV file that Excel opens as UTF-8, and in which a spreadsheet finds no formula. */
export function writeCsv(records: object[], options: Pick<Options, 'columns' | 'cast'>): string {
  return stringify(records, {
    ...options,
    bom: true,
    header: true,
    escape_formulas: true,
    // Where a spreadsheet splits at semicolons, a bare "a;=b" would start a formula.
    quoted_string: true,
    record_delimiter: 'windows',
  });
}
