import type { Column } from '../../catalog/columns.ts';
import { priceAt } from '../../catalog/sale.ts';
import { shorten } from '../../catalog/text.ts';
import type { Catalog } from '../../catalog/types.ts';
import { toRupees, toRupeesOrNull } from '../../money.ts';
import { isOffered, liveSale, ownFloor, type ItemOnHand } from '../item.ts';
import { writeOptions } from '../looks.ts';
import { stockOf } from '../stock.ts';
import type { Plan, Step } from './plan.ts';
import {
  AMOUNT_FIELDS,
  CHANGED_FIELDS,
  type ChangedField,
  type FileColumn,
  type Outcome,
  type PlannedItem,
  type Preview,
} from './schemas.ts';

const LISTED = { items: 200, skipped: 1_000 };
const SHOWN_TEXT_LENGTH = 200;

/** The units of one item that open deals hold. */
export interface Held {
  itemId: string;
  units: number;
}

type Value = string | number | boolean | null;

const VALUES: Record<ChangedField, (entry: ItemOnHand, nowMs: number) => Value> = {
  title: ({ item }) => item.title,
  sku: ({ item }) => item.sku,
  description: ({ item }) => item.description || null,
  brand: ({ item }) => item.looks?.brand ?? null,
  category: ({ item }) => item.looks?.category ?? null,
  barcode: ({ item }) => item.looks?.barcode ?? null,
  image_url: ({ item }) => item.looks?.image_url ?? null,
  product_title: ({ item }) => item.looks?.product_title ?? null,
  options: ({ item }) => writeOptions(item.looks?.options ?? []) || null,
  price: ({ item }) => item.regularPricePaise,
  sale_price: ({ item }, nowMs) => liveSale(item, nowMs)?.pricePaise ?? null,
  sale_starts: ({ item }, nowMs) => liveSale(item, nowMs)?.startsAt ?? null,
  sale_ends: ({ item }, nowMs) => liveSale(item, nowMs)?.endsAt ?? null,
  floor: ({ item }, nowMs) => ownFloor(item, nowMs),
  cost: ({ item }) => item.costPaise,
  hsn: ({ item }) => item.hsn,
  gst_rate_percent: ({ item }) => item.gstRatePercent,
  on_hand: ({ onHand }) => onHand,
  is_listed: ({ item }) => isOffered(item),
};

function changedFields({ before, after }: Step, nowMs: number): ChangedField[] {
  if (!before) return [];
  return CHANGED_FIELDS.filter((field) => VALUES[field](before, nowMs) !== VALUES[field](after, nowMs));
}

function outcomeOf({ before, after, line, notes }: Step, isChanged: boolean): Outcome | 'unchanged' {
  if (!before) return 'new';
  if (isOffered(before.item) && !isOffered(after.item)) return 'off_sale';
  if (isChanged) return 'changed';
  if (line === null) return 'absent';
  return notes.length > 0 ? 'kept' : 'unchanged';
}

function shown(field: ChangedField, entry: ItemOnHand, nowMs: number): Value {
  const value = VALUES[field](entry, nowMs);
  if (typeof value === 'string' && field === 'description') return shorten(value, SHOWN_TEXT_LENGTH);
  return typeof value === 'number' && AMOUNT_FIELDS.includes(field) ? toRupees(value) : value;
}

export function columnView({ heading, field, isChosen, looksLike, samples }: Column): FileColumn {
  return { heading, field, is_chosen: isChosen, looks_like: looksLike, samples };
}

export function previewOf(catalog: Catalog, { steps, skipped }: Plan, held: Held[], nowMs: number): Preview {
  const heldOfItem = new Map(held.map(({ itemId, units }) => [itemId, units]));
  const heldOfCount = new Map<string, number>();
  const sorted: Record<Outcome | 'unchanged', Step[]> = {
    new: [],
    changed: [],
    off_sale: [],
    kept: [],
    absent: [],
    unchanged: [],
  };
  const fieldCounts: Preview['changed_fields'] = {};
  for (const step of steps) {
    const { id, stockKey } = step.after.item;
    const units = heldOfItem.get(id);
    if (units) heldOfCount.set(stockKey, (heldOfCount.get(stockKey) ?? 0) + units);
    const fields = changedFields(step, nowMs);
    const outcome = outcomeOf(step, fields.length > 0);
    sorted[outcome].push(step);
    if (outcome === 'changed') for (const field of fields) fieldCounts[field] = (fieldCounts[field] ?? 0) + 1;
  }

  function describe(step: Step): PlannedItem {
    const { before, after, line, notes } = step;
    const { item, onHand } = after;
    const reserved = heldOfCount.get(item.stockKey) ?? 0;
    return {
      item_id: item.id,
      line,
      title: item.title,
      sku: item.sku,
      price: toRupees(priceAt(item, nowMs)),
      floor: toRupeesOrNull(ownFloor(item, nowMs)),
      stock: stockOf(onHand, { reserved, committed: 0, gone: 0 }).available,
      on_hand: onHand,
      held: reserved,
      changes: changedFields(step, nowMs).map((field) => ({
        field,
        from: before ? shown(field, before, nowMs) : null,
        to: shown(field, after, nowMs),
      })),
      notes,
    };
  }
  const first = (some: Step[]): PlannedItem[] => some.slice(0, LISTED.items).map(describe);
  const list = (some: Step[]): Preview['outcomes'][Outcome] => ({
    count: some.length,
    items: first([
      ...some.filter(({ notes }) => notes.length > 0),
      ...some.filter(({ notes }) => notes.length === 0),
    ]),
  });

  const read = steps.filter((step) => step.isRead);
  return {
    format: catalog.format,
    item_count: read.length,
    skipped_count: skipped.length,
    items: first(read),
    skipped: skipped.slice(0, LISTED.skipped),
    notes: catalog.notes,
    columns: catalog.columns.map(columnView),
    outcomes: {
      new: list(sorted.new),
      changed: list(sorted.changed),
      off_sale: list(sorted.off_sale),
      kept: list(sorted.kept),
      absent: list(sorted.absent),
    },
    unchanged_count: sorted.unchanged.length,
    changed_fields: fieldCounts,
    kept_stock_count: steps.filter((step) => step.isCountKept).length,
  };
}
