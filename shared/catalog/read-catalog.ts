import { UserError } from '../user-error.ts';
import type { ColumnMapping } from './columns.ts';
import { describeColumns } from './describe-columns.ts';
import { findTables } from './find-tables.ts';
import { MAX_KEY_LENGTH, toItem } from './item.ts';
import { PricedAtZero, Skip, Withdrawn } from './skip.ts';
import { quote } from './text.ts';
import {
  CATALOG_TOO_LARGE,
  MAX_CATALOG_BYTES,
  type Catalog,
  type CatalogItem,
  type SkippedRow,
} from './types.ts';

/**
 * Reads a shop's product export. A row that cannot be sold is skipped with its reason;
 * a file that cannot be read, or could be read two ways, throws a `UserError`.
 */
export async function readCatalog(
  bytes: Uint8Array,
  nowMs: number,
  mapping: ColumnMapping = {},
): Promise<Catalog> {
  if (bytes.length > MAX_CATALOG_BYTES) throw new UserError(CATALOG_TOO_LARGE);
  const { format, tables } = await findTables(bytes, mapping);
  const columns = describeColumns(tables);
  const items = new Map<string, CatalogItem>();
  const skipped: SkippedRow[] = [];
  const notes = new Set<string>();
  const counts = new Map<string, CatalogItem>();
  if (tables.some(({ header }) => !header.has('stock'))) {
    notes.add('With no stock column, new items have unlimited stock.');
  }
  const unread = columns.filter(({ field, isChosen }) => field === null && !isChosen);
  if (format.name === 'plain' && unread.length > 0) {
    notes.add(`Columns that are not read: ${unread.map(({ heading }) => quote(heading)).join(', ')}.`);
  }

  const rows = tables.flatMap((table) => table.rows);
  for (const candidate of format.candidates(rows, notes)) {
    try {
      const item = toItem(candidate, format, nowMs, notes);
      const earlier = items.get(item.key);
      if (earlier) throw new Skip(`repeats the item on line ${earlier.line}`);
      const sharer = counts.get(item.stockKey) ?? item;
      if (sharer.stock !== item.stock)
        throw new Skip(`shares its stock with line ${sharer.line}, but has another count`);
      counts.set(item.stockKey, sharer);
      items.set(item.key, item);
    } catch (error) {
      if (!(error instanceof Skip)) throw error;
      const { row, key, otherKey, title, sku } = candidate;
      const reason = `${title ? quote(title) : 'The row'} ${error.message}`;
      skipped.push({
        line: row.line,
        reason,
        key,
        otherKey,
        title,
        sku,
        isWithdrawn: error instanceof Withdrawn,
        isPricedAtZero: error instanceof PricedAtZero || undefined,
      });
    }
  }

  // A skipped row must not take off sale the item that another row puts on it.
  for (const row of skipped) {
    if (row.key !== null && (items.has(row.key) || row.key.length > MAX_KEY_LENGTH)) row.key = null;
  }
  // Of the variants that could be one earlier item, it was the first.
  const taken = new Set(items.keys());
  for (const row of [...items.values(), ...skipped]) {
    if (row.otherKey === undefined) continue;
    if (row.key === null || taken.has(row.otherKey)) row.otherKey = undefined;
    else taken.add(row.otherKey);
  }
  return { format: format.name, items: [...items.values()], skipped, columns, notes: [...notes] };
}
