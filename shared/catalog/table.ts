import { UserError } from '../user-error.ts';
import { cleanLine, quote } from './text.ts';

const MAX_ROWS = 250_000;
/** How many filled rows may stand above the header, itself included. */
export const HEADER_SEARCH_ROWS = 50;

/** A number is kept apart from text because it needs no guess about separators. */
export type Cell = string | number;

/** A row that is not blank, with the line on which it starts. */
export interface SheetRow {
  line: number;
  cells: Cell[];
}

export function refuseTooManyRows(count: number): void {
  if (count > MAX_ROWS)
    throw new UserError(`the file has over ${MAX_ROWS} rows; export the catalogue in parts`);
}

export type Field =
  | 'id'
  | 'handle'
  | 'type'
  | 'parent'
  | 'title'
  | 'summary'
  | 'description'
  | 'sku'
  | 'published'
  | 'status'
  | 'giftCard'
  | 'price'
  | 'salePrice'
  | 'saleStarts'
  | 'saleEnds'
  | 'floor'
  | 'cost'
  | 'stock'
  | 'stockTracker'
  | 'inStock';

/** The headings that a field goes by. Where a file has several of them, the earliest here wins. */
export type Headings = Partial<Record<Field, string[]>>;

const OPTION_HEADING = /^(?:option|attribute)(\d+)values?$/;

/** "Price (Rs.)" and "price" are one heading; "Price ($)" and "Floor %" stay different from theirs. */
function simplify(heading: Cell): string {
  return String(heading)
    .toLowerCase()
    .replace(/\b(in )?(inr|rs|rupees)\b|\bin ₹/g, '')
    .replace(/[^\p{L}\p{N}$€£%]/gu, '');
}

/** Where each field stands in one header row. */
export class Header {
  readonly row: SheetRow;
  /** The columns of a variant's options, first option first. */
  readonly optionColumns: number[];
  readonly #names: string[];
  readonly #columns = new Map<string, number>();

  constructor(row: SheetRow, headings: Headings) {
    this.row = row;
    this.#names = row.cells.map(simplify);
    for (const [field, accepted] of Object.entries(headings)) {
      const column = accepted.map((name) => this.#names.indexOf(simplify(name))).find((at) => at >= 0);
      if (column !== undefined) this.#columns.set(field, column);
    }
    this.optionColumns = this.#names
      .map((name, column) => ({ column, position: Number(OPTION_HEADING.exec(name)?.[1]) }))
      .filter(({ position }) => position > 0)
      .sort((a, b) => a.position - b.position)
      .map(({ column }) => column);
  }

  column(field: Field): number | undefined {
    return this.#columns.get(field);
  }

  has(field: Field): boolean {
    return this.#columns.has(field);
  }

  unreadHeadings(): string[] {
    const read = new Set(this.#columns.values());
    return this.row.cells.map(String).filter((heading, column) => heading !== '' && !read.has(column));
  }

  refuseRepeatedColumns(): void {
    for (const column of this.#columns.values()) {
      if (!this.#names.includes(this.#names[column] ?? '', column + 1)) continue;
      const heading = quote(String(this.row.cells[column]));
      throw new UserError(`line ${this.row.line}: two columns are named ${heading}; rename or remove one`);
    }
  }
}

/** Exporters put an apostrophe before whatever a spreadsheet would take for a formula. */
function toText(cell: Cell): string {
  return cell === '' ? '' : cleanLine(String(cell)).replace(/^'(?=[=+\-@])/, '');
}

/** A row below the header, read by field. A column that the file lacks reads as blank. */
export class Row {
  readonly line: number;
  readonly #cells: Cell[];
  readonly #header: Header;

  constructor({ line, cells }: SheetRow, header: Header) {
    const width = header.row.cells.length;
    if (cells.length > width) {
      throw new UserError(
        `line ${line}: ${cells.length} cells under a header of ${width}; put double quotes round any value that holds the separator, such as "1,299"`,
      );
    }
    this.line = line;
    this.#cells = cells;
    this.#header = header;
  }

  cell(field: Field): Cell {
    const column = this.#header.column(field);
    return column === undefined ? '' : (this.#cells[column] ?? '');
  }

  text(field: Field): string {
    return toText(this.cell(field));
  }

  options(): string[] {
    return this.#header.optionColumns.map((column) => toText(this.#cells[column] ?? '')).filter(Boolean);
  }
}
