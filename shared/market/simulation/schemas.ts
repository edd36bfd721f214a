import { z } from 'zod';
import { amountField, textField, weightField, wholeNumberField } from '../../fields.ts';
import { normaliseWeights } from '../score.ts';
import { MAX_SELLERS, PERSONALITIES, type Buyer, type Seller } from '../types.ts';
import type { NamedMarket } from './run.ts';

const MAX_OPTIONS = 10;
const MAX_DAYS = 365;
const MAX_MONTHS = 600;

function record<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape> {
  return z.object(shape, {
    error: (issue) => (issue.input === undefined ? 'is required' : 'must be an object'),
  });
}

function distinctList<Item>(
  item: z.ZodType<Item>,
  key: keyof Item & string,
  min: number,
  max: number,
): z.ZodType<Item[]> {
  const expected = `must be a list of ${min} to ${max} entries`;
  return z
    .array(item, expected)
    .min(min, expected)
    .max(max, expected)
    .refine(
      (items) => new Set(items.map((entry) => entry[key])).size === items.length,
      `must not repeat "${key}"`,
    );
}

const buyerSchema = record({
  reference_price: amountField(),
  budget: amountField(),
  max_delivery_days: wholeNumberField(1, MAX_DAYS),
  price_weight: weightField(),
  delivery_weight: weightField(),
  warranty_weight: weightField(),
})
  .refine(
    (buyer) => buyer.price_weight + buyer.delivery_weight + buyer.warranty_weight > 0,
    'needs a weight above zero',
  )
  .transform((buyer): Buyer => ({
    referencePricePaise: buyer.reference_price,
    budgetPaise: buyer.budget,
    maxDeliveryDays: buyer.max_delivery_days,
    weights: normaliseWeights({
      price: buyer.price_weight,
      delivery: buyer.delivery_weight,
      warranty: buyer.warranty_weight,
    }),
  }));

const cost = amountField(0);
const RATE_EXPECTED = 'must be a number from 0 to 1';

const sellerSchema = record({
  name: textField(200),
  personality: z.enum(PERSONALITIES, `must be one of ${PERSONALITIES.join(', ')}`),
  cost,
  floor: amountField(1),
  opening: amountField(),
  concession_rate: z.number(RATE_EXPECTED).min(0, RATE_EXPECTED).max(1, RATE_EXPECTED),
  delivery_options: distinctList(
    record({ days: wholeNumberField(0, MAX_DAYS), cost }),
    'days',
    1,
    MAX_OPTIONS,
  ),
  warranty_options: distinctList(
    record({ months: wholeNumberField(0, MAX_MONTHS), cost }),
    'months',
    1,
    MAX_OPTIONS,
  ),
  addons: distinctList(record({ name: textField(200), cost }), 'name', 0, MAX_OPTIONS),
})
  .refine((seller) => seller.cost <= seller.floor, { path: ['floor'], error: 'must not be below the cost' })
  .refine((seller) => seller.floor <= seller.opening, {
    path: ['opening'],
    error: 'must not be below the floor',
  })
  .transform((seller): Seller => ({
    name: seller.name,
    personality: seller.personality,
    costPaise: seller.cost,
    floorPaise: seller.floor,
    openingPaise: seller.opening,
    concessionRate: seller.concession_rate,
    deliveryOptions: seller.delivery_options.map((option) => ({ days: option.days, costPaise: option.cost })),
    warrantyOptions: seller.warranty_options.map((option) => ({
      months: option.months,
      costPaise: option.cost,
    })),
    addons: seller.addons.map((addon) => ({ name: addon.name, costPaise: addon.cost })),
  }));

/** One line of a markets file. Other fields, such as the product's name, play no part and are dropped. */
export const marketLineSchema = record({
  id: z.union([z.int(), z.string()], 'must be a whole number or text'),
  buyer: buyerSchema,
  sellers: distinctList(sellerSchema, 'name', 1, MAX_SELLERS),
}).transform((market): NamedMarket => ({ ...market, seed: String(market.id) }));
