import type { Fault } from '../faults.ts';
import { formatPaise } from '../money.ts';
import type { Details, Draft } from './draft.ts';

/** An item on sale must keep a title, even when the facts that it was written from are cleared. */
export function keepingTitle(edited: Draft, before: Draft, isOnSale: boolean): Draft {
  const title = edited.details.title || (isOnSale ? before.details.title : '');
  return { ...edited, details: { ...edited.details, title } };
}

/** Each fault is between two fields, and is told of both, since either can be put right. */
export function faultsInDelivery({
  details: { allows_courier = true, allows_handover },
}: Draft): Fault<keyof Details>[] {
  if (allows_courier || allows_handover) return [];
  return [
    { field: 'allows_courier', detail: 'must be true unless the buyer can collect the item' },
    { field: 'allows_handover', detail: 'must be true unless a courier can take the item' },
  ];
}

export function faultsInPrices({ details: { asking_price, floor_price } }: Draft): Fault<keyof Details>[] {
  if (asking_price === null || floor_price === null || floor_price <= asking_price) return [];
  const [asking, floor] = [formatPaise(asking_price), formatPaise(floor_price)];
  return [
    { field: 'floor_price', detail: `must not be above the asking price (${asking})` },
    { field: 'asking_price', detail: `must not be under the floor (${floor})` },
  ];
}
