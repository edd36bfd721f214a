import type { CatalogItem } from '../../catalog/types.ts';
import type { Count, ItemOnHand } from '../item.ts';
import { groupBy } from './group.ts';
import { lacks } from './merge.ts';

export interface Pair {
  row: CatalogItem;
  earlier: ItemOnHand | undefined;
}

export interface Counting {
  readAt: Date;
  /** The seller says that every count in the file is fresh. */
  isRecount: boolean;
  newId: () => string;
}

export interface PlannedCount {
  count: Count;
  onHand: number | null;
  /** Why the file's figure was not taken. */
  note?: string;
}

export function countOf({ item: { fileStock, countedStock, countedAt }, onHand }: ItemOnHand): PlannedCount {
  return { count: { fileStock, countedStock, countedAt }, onHand };
}

/** A figure that the last file also had, or that we exported, knows nothing of what has been sold or counted here since. */
function planCount(row: CatalogItem, earlier: ItemOnHand | undefined, how: Counting): PlannedCount {
  const { stock } = row;
  const fresh = { count: { fileStock: stock, countedStock: stock, countedAt: how.readAt }, onHand: stock };
  if (!earlier) return fresh;
  const kept = countOf(earlier);
  if (lacks(row, 'stock')) {
    if (!row.isSaidInStock || earlier.onHand !== 0) return kept;
    if (how.isRecount || earlier.item.fileStock === 0) return fresh;
    return { ...kept, note: 'The file says that it is in stock but gives no count, so it stays sold out.' };
  }
  if (stock !== earlier.item.fileStock && !row.isCountOurs) return fresh;
  if (stock === earlier.onHand) return kept;
  if (how.isRecount) return fresh;
  const [given, onHand] = [stock ?? 'unlimited', earlier.onHand ?? 'unlimited'];
  return { ...kept, note: `The file repeats an earlier count (${given}), so on hand stays ${onHand}.` };
}

/**
 * The stock key of each row, and the count under each key that the file speaks of. Reservations and the variations that
 * the file leaves out hang on a stock key, so a count keeps the one that it has, whatever the file calls it.
 */
export function planCounts(
  pairs: Pair[],
  items: ItemOnHand[],
  how: Counting,
): { stockKeys: Map<CatalogItem, string>; counts: Map<string, PlannedCount> } {
  const holders = new Map(items.map((entry) => [entry.item.stockKey, entry]));
  const stockKeys = new Map<CatalogItem, string>();
  const counts = new Map<string, PlannedCount>();
  function assign(group: Pair[], stockKey: string): void {
    for (const { row } of group) {
      stockKeys.set(row, stockKey);
      if (!counts.has(stockKey)) counts.set(stockKey, planCount(row, holders.get(stockKey), how));
    }
  }

  const groups = groupBy(pairs, ({ row, earlier }) => (earlier && lacks(row, 'stock') ? null : row.stockKey));
  const shared: [string, Pair[]][] = [];
  const single: [string, Pair[]][] = [];
  for (const [name, group] of groups) {
    const isShared = group.some(({ row }) => row.key !== name);
    const isKnown = isShared ? holders.has(name) : group[0]?.earlier?.item.stockKey === name;
    if (isKnown) assign(group, name);
    else (isShared ? shared : single).push([name, group]);
  }
  for (const [name, group] of [...shared, ...single]) {
    const inherited = group.find(({ earlier }) => earlier && !counts.has(earlier.item.stockKey))?.earlier;
    assign(group, inherited?.item.stockKey ?? (holders.has(name) ? how.newId() : name));
  }
  for (const pair of pairs) {
    if (pair.earlier && lacks(pair.row, 'stock')) assign([pair], pair.earlier.item.stockKey);
  }
  return { stockKeys, counts };
}
