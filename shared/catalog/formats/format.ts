import type { Field, Header, Headings, Row } from '../table.ts';
import type { Catalog } from '../types.ts';

/** A row that may become an item. Its name and key are known even when it is skipped. */
export interface Candidate {
  row: Row;
  /** The product whose floor and cost apply where the row gives none. */
  parent?: Row;
  key: string | null;
  title: string;
  /** What only the format knows. Throws `Skip` when the row is not for sale. */
  read: () => { description: string; stock: number | null; stockKey?: string | null };
}

export interface Format {
  name: Catalog['format'];
  headings: Headings;
  /** A header is of this format when it has a title, a price and, if any are given here, one of these. */
  marks: Field[];
  candidates: (rows: Row[], header: Header, notes: Set<string>) => Candidate[];
}

/** A shop may add a floor column to an export too, so every format knows these. */
export const FLOOR_HEADINGS = ['floor', 'floor price', 'minimum price', 'min price', 'lowest price'];
export const COST_HEADINGS = ['cost', 'cost price', 'cost per item', 'unit cost', 'purchase price'];

export function keyBySkuOrTitle(sku: string | null, title: string): string | null {
  if (sku !== null) return `sku:${sku.toLowerCase()}`;
  return title === '' ? null : `title:${title.toLowerCase()}`;
}

/** Works a product's description out once, however many variants share it. */
export function oncePerRow(describe: (row: Row) => string): (row: Row) => string {
  const known = new Map<Row, string>();
  return (row) => {
    const description = known.get(row) ?? describe(row);
    known.set(row, description);
    return description;
  };
}
