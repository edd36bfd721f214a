// What stands in for the limits and weights that a buyer does not state.
import { parcelsIn } from '../deal/parcels.ts';
import { MAX_PRICE_PAISE, type Paise } from '../money.ts';

export const PRIORITY_NAMES = ['cheapest', 'fastest', 'best_cover'] as const;

/** Three plain choices that stand in for the weights, as percentages. */
export const PRIORITIES = {
  cheapest: { price_weight: 100, delivery_weight: 0, warranty_weight: 0 },
  fastest: { price_weight: 30, delivery_weight: 65, warranty_weight: 5 },
  best_cover: { price_weight: 30, delivery_weight: 5, warranty_weight: 65 },
} as const;
export type Priority = keyof typeof PRIORITIES;

/** For a buyer who names no deadline. */
export const DEFAULT_DELIVERY_DAYS = 7;

export type WeightFields = Record<keyof (typeof PRIORITIES)[Priority], number>;

/** Whole percentages that add up to 100: the points that rounding down leaves go to the largest remainders. */
export function percentagesOf({
  price_weight,
  delivery_weight,
  warranty_weight,
}: WeightFields): WeightFields {
  const total = price_weight + delivery_weight + warranty_weight;
  const share = (weight: number): { whole: number; rest: number } => {
    const exact = total > 0 ? (100 * weight) / total : 0;
    return { whole: Math.floor(exact), rest: exact % 1 };
  };
  const [price, delivery, warranty] = [share(price_weight), share(delivery_weight), share(warranty_weight)];
  const left = total > 0 ? 100 - price.whole - delivery.whole - warranty.whole : 0;
  const byRest = [price, delivery, warranty].toSorted((first, second) => second.rest - first.rest);
  for (const each of byRest.slice(0, left)) each.whole++;
  return { price_weight: price.whole, delivery_weight: delivery.whole, warranty_weight: warranty.whole };
}

/** The plain choice that these weights come to, if any. */
export function priorityOf(weights: WeightFields): Priority | undefined {
  const { price_weight, delivery_weight } = percentagesOf(weights);
  return PRIORITY_NAMES.find(
    (name) =>
      PRIORITIES[name].price_weight === price_weight && PRIORITIES[name].delivery_weight === delivery_weight,
  );
}

/** A bid includes delivery, which a list price does not. */
const ROOM_FOR_DELIVERY = { share: 0.1, leastPaise: 150_00 };
const ROUND_BUDGET_PAISE = 100_00;

/** For a buyer who names no budget: enough for every chosen shop to make a valid bid. They still authorize the price. */
export function defaultBudget(listPricesPaise: Paise[], quantity: number): Paise {
  const dearest = Math.max(0, ...listPricesPaise);
  const goods = dearest * quantity;
  const room = Math.max(
    goods * ROOM_FOR_DELIVERY.share,
    ROOM_FOR_DELIVERY.leastPaise * parcelsIn(quantity, dearest),
  );
  return Math.min(MAX_PRICE_PAISE, Math.ceil((goods + room) / ROUND_BUDGET_PAISE) * ROUND_BUDGET_PAISE);
}
