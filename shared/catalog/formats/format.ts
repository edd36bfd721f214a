import type { Option } from '../../shop/looks.ts';
import type { Field } from '../columns.ts';
import type { Header, Headings } from '../header.ts';
import type { Row } from '../row.ts';
import type { Stock } from '../stock.ts';
import type { Catalog } from '../types.ts';

/** A row that may become an item. Its name and key are known even when it is skipped. */
export interface Candidate {
  row: Row;
  /** The product whose floor and cost apply where the row gives none. */
  parent?: Row;
  /** The row that describes the product, where that is another. */
  product?: Row;
  key: string | null;
  otherKey?: string;
  title: string;
  sku: string | null;
  /** An item may have a size, and still be its product's only variant. */
  variant?: { productTitle: string | null; options: Option[] };
  /** Reads text that must not be tidied. */
  exact?: (field: Field) => string;
  /** What only the format knows. Throws `Skip` when the row is not for sale. */
  read: () => { description: string; stock: Stock; stockKey?: string | null; isCountOurs?: boolean };
}

export interface Format {
  name: Catalog['format'];
  headings: Headings;
  /** A header is of this format when it has a title, a price and, if any are given here, one of these. */
  marks: Field[];
  /** The rows show that the header only happens to look like this format's. */
  disowns?: (table: { header: Header; rows: Row[] }) => boolean;
  /** Billing programs write 0 for a price that was not filled in, and often fill in only one of the two. */
  takesEitherPrice?: true;
  candidates: (rows: Row[], notes: Set<string>) => Candidate[];
}

export function keyBySkuOrTitle(sku: string | null, title: string): string | null {
  if (sku !== null) return `sku:${sku.toLowerCase()}`;
  return title === '' ? null : `title:${title.toLowerCase()}`;
}
