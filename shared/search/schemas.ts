import { z } from 'zod';
import { amountField, rupeesField, textField } from '../fields.ts';
import { listingCardSchema } from '../listing/schemas.ts';
import { MAX_DELIVERY_DAYS, MAX_QUANTITY } from '../market/types.ts';
import { itemSchema } from '../shop/schemas.ts';

export const KINDS = ['new', 'used'] as const;
export const SORTS = ['best', 'price_asc', 'price_desc', 'fastest'] as const;

function countField(max: number): z.ZodType<number> {
  const expected = `must be a whole number from 1 to ${max}`;
  return z.coerce.number(expected).int(expected).min(1, expected).max(max, expected);
}

/** Takes the place of what the sentence says. */
function correction(field: z.ZodType<number>): z.ZodType<number | null | undefined> {
  return z
    .preprocess((given) => (given === 'none' ? null : given), field.nullable())
    .optional()
    .describe('Corrects what was read from `q`. `none` removes it');
}

export const searchQuerySchema = z.object({
  q: textField(200, 0).default('').describe('A sentence as a person types it. Empty, it browses'),
  budget: correction(amountField()),
  quantity: correction(countField(MAX_QUANTITY)),
  max_delivery_days: correction(countField(MAX_DELIVERY_DAYS)),
  kind: z.enum(KINDS, 'must be new or used').optional().describe("Shops' goods, or second-hand listings"),
  min_price: amountField(0).optional(),
  max_price: amountField(0).optional(),
  category: textField(100).optional(),
  brand: textField(100).optional(),
  shop_id: z.guid("must be a shop's id").lowercase().optional(),
  sort: z.enum(SORTS, `must be one of ${SORTS.join(', ')}`).default('best'),
  page: countField(20_000).default(1),
});

const foundSchema = z.object({
  rank: z.int().describe('Its place in the search’s order, from 1'),
  match: z.enum(['all', 'some']).describe('Whether it has all of the words. Those with only some come last'),
  misses: z
    .array(z.enum(['budget', 'quantity', 'deadline']))
    .describe('What it does not meet as listed. Bidding may still bring it within the budget'),
});

const foundItemSchema = z.object({
  ...itemSchema.shape,
  ...foundSchema.shape,
  product_title: z.string().describe("Without the variant's options"),
  choice_count: z.int().describe('How many variants the product has. This one answers the search best'),
});

const facetSchema = z.array(z.object({ value: z.string(), count: z.int() }));

export const searchSchema = z.object({
  read: z.object({
    words: z.string().nullable().describe('What is left of the sentence: the goods'),
    budget: rupeesField.nullable().describe('For the whole order'),
    quantity: z.int().nullable(),
    max_delivery_days: z.int().nullable(),
  }),
  items: z.array(foundItemSchema),
  listings: z.array(z.object({ ...listingCardSchema.shape, ...foundSchema.shape })),
  total: z.int().describe('On all pages. A broad search gives only its first few hundred'),
  has_more: z.boolean(),
  facets: z
    .object({ kinds: facetSchema, categories: facetSchema, brands: facetSchema })
    .describe('The values that each filter can take, commonest first'),
});

export const rivalsSchema = z.object({
  same: z.array(itemSchema).describe('The same product, at most one from each other shop'),
  similar: z.array(itemSchema),
});

export const publicShopSchema = z.object({
  shop_id: z.string(),
  name: z.string(),
  is_demo: z.boolean(),
  is_paused: z.boolean(),
  is_yours: z.boolean(),
  delivery_days: z.array(z.int()),
  warranty_months: z.array(z.int()),
  addons: z.array(z.string()),
  opened_at: z.iso.datetime(),
  legal_name: z.string(),
  gstin: z.string().nullable().describe('Null for a shop that is not registered'),
  address: z.string().nullable(),
  care_phone: z.string().nullable(),
});

export const productSchema = z.object({
  item: itemSchema,
  product_title: z.string().describe("Without the variant's options"),
  is_available: z.boolean().describe('False when it is sold out, or its shop is paused'),
  choices: z
    .array(z.object({ ...itemSchema.shape, is_available: z.boolean() }))
    .describe("The product's variants, this one among them. Empty when it has no others"),
  shop: publicShopSchema,
});

export type SearchQuery = z.infer<typeof searchQuerySchema>;
export type Search = z.infer<typeof searchSchema>;
export type Found = z.infer<typeof foundSchema>;
export type FoundItem = Search['items'][number];
export type FoundListing = Search['listings'][number];
export type Rivals = z.infer<typeof rivalsSchema>;
export type PublicShop = z.infer<typeof publicShopSchema>;
export type Product = z.infer<typeof productSchema>;
