import { UserError } from '../user-error.ts';
import { findTable } from './find-table.ts';
import { MAX_KEY_LENGTH, toItem } from './item.ts';
import { quote } from './text.ts';
import {
  CATALOG_TOO_LARGE,
  MAX_CATALOG_BYTES,
  type Catalog,
  type CatalogItem,
  type SkippedRow,
} from './types.ts';
import { Skip } from './values.ts';

/**
 * Reads a shop's product export. A row that cannot be sold is skipped with its reason;
 * a file that cannot be read, or could be read two ways, throws a `UserError`.
 */
export async function readCatalog(bytes: Uint8Array, nowMs: number): Promise<Catalog> {
  if (bytes.length > MAX_CATALOG_BYTES) throw new UserError(CATALOG_TOO_LARGE);
  const { format, header, rows } = await findTable(bytes);
  const items = new Map<string, CatalogItem>();
  const skipped: SkippedRow[] = [];
  const notes = new Set<string>();
  if (!header.has('stock')) notes.add('The file has no stock column, so stock is unlimited.');

  for (const candidate of format.candidates(rows, header, notes)) {
    try {
      const item = toItem(candidate, nowMs, notes);
      const earlier = items.get(item.key);
      if (earlier) throw new Skip(`repeats the item on line ${earlier.line}`);
      items.set(item.key, item);
    } catch (error) {
      if (!(error instanceof Skip)) throw error;
      const { row, key, title } = candidate;
      skipped.push({ line: row.line, reason: `${title ? quote(title) : 'The row'} ${error.message}`, key });
    }
  }

  // A skipped row must not take off sale the item that another row puts on it.
  for (const row of skipped) {
    if (row.key !== null && (items.has(row.key) || row.key.length > MAX_KEY_LENGTH)) row.key = null;
  }
  return { format: format.name, items: [...items.values()], skipped, notes: [...notes] };
}
