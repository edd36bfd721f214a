import type { Option } from '../shop/looks.ts';
import { UserError } from '../user-error.ts';
import type { Field } from './columns.ts';
import type { Header } from './header.ts';
import type { Cell, SheetRow } from './sheet.ts';
import { cleanLine } from './text.ts';

/** Exporters put an apostrophe before whatever a spreadsheet would take for a formula. */
function toText(cell: Cell): string {
  return cell === '' ? '' : cleanLine(String(cell)).replace(/^'(?=[=+\-@])/, '');
}

/** A row below a header, read by field. A column that the file lacks reads as blank. */
export class Row {
  readonly line: number;
  readonly cells: Cell[];
  readonly header: Header;
  /** Every row of the file, since one may settle how another is to be read. */
  readonly file: Row[];
  readonly #merges: SheetRow['merges'];

  constructor({ line, cells, merges }: SheetRow, header: Header, file: Row[]) {
    this.line = line;
    this.cells = cells;
    this.header = header;
    this.file = file;
    this.#merges = merges;
  }

  /** A stray separator or quote moves values under the wrong headings. */
  refuseMisaligned(): void {
    const width = this.header.columns.length;
    if (this.cells.length > width) {
      throw new UserError(
        `line ${this.line}: ${this.cells.length} cells under a header of ${width}; put double quotes round any value that holds the separator, such as "1,299"`,
      );
    }
    const title = String(this.cell('title'));
    if (title.includes('\n') && /[,;\t]\d/.test(title) && title.split(/[,;\t]/, width).length === width) {
      throw new UserError(`line ${this.line}: a double quote opens the title and is closed on a later line`);
    }
  }

  cell(field: Field): Cell {
    const column = this.header.column(field);
    return column === undefined ? '' : (this.cells[column] ?? '');
  }

  text(field: Field): string {
    return toText(this.cell(field));
  }

  word(field: Field): string {
    return this.text(field).toLowerCase();
  }

  /** Where the field's cell begins, if it is merged. */
  merge(field: Field): { line: number; column: number } | undefined {
    return this.#merges?.get(this.header.column(field) ?? -1);
  }

  options(): string[] {
    return this.namedOptions().map(({ value }) => value);
  }

  /** Shopify names the options only on the `product`'s row. */
  namedOptions(product: Row = this): Option[] {
    const { header, cells } = this;
    return header.optionColumns
      .map((column) => {
        const at = header.nameColumn(column);
        const name = at === undefined ? header.columns[column]?.heading : cells[at] || product.cells[at];
        return { name: toText(name ?? ''), value: toText(cells[column] ?? '') };
      })
      .filter(({ value }) => value !== '');
  }
}
