import type { Paise } from '../money.ts';
import type { Looks } from '../shop/looks.ts';
import type { GoodsTax } from '../tax/goods.ts';
import type { Column } from './columns.ts';

export const MAX_CATALOG_BYTES = 50 * 1024 * 1024;
export const CATALOG_TOO_LARGE = 'the file is over 50 MB; export the catalogue in parts';

/** A lower price between two ISO instants, both included. Null leaves that end open. */
export interface Sale {
  pricePaise: Paise;
  startsAt: string | null;
  endsAt: string | null;
}

/** What a file may leave unsaid about an item. */
export type Detail = 'description' | 'sku' | 'sale' | 'floor' | 'cost' | 'stock' | 'status';

/** One thing that can be bought: a product, or one variant of it. */
export interface CatalogItem extends GoodsTax {
  /** What a later import matches on. Unique within a file. */
  key: string;
  /** Its key in a file with more of its variants, or fewer. Never the key of an item in the same file. */
  otherKey?: string;
  line: number;
  title: string;
  description: string;
  sku: string | null;
  looks?: Partial<Looks>;
  /** The price in force when the file was read. */
  pricePaise: Paise;
  regularPricePaise: Paise;
  /** A sale that is running or still to come. */
  sale: Sale | null;
  /** At least the cost, and at most every price above. */
  floorPaise: Paise | null;
  /** At most every price above. */
  costPaise: Paise | null;
  /** Null when the shop does not count it. */
  stock: number | null;
  /** Its own key, unless it shares one count with other variations. */
  stockKey: string;
  /** What the file has no column for. These are null or empty above, as a blank cell is, but change nothing. */
  lacks?: Detail[];
  /** The file gives no count, but says that there are some. */
  isSaidInStock?: true;
  /** The count is still the one that our export wrote. */
  isCountOurs?: true;
}

export interface SkippedRow {
  line: number;
  reason: string;
  /** Lets a later import take the item off sale. Never the key of an item in the same file. */
  key: string | null;
  otherKey?: string;
  title: string;
  sku: string | null;
  /** The row says that the item is not for sale, as a draft does. Otherwise the row is at fault. */
  isWithdrawn: boolean;
  /** The one fault that takes an item off sale. */
  isPricedAtZero?: true;
}

export interface Catalog {
  format: 'shopify' | 'woocommerce' | 'plain';
  items: CatalogItem[];
  skipped: SkippedRow[];
  columns: Column[];
  /** What the shop should know about the file as a whole before importing it. */
  notes: string[];
}
