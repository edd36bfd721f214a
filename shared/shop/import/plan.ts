// One plan is both shown as the preview and written as the import, so the two cannot differ.
import { FIELD_LABELS } from '../../catalog/columns.ts';
import { quote } from '../../catalog/text.ts';
import type { Catalog, SkippedRow } from '../../catalog/types.ts';
import { explainBar } from '../../moderation/bars.ts';
import { screenItem } from '../../moderation/screen.ts';
import { isOffered, type ItemOnHand, type StoredItem } from '../item.ts';
import { countOf, planCounts, type Counting, type Pair } from './counts.ts';
import { groupBy } from './group.ts';
import { matchRows } from './match.ts';
import { mergeRow } from './merge.ts';

/** What becomes of one item. */
export interface Step {
  /** Null for an item that the file does not mention. */
  line: number | null;
  /** Its row was read as an item, and not skipped. */
  isRead: boolean;
  before: ItemOnHand | undefined;
  after: ItemOnHand;
  notes: string[];
  /** A recount would take the file's figure. */
  isCountKept: boolean;
}

export interface Plan {
  steps: Step[];
  skipped: Pick<SkippedRow, 'line' | 'reason'>[];
}

const ROWS_A_PAUSE = 500;

/** "Kurta", of "Kurta - Blue / S". */
function productOf({ item: { title } }: ItemOnHand): string | null {
  return title.includes(' - ') ? title.slice(0, title.lastIndexOf(' - ')) : null;
}

/** A large file is most of a second's work, so `pause` is awaited now and then. */
export async function planImport(
  catalog: Catalog,
  items: ItemOnHand[],
  how: Counting,
  pause: () => Promise<void>,
): Promise<Plan> {
  const nowMs = how.readAt.getTime();
  const { found, unclear } = matchRows([...catalog.items, ...catalog.skipped], items);
  const skipped = catalog.skipped.map(({ line, reason }) => ({ line, reason }));
  const pairs: Pair[] = [];
  for (const row of catalog.items) {
    const shared = unclear.get(row);
    if (shared) {
      const reason = `${quote(row.title)} could be any of your items with that ${FIELD_LABELS[shared]}`;
      skipped.push({ line: row.line, reason });
    } else pairs.push({ row, earlier: found.get(row)?.earlier });
  }
  await pause();
  const { stockKeys, counts } = planCounts(pairs, items, how);

  const takenKeys = new Set(items.map(({ item }) => item.key));
  const products = groupBy(items, productOf);
  const steps: Step[] = [];
  for (const { row, earlier } of pairs) {
    if (steps.length % ROWS_A_PAUSE === 0) await pause();
    const stockKey = stockKeys.get(row) ?? row.stockKey;
    const planned = counts.get(stockKey);
    if (!planned) throw new Error(`No count was planned for line ${row.line}`);
    const { fields, notes } = mergeRow(row, earlier?.item, nowMs);
    if (earlier && earlier.onHand !== null && planned.onHand === null)
      notes.push('The file gives it no count, so it will sell without limit.');
    const id = earlier?.item.id ?? how.newId();
    // A title is the weakest of names, and a product's key names no variant, so neither takes the place of a key.
    const isWeaker = found.get(row)?.by === 'title' || earlier?.item.key.startsWith(`${row.key} - `);
    const key = isWeaker || takenKeys.has(row.key) ? (earlier?.item.key ?? id) : row.key;
    const item: StoredItem = { id, key, stockKey, ...fields, ...planned.count, doubts: null };
    // A file that names only the product leaves its variants told apart.
    if (earlier && productOf(earlier) === row.title && (products.get(row.title)?.length ?? 0) > 1)
      item.title = earlier.item.title;
    item.doubts = screenItem(item, earlier?.item);
    if (item.doubts) notes.push(explainBar({ kind: 'held', detail: item.doubts }));
    steps.push({
      line: row.line,
      isRead: true,
      before: earlier,
      after: { item, onHand: planned.onHand },
      notes: planned.note ? [...notes, planned.note] : notes,
      isCountKept: planned.note !== undefined,
    });
  }

  const read = new Set(pairs.map(({ earlier }) => earlier));
  const skippedRows = new Map(catalog.skipped.map((row) => [found.get(row)?.earlier, row]));
  for (const before of items.filter((entry) => !read.has(entry))) {
    const row = skippedRows.get(before);
    const { count, onHand } = counts.get(before.item.stockKey) ?? countOf(before);
    const item = { ...before.item, ...count };
    const notes: string[] = [];
    const isWithdrawn = row?.isWithdrawn || row?.isPricedAtZero;
    if (row && !isWithdrawn) notes.push(`Its row is skipped, so it stays as it is: ${row.reason}.`);
    if (row && isWithdrawn && isOffered(item)) {
      item.isListed = false;
      notes.push(`${row.reason}.`);
    }
    if (onHand !== before.onHand) notes.push('It shares its count with an item in the file.');
    steps.push({
      line: row?.line ?? null,
      isRead: false,
      before,
      after: { item, onHand },
      notes,
      isCountKept: false,
    });
  }
  return { steps, skipped: skipped.sort((a, b) => a.line - b.line) };
}

function isSame(before: StoredItem, after: StoredItem): boolean {
  return (Object.keys(after) as (keyof StoredItem)[]).every(
    (name) => before[name] === after[name] || JSON.stringify(before[name]) === JSON.stringify(after[name]),
  );
}

export function itemsToWrite({ steps }: Plan): StoredItem[] {
  return steps
    .filter(({ before, after }) => !before || !isSame(before.item, after.item))
    .map(({ after }) => after.item);
}
