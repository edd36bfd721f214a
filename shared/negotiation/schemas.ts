import { z } from 'zod';
import { settlementSchema, settlementStatusSchema } from '../deal/payment-schemas.ts';
import { dealCardSchema } from '../deal/schemas.ts';
import { amountField, rupeesField, textField, timeField, weightField, wholeNumberField } from '../fields.ts';
import { offerSchema } from '../market/schemas.ts';
import { MAX_DELIVERY_DAYS, MAX_QUANTITY, MAX_SELLERS } from '../market/types.ts';
import { MIN_PRICE_PAISE } from '../money.ts';

export const createNegotiationSchema = z
  .object({
    product: textField(200)
      .nullish()
      .describe("With `item_ids` it may be left out, for the first item's title"),
    quantity: wholeNumberField(1, MAX_QUANTITY)
      .nullish()
      .describe('1 when left out. Every amount is for the whole order'),
    reference_price: amountField()
      .nullish()
      .describe('With `item_ids` it may be left out, for the lowest list price'),
    budget: amountField(),
    max_delivery_days: wholeNumberField(1, MAX_DELIVERY_DAYS),
    price_weight: weightField(),
    delivery_weight: weightField(),
    warranty_weight: weightField(),
    randomize_sellers: z.boolean('must be true or false').nullish(),
    seed: z.union([z.number(), textField(100)], 'must be a number or a short text').nullish(),
    item_ids: z
      .array(z.uuid('must be the id of an item'), 'must be a list of item ids')
      .min(1, 'must name at least one item, or be left out for simulated sellers')
      .max(MAX_SELLERS, `must name at most ${MAX_SELLERS} items`)
      .nullish(),
  })
  .refine(
    (request) => [request.price_weight, request.delivery_weight, request.warranty_weight].some(Boolean),
    {
      path: ['price_weight'],
      message: 'must be above zero when the delivery and warranty weights are both zero',
    },
  )
  .superRefine(
    (request, context) => {
      for (const field of request.item_ids ? [] : (['product', 'reference_price'] as const))
        if ((request[field] ?? null) === null)
          context.addIssue({ code: 'custom', path: [field], message: 'is required' });
    },
    // Also beside other faults, so that one refusal names them all.
    { when: ({ value }) => value instanceof Object && !Array.isArray(value) },
  )
  .refine(
    ({ reference_price, quantity }) => (reference_price ?? Infinity) >= MIN_PRICE_PAISE * (quantity ?? 1),
    {
      path: ['reference_price'],
      message: 'must be for the whole order, and at least ₹1 for each unit',
    },
  );

export const takeBidSchema = z.object({ seller_name: textField(200).describe('One of `final_bids`') });

const bidderSchema = z.object({
  seller_name: z.string(),
  item_id: z.string().nullable(),
  item_title: z.string().nullable(),
  list_price: rupeesField.nullable().describe('For the whole order. Null for an item that could not bid'),
  is_demo: z.boolean(),
});

/** What the buyer asked for, with the weights normalised. */
const requestSchema = z.object({
  negotiation_id: z.string(),
  page_url: z.string().describe('Where a person follows it and authorizes the payment'),
  created_at: timeField,
  product: z.string(),
  quantity: z.int(),
  reference_price: rupeesField,
  budget: rupeesField,
  max_delivery_days: z.int(),
  price_weight: z.number(),
  delivery_weight: z.number(),
  warranty_weight: z.number(),
  seed: z.string().nullable().describe('What the simulated sellers were drawn from; null when real ones bid'),
  sellers: z.array(bidderSchema),
});

const statusSchema = z.enum(['CREATED', 'RUNNING', 'NO_DEAL', ...settlementStatusSchema.options]);

export const negotiationViewSchema = requestSchema
  .extend({
    status: statusSchema,
    rounds: z.array(z.object({ round_number: z.int(), offers: z.array(offerSchema) })),
    walked: z.array(z.object({ seller_name: z.string(), round_number: z.int(), reason: z.string() })),
    winner_seller_name: z.string().nullable(),
    final_price: rupeesField.nullable(),
    winning_offer: offerSchema.nullable(),
    runner_up: offerSchema.nullable(),
    final_bids: z
      .array(offerSchema)
      .describe(
        'Once there is a deal, the best valid offer of each seller that could still deliver, best first',
      ),
    can_take_bid: z.boolean().describe('Another of the final bids may still take the place of the deal'),
    closest_offer: offerSchema.nullable().describe('With no deal, the offer that came nearest to the limits'),
    explanation: z.string().nullable().describe('Why the winner won, or why nobody did'),
    deal: dealCardSchema.nullable(),
    settlement: settlementSchema.nullable(),
    shipment_id: z.string().nullable(),
    seq: z.int().describe('The last event that this view holds'),
  })
  .meta({ id: 'Negotiation' });

export const negotiationListSchema = z.object({
  negotiations: z.array(
    negotiationViewSchema.pick({
      negotiation_id: true,
      created_at: true,
      product: true,
      quantity: true,
      budget: true,
      seed: true,
      status: true,
      winner_seller_name: true,
      final_price: true,
      deal: true,
    }),
  ),
  next: z.string().nullable().describe('Pass as `before` for the next page'),
});

export type CreateNegotiation = z.input<typeof createNegotiationSchema>;
export type Wish = z.output<typeof createNegotiationSchema>;
export type NegotiationRequest = z.infer<typeof requestSchema>;
export type Bidder = z.infer<typeof bidderSchema>;
export type NegotiationStatus = z.infer<typeof statusSchema>;
export type NegotiationView = z.infer<typeof negotiationViewSchema>;
export type NegotiationList = z.infer<typeof negotiationListSchema>;
