import type { ColumnMapping, Field } from './columns.ts';
import { oncePer } from '../once.ts';
import { isBlank, type Cell, type SheetRow } from './sheet.ts';
import { cleanLine } from './text.ts';

/**
 * The headings that each field goes by. Where a file has several of them, the earliest wins, but every option is
 * read. A column goes to the first field that wants it.
 */
export type Headings = Partial<Record<Field, string[]>>;

const MAX_HEADING_LENGTH = 200;
const NUMBERED_OPTION = /^(?:option|attribute)(\d+)values?$/;
const ASIDE =
  /\b(in )?(inr|rs|rupees)\b|\bin ₹|\((optional|required|pcs|nos|units)\.?\)|\binc(l|luding)?\.? (gst|tax)\b/g;
const STOCK_GROUP = /stock|qty|quantity|inventory/i;

/** "Price (Rs.)" and "price" are one heading; "Price ($)" and "Floor %" stay different from theirs. */
export function simplify(heading: string): string {
  return heading
    .normalize('NFKC')
    .toLowerCase()
    .replace(ASIDE, '')
    .replace(/₹|[^\p{L}\p{M}\p{N}\p{Sc}%]/gu, '');
}

const toHeading = (cell: Cell | undefined): string =>
  isBlank(cell) ? '' : cleanLine(String(cell).slice(0, MAX_HEADING_LENGTH));

/** The ways to spell each column's heading. "Price" over "Purchase" and "Selling" heads both columns. */
function spell(top: SheetRow, below: SheetRow | undefined): string[][] {
  let group = '';
  return Array.from({ length: Math.max(top.cells.length, below?.cells.length ?? 0) }, (_, column) => {
    const own = toHeading(top.cells[column]);
    const sub = toHeading(below?.cells[column]);
    group = own || group;
    if (sub === '' || sub === own) return own === '' ? [] : [own];
    // "Minimum" under "Stock" is no floor.
    return [`${sub} ${group}`.trim(), `${group} ${sub}`, ...(STOCK_GROUP.test(group) ? [] : [sub])];
  });
}

const simplifyHeadings = oncePer((headings: Headings) =>
  Object.entries(headings).map(([field, names]) => ({ field: field as Field, names: names.map(simplify) })),
);

const simplifyMapping = oncePer(
  (mapping: ColumnMapping) =>
    new Map(Object.entries(mapping).map(([heading, field]) => [simplify(heading) || heading, field])),
);

/** Where each field stands in a header of one row, or of two. */
export class Header {
  readonly line: number;
  readonly height: number;
  readonly columns: { heading: string; name: string; field: Field | null; isChosen: boolean }[];
  /** The columns of a variant's options, first option first. */
  readonly optionColumns: number[];
  readonly #byName = new Map<string, number>();
  readonly #places = new Map<Field, number>();

  constructor(headings: Headings, mapping: ColumnMapping, top: SheetRow, below?: SheetRow) {
    this.line = top.line;
    this.height = below ? 2 : 1;
    const choices = simplifyMapping(mapping);
    const byName = this.#byName;
    this.columns = spell(top, below).map(([heading = '', ...others], at) => {
      const name = simplify(heading) || heading;
      const choice = choices.get(name);
      if (choice) this.#places.set(choice, at);
      for (const spelling of choice === undefined ? [name, ...others.map(simplify)] : []) {
        if (!byName.has(spelling)) byName.set(spelling, at);
      }
      const field = choice === undefined && NUMBERED_OPTION.test(name) ? 'option' : (choice ?? null);
      return { heading, name, field, isChosen: choice !== undefined };
    });

    // Together these two are levels of stock.
    if (byName.has('maximum') || byName.has('max')) byName.delete('minimum');

    for (const { field, names } of simplifyHeadings(headings)) {
      for (const name of names) {
        const at = byName.get(name) ?? -1;
        const column = this.columns[at];
        if (column?.field !== null || (this.has(field) && field !== 'option')) continue;
        column.field = field;
        this.#places.set(field, at);
      }
    }

    // Options are part of a key, so their order must not follow the file's.
    this.optionColumns = this.columns
      .flatMap(({ field, name }, at) =>
        field === 'option' ? [{ at, name, position: Number(NUMBERED_OPTION.exec(name)?.[1] ?? 0) }] : [],
      )
      .sort((a, b) => a.position - b.position || (a.name < b.name ? -1 : 1))
      .map(({ at }) => at);
  }

  /** The column that names a numbered option: "Option1 Name", for "Option1 Value". */
  nameColumn(optionColumn: number): number | undefined {
    const name = this.columns[optionColumn]?.name ?? '';
    return NUMBERED_OPTION.test(name)
      ? (this.#byName.get(name.replace(/values?$/, 'name')) ?? -1)
      : undefined;
  }

  column(field: Field): number | undefined {
    return this.#places.get(field);
  }

  has(field: Field): boolean {
    return this.#places.has(field);
  }
}
