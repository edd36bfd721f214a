import type { SkippedRow } from '../../catalog/types.ts';
import type { ItemOnHand } from '../item.ts';
import { groupBy } from './group.ts';

type Named = Pick<SkippedRow, 'sku' | 'title'>;
export type FileRow = Named & Pick<SkippedRow, 'key' | 'otherKey'>;

export interface Matches {
  found: Map<FileRow, { earlier: ItemOnHand; by: 'key' | 'sku' | 'title' }>;
  /** Rows that could be any of several items. */
  unclear: Map<FileRow, 'sku' | 'title'>;
}

const skuOf = ({ sku }: Named): string | null => sku?.toLowerCase() ?? null;

/** A variant's own key comes before its product's, so that a file with one size finds that size. */
function keysOf({ key, otherKey }: FileRow): string[] {
  return [key ?? '', otherKey ?? ''].sort((a, b) => b.length - a.length);
}

/** Which of the shop's items each row is: by its key, else by a SKU or a title that nothing else has. */
export function matchRows(allRows: FileRow[], items: ItemOnHand[]): Matches {
  const matches: Matches = { found: new Map(), unclear: new Map() };
  const rows = allRows.filter((row) => row.key !== null);
  const free = new Map(items.map((entry) => [entry.item.key, entry]));
  const isOpen = (row: FileRow): boolean => !matches.found.has(row) && !matches.unclear.has(row);
  function pair(row: FileRow, earlier: ItemOnHand | undefined, by: 'key' | 'sku' | 'title'): void {
    if (!earlier) return;
    matches.found.set(row, { earlier, by });
    free.delete(earlier.item.key);
  }

  // A key made of a title gives way when the row's SKU, or the item's, has a partner of its own.
  const rowSkus = new Set(rows.map(skuOf));
  const itemSkus = new Set(items.map(({ item }) => skuOf(item)));
  function isOutranked(row: FileRow, { item }: ItemOnHand): boolean {
    const [given, held] = [skuOf(row), skuOf(item)];
    if (!item.key.startsWith('title:') || given === null || held === null || given === held) return false;
    return itemSkus.has(given) || rowSkus.has(held);
  }
  for (const place of [0, 1]) {
    for (const row of rows.filter(isOpen)) {
      const earlier = free.get(keysOf(row)[place] ?? '');
      if (earlier && !isOutranked(row, earlier)) pair(row, earlier, 'key');
    }
  }
  for (const by of ['sku', 'title'] as const) {
    if (free.size === 0 || !rows.some(isOpen)) break;
    const nameOf = (named: Named): string | null => named[by]?.toLowerCase() ?? null;
    const namesakes = groupBy(items, ({ item }) => nameOf(item));
    for (const [name, [row, ...otherRows]] of groupBy(rows, nameOf)) {
      if (!row || otherRows.length > 0 || !isOpen(row)) continue;
      // Two SKUs are two items, whatever their titles.
      const candidates = (namesakes.get(name) ?? []).filter(
        ({ item }) => free.has(item.key) && (by === 'sku' || item.sku === null || row.sku === null),
      );
      const sameTitle = candidates.filter(({ item }) => item.title.toLowerCase() === row.title.toLowerCase());
      if (candidates.length <= 1) pair(row, candidates[0], by);
      else if (sameTitle.length === 1) pair(row, sameTitle[0], by);
      else matches.unclear.set(row, by);
    }
  }
  return matches;
}
