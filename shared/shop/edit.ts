// What a seller may do to an item by hand.
import { keyBySkuOrTitle } from '../catalog/formats/format.ts';
import { priceAt } from '../catalog/sale.ts';
import type { Fault, Predicate } from '../faults.ts';
import { formatPaise } from '../money.ts';
import { isOffered, lowestPrice, type ItemOnHand, type StoredItem } from './item.ts';
import { LOOK_NAMES, LOOKS, looksOf, withLooks } from './looks.ts';
import type { ItemEdit, NewItem } from './schemas.ts';

/** The key that a plain sheet would give it, so that a later import updates it. */
export function typedKey({ sku, title }: NewItem): string {
  return keyBySkuOrTitle(sku || null, title) ?? title;
}

/** `namesakes` are the shop's items that have its SKU, title or key. */
export function faultInName({ sku, title }: NewItem, namesakes: StoredItem[]): Fault | null {
  const name = keyBySkuOrTitle(sku || null, title);
  return namesakes.some((item) => keyBySkuOrTitle(item.sku, item.title) === name)
    ? { field: sku ? 'sku' : 'title', detail: 'is already one of your items' }
    : null;
}

export function typedItem(given: NewItem, namesakes: StoredItem[], id: string, now: Date): StoredItem {
  const wanted = typedKey(given);
  // An item that was renamed still has its first key.
  const key = namesakes.some((item) => item.key === wanted || item.stockKey === wanted) ? id : wanted;
  return {
    id,
    key,
    stockKey: key,
    title: given.title,
    description: given.description,
    sku: given.sku || null,
    looks: withLooks(null, given),
    regularPricePaise: given.price,
    sale: null,
    costPaise: null,
    fileFloorPaise: null,
    handFloorPaise: given.floor ?? null,
    hsn: given.hsn ?? null,
    gstRatePercent: given.gst_rate_percent ?? null,
    fileStock: given.stock,
    countedStock: given.stock,
    countedAt: now,
    isListed: true,
    isHiddenByHand: false,
    doubts: null,
    isPriceByHand: true,
  };
}

/** All of an edit but its stock, which variations may share. */
export function editItem<Item extends StoredItem>(earlier: Item, edit: ItemEdit): Item {
  const { title = earlier.title, description = earlier.description, price, floor, is_listed } = edit;
  const item: Item = {
    ...earlier,
    title,
    description,
    looks: withLooks(earlier.looks, edit),
    ...(price !== undefined && { regularPricePaise: price, sale: null, isPriceByHand: true }),
    ...(floor !== undefined && { handFloorPaise: floor }),
    ...(edit.hsn !== undefined && { hsn: edit.hsn }),
    ...(edit.gst_rate_percent !== undefined && { gstRatePercent: edit.gst_rate_percent }),
    ...(is_listed !== undefined && { isHiddenByHand: !is_listed, isListed: earlier.isListed || is_listed }),
  };
  const isFileFloorVoid = item.handFloorPaise !== null && (item.fileFloorPaise ?? 0) > item.regularPricePaise;
  return isFileFloorVoid ? { ...item, fileFloorPaise: null } : item;
}

/** Of the item as it would be after an edit of these figures. */
export function faultInPrices(
  item: StoredItem,
  { price, floor }: Pick<ItemEdit, 'price' | 'floor'>,
  nowMs: number,
): Fault | null {
  const [lowestPaise, costPaise] = [lowestPrice(item, nowMs), item.costPaise ?? 0];
  const belowCost: Predicate = `must not be below the cost of ${formatPaise(costPaise)} given in your file`;
  if (price !== undefined && price < costPaise) return { field: 'price', detail: belowCost };
  if (typeof floor === 'number') {
    const which = lowestPaise < item.regularPricePaise ? 'sale price' : 'price';
    if (floor > lowestPaise)
      return { field: 'floor', detail: `must not be above the ${which} of ${formatPaise(lowestPaise)}` };
    return floor < costPaise ? { field: 'floor', detail: belowCost } : null;
  }
  const floorPaise = item.handFloorPaise ?? item.fileFloorPaise ?? 0;
  if (price === undefined || price >= floorPaise) return null;
  const detail: Predicate = `must not be below the minimum of ${formatPaise(floorPaise)}, unless you lower that too`;
  return { field: 'price', detail };
}

/** What is no longer as the editor saw it, such as "the price is now ₹900". */
export function changesSince({ item, onHand }: ItemOnHand, seen: ItemEdit, nowMs: number): string[] {
  const [pricePaise, floorPaise] = [priceAt(item, nowMs), item.handFloorPaise];
  const facts: [seen: unknown, now: unknown, words: string][] = [
    [seen.title, item.title.trim(), `the title is now “${item.title}”`],
    [seen.description, item.description.trim(), 'the description has changed'],
    [seen.price, pricePaise, `the price is now ${formatPaise(pricePaise)}`],
    [
      seen.floor,
      floorPaise,
      `your minimum is now ${floorPaise === null ? 'blank' : formatPaise(floorPaise)}`,
    ],
    ...LOOKS.map((name): [unknown, unknown, string] => [
      JSON.stringify(seen[name]),
      JSON.stringify(looksOf(item)[name]),
      `the ${LOOK_NAMES[name]} changed`,
    ]),
    [seen.hsn, item.hsn, `the HSN code is now ${item.hsn ?? 'blank'}`],
    [seen.gst_rate_percent, item.gstRatePercent, `the GST rate is now ${item.gstRatePercent ?? 'blank'}`],
    [seen.stock, onHand, `the stock on hand is now ${onHand ?? 'unlimited'}`],
    [seen.is_listed, isOffered(item), `it is now ${isOffered(item) ? 'on sale' : 'hidden'}`],
  ];
  return facts.filter(([then, now]) => then !== undefined && then !== now).map(([, , words]) => words);
}
