/** Three plain choices that stand in for the weights, as percentages. */
export const PRIORITIES = {
  cheapest: { price_weight: 80, delivery_weight: 10, warranty_weight: 10 },
  fastest: { price_weight: 30, delivery_weight: 65, warranty_weight: 5 },
  best_cover: { price_weight: 30, delivery_weight: 5, warranty_weight: 65 },
} as const;
export type Priority = keyof typeof PRIORITIES;

/** For a buyer who names no deadline. */
export const DEFAULT_DELIVERY_DAYS = 7;
