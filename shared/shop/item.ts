import type { Sale } from '../catalog/types.ts';
import type { ExportedItem } from '../catalog/write-catalog.ts';
import type { Doubt } from '../moderation/doubts.ts';
import { MIN_PRICE_PAISE, type Paise } from '../money.ts';
import type { GoodsTax } from '../tax/goods.ts';
import type { Looks } from './looks.ts';
import type { Priced } from './terms.ts';

/** On hand is `countedStock`, less what was collected since `countedAt`. */
export interface Count {
  /** The count in the last file, by which an import tells whether the shop has counted again. */
  fileStock: number | null;
  countedStock: number | null;
  countedAt: Date;
}

export interface StoredItem extends Priced, Count, GoodsTax {
  id: string;
  key: string;
  stockKey: string;
  title: string;
  description: string;
  sku: string | null;
  looks: Partial<Looks> | null;
  isListed: boolean;
  isHiddenByHand: boolean;
  isPriceByHand: boolean;
  doubts: Doubt[] | null;
}

export interface ItemOnHand {
  item: StoredItem;
  onHand: number | null;
}

export function isOffered(item: Pick<StoredItem, 'isListed' | 'isHiddenByHand'>): boolean {
  return item.isListed && !item.isHiddenByHand;
}

/** Running, or still to come. */
export function liveSale({ sale }: Pick<Priced, 'sale'>, nowMs: number): Sale | null {
  return sale?.endsAt && Date.parse(sale.endsAt) < nowMs ? null : sale;
}

/** The least that it will be listed at, which no floor or cost may exceed. */
export function lowestPrice(item: Pick<Priced, 'sale' | 'regularPricePaise'>, nowMs: number): Paise {
  return liveSale(item, nowMs)?.pricePaise ?? item.regularPricePaise;
}

/** Null when it is left to the shop's percentage. */
export function ownFloor(item: Priced, nowMs: number): Paise | null {
  const wanted = item.handFloorPaise ?? item.fileFloorPaise;
  if (wanted === null) return null;
  return Math.min(lowestPrice(item, nowMs), Math.max(wanted, item.costPaise ?? 0, MIN_PRICE_PAISE));
}

export function toExported({ item, onHand }: ItemOnHand, nowMs: number): ExportedItem {
  return {
    ...item,
    sale: liveSale(item, nowMs),
    floorPaise: ownFloor(item, nowMs),
    stock: onHand,
    isListed: isOffered(item),
  };
}
