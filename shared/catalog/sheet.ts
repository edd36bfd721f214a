import { UserError } from '../user-error.ts';

const MAX_ROWS = 250_000;

/** A number is kept apart from text because it needs no guess about separators. */
export type Cell = string | number;

/** A row that is not blank, with the line on which it starts. */
export interface SheetRow {
  line: number;
  cells: Cell[];
  /** By column, where each merged cell begins. Its value stands on every row of its first column. */
  merges?: Map<number, { line: number; column: number }>;
}

export function refuseTooManyRows(count: number): void {
  if (count > MAX_ROWS)
    throw new UserError(`the file has over ${MAX_ROWS} rows; export the catalogue in parts`);
}

export function isBlank(cell: Cell | undefined): boolean {
  return cell === undefined || (typeof cell === 'string' && cell.trim() === '');
}

/** Starts as a number or an amount does, which a heading seldom does. */
export function isFigure(cell: Cell | undefined): boolean {
  return typeof cell === 'number' || /^(?:[^\p{L}\d]|rs|inr){0,8}\d/iu.test(cell ?? '');
}

/** Stands for a formula that was never worked out. Blank would mean no floor, or unlimited stock. */
export const UNSAVED_FORMULA = '#UNSAVED!';
