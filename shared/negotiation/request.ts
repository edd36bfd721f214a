import { isoTime } from '../events.ts';
import { normaliseWeights } from '../market/score.ts';
import { toPaise, toRupees } from '../money.ts';
import type { NegotiationRequest, Wish } from './schemas.ts';

const MAX_PRODUCT_LENGTH = 200;

/** What a buyer leaves unsaid about real goods, their items say. */
export function requestFor(
  wish: Wish,
  known: Pick<NegotiationRequest, 'negotiation_id' | 'page_url' | 'seed' | 'sellers'>,
  nowMs: number,
): NegotiationRequest {
  const weights = normaliseWeights({
    price: wish.price_weight,
    delivery: wish.delivery_weight,
    warranty: wish.warranty_weight,
  });
  const listPrices = known.sellers.flatMap(({ list_price }) => (list_price ? toPaise(list_price) : []));
  const title = Array.from(known.sellers[0]?.item_title ?? '');
  return {
    ...known,
    created_at: isoTime(nowMs),
    product: wish.product ?? title.slice(0, MAX_PRODUCT_LENGTH).join(''),
    quantity: wish.quantity ?? 1,
    reference_price: toRupees(wish.reference_price ?? Math.min(...listPrices)),
    budget: toRupees(wish.budget),
    max_delivery_days: wish.max_delivery_days,
    price_weight: weights.price,
    delivery_weight: weights.delivery,
    warranty_weight: weights.warranty,
  };
}
