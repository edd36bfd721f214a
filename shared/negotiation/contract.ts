import type { Contract } from '../deal/contract.ts';
import { parcelOfMany, parcelsIn, USUAL_PARCELS } from '../deal/parcels.ts';
import type { Offer } from '../market/schemas.ts';
import { toPaise } from '../money.ts';
import { photoIdIn } from '../shop/looks.ts';
import type { NegotiationRequest } from './schemas.ts';

/** `item` is null for a simulated seller. */
export function contractFor(
  id: string,
  request: NegotiationRequest,
  winner: Offer,
  item: { sku: string | null; description: string; imageUrl: string | null } | null,
): Omit<Contract, 'tax' | 'isLive'> {
  const bidder = request.sellers.find((seller) => seller.seller_name === winner.seller_name);
  const [amountPaise, { quantity }] = [toPaise(winner.price), request];
  return {
    id,
    negotiationId: request.negotiation_id,
    conversationId: null,
    listingId: null,
    handling: item ? 'courier' : 'simulated',
    buyerName: 'The buyer',
    sellerName: winner.seller_name,
    isDemo: bidder?.is_demo ?? false,
    goods: {
      // The title that the buyer ticked, whatever the shop has called it since.
      title: bidder?.item_title ?? request.product,
      description: item?.description ?? '',
      sku: item?.sku ?? null,
      photoId: photoIdIn(item?.imageUrl),
      condition: null,
      defects: [],
      parcel: parcelOfMany(USUAL_PARCELS.other, parcelsIn(quantity, amountPaise / quantity)),
    },
    quantity,
    amountPaise,
    promises: {
      deliveryDays: winner.delivery_days,
      warrantyMonths: winner.warranty_months,
      addons: winner.addons,
    },
  };
}
