import { formatPaise } from '../money.ts';
import type { Draft } from './draft.ts';

/** An item on sale must keep a title, even when the facts that it was written from are cleared. */
export function keepingTitle(edited: Draft, before: Draft, isOnSale: boolean): Draft {
  const title = edited.details.title || (isOnSale ? before.details.title : '');
  return { ...edited, details: { ...edited.details, title } };
}

export function faultInDelivery({
  details: { allows_courier = true, allows_handover },
}: Draft): string | null {
  return allows_courier || allows_handover ? null : 'must be true unless the buyer can collect the item';
}

export function faultInFloor({
  details: { asking_price: askingPaise, floor_price: floorPaise },
}: Draft): string | null {
  return askingPaise !== null && floorPaise !== null && floorPaise > askingPaise
    ? `(${formatPaise(floorPaise)}) must not be above the asking price (${formatPaise(askingPaise)})`
    : null;
}
