import { withoutControls } from '../../catalog/text.ts';
import type { CatalogItem, Detail } from '../../catalog/types.ts';
import { formatPaise } from '../../money.ts';
import { isOffered, liveSale, lowestPrice, ownFloor, type Count, type StoredItem } from '../item.ts';
import { withLooks } from '../looks.ts';
import type { Priced } from '../terms.ts';

export interface Merged<Fields> {
  fields: Fields;
  /** Where the result is not simply what the file says, or undoes the seller's own work. */
  notes: string[];
}

type Prices = Priced & Pick<StoredItem, 'isPriceByHand'>;
type Details = Omit<StoredItem, 'id' | 'key' | 'stockKey' | 'doubts' | keyof Count>;

export const lacks = (row: CatalogItem, detail: Detail): boolean => row.lacks?.includes(detail) === true;

/** A floor is never lowered to make room for a price: the price waits until the seller has chosen. */
function mergePrices(row: CatalogItem, earlier: StoredItem, nowMs: number): Merged<Prices> {
  const notes: string[] = [];
  const { handFloorPaise, regularPricePaise, sale, isPriceByHand } = earlier;
  // Our own export has the floor in force, which may be one set by hand.
  const isHandFloor = handFloorPaise !== null && row.floorPaise === ownFloor(earlier, nowMs);
  const isFloorNew = !lacks(row, 'floor') && !isHandFloor;
  const fileFloorPaise = isFloorNew ? row.floorPaise : earlier.fileFloorPaise;
  const costPaise = lacks(row, 'cost') ? earlier.costPaise : row.costPaise;
  const limits = { handFloorPaise, fileFloorPaise, costPaise };
  if (isFloorNew && row.floorPaise !== null && handFloorPaise !== null) {
    notes.push(
      `The minimum that you set by hand, ${formatPaise(handFloorPaise)}, outranks the file's ${formatPaise(row.floorPaise)}.`,
    );
  }

  const limitPaise = Math.max(handFloorPaise ?? fileFloorPaise ?? 0, costPaise ?? 0);
  const askedPaise = lowestPrice(row, nowMs);
  if (askedPaise < Math.min(limitPaise, lowestPrice(earlier, nowMs))) {
    const limit = limitPaise === costPaise ? 'cost' : 'minimum';
    notes.push(
      `The file's price of ${formatPaise(askedPaise)} is below its ${limit} of ${formatPaise(limitPaise)}, so the price stays as it is. Lower the ${limit} first.`,
    );
    return { fields: { ...limits, regularPricePaise, sale, isPriceByHand }, notes };
  }

  const isRepriced = row.regularPricePaise !== regularPricePaise;
  let newSale = lacks(row, 'sale') ? liveSale(earlier, nowMs) : row.sale;
  if (newSale && lacks(row, 'sale')) {
    const leastPaise = Math.max(isFloorNew ? (row.floorPaise ?? 0) : 0, costPaise ?? 0);
    const isVoid = newSale.pricePaise >= row.regularPricePaise || newSale.pricePaise < leastPaise;
    const fate = isVoid
      ? "ends, as it does not fit the file's figures"
      : 'stands, as the file has no sale column';
    if (isVoid || isRepriced) notes.push(`Its sale at ${formatPaise(newSale.pricePaise)} ${fate}.`);
    if (isVoid) newSale = null;
  }
  if (isRepriced && isPriceByHand) notes.push('This replaces a price that you set by hand.');
  return {
    fields: {
      ...limits,
      regularPricePaise: row.regularPricePaise,
      sale: newSale,
      isPriceByHand: isPriceByHand && !isRepriced,
    },
    notes,
  };
}

/** An item as a file now gives it, but for its stock. What the file has no column for stays as it is. */
export function mergeRow(row: CatalogItem, earlier: StoredItem | undefined, nowMs: number): Merged<Details> {
  const { title, description, sku, regularPricePaise, sale, costPaise } = row;
  const tax = {
    hsn: row.hsn ?? earlier?.hsn ?? null,
    gstRatePercent: row.gstRatePercent ?? earlier?.gstRatePercent ?? null,
  };
  const looks = withLooks(earlier?.looks ?? null, row.looks);
  if (!earlier) {
    const prices = { regularPricePaise, sale, costPaise, fileFloorPaise: row.floorPaise };
    const byHand = { handFloorPaise: null, isHiddenByHand: false, isPriceByHand: false };
    return {
      fields: { title, description, sku, looks, isListed: true, ...prices, ...tax, ...byHand },
      notes: [],
    };
  }
  const { fields: prices, notes } = mergePrices(row, earlier, nowMs);
  const isSameText = lacks(row, 'description') || description === withoutControls(earlier.description);
  const fields = {
    title,
    description: isSameText ? earlier.description : description,
    sku: lacks(row, 'sku') ? earlier.sku : sku,
    isListed: earlier.isListed || !lacks(row, 'status'),
    isHiddenByHand: earlier.isHiddenByHand,
    looks,
    ...tax,
    ...prices,
  };
  if (!isOffered(fields)) {
    const cause = fields.isHiddenByHand ? 'you hid it by hand' : 'the file has no status column';
    notes.push(`It stays off sale, as ${cause}.`);
  }
  return { fields, notes };
}
