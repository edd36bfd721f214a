// Who bids in a negotiation: three simulated sellers, or the shops whose items the buyer ticked. Never both.
import { priceAt } from '../catalog/sale.ts';
import type { Predicate } from '../faults.ts';
import { SIMULATED_NAMES } from '../market/simulated-sellers.ts';
import { toRupees } from '../money.ts';
import type { ShopSettings } from '../shop/schemas.ts';
import type { Priced } from '../shop/terms.ts';
import type { Bidder } from './schemas.ts';

interface Ticked {
  item: Priced & { id: string; title: string };
  shop: { id: string; ownerId: string; settings: ShopSettings };
}

export function simulatedBidders(): Bidder[] {
  return SIMULATED_NAMES.map((name) => ({
    seller_name: name,
    item_id: null,
    item_title: null,
    list_price: null,
    is_demo: false,
  }));
}

/** What is wrong with a buyer's choice of items, or null. `found` are those of them that exist. */
export function faultInChoice(itemIds: string[], found: Ticked[], buyerId: string): Predicate | null {
  if (found.length < itemIds.length) return 'must name items that exist';
  if (found.some(({ shop }) => shop.ownerId === buyerId)) return "must not name your own shop's items";
  return new Set(found.map(({ shop }) => shop.id)).size < found.length
    ? 'must name at most one item from each shop'
    : null;
}

export function shopBidder({ item, shop }: Ticked, quantity: number, canBid: boolean, nowMs: number): Bidder {
  return {
    seller_name: shop.settings.name,
    is_demo: shop.settings.is_demo === true,
    item_id: item.id,
    item_title: item.title,
    list_price: canBid ? toRupees(priceAt(item, nowMs) * quantity) : null,
  };
}
