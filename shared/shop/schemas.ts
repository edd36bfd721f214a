import { z } from 'zod';
import { dealCardSchema } from '../deal/schemas.ts';
import { SHIPMENT_STATUSES } from '../deal/states.ts';
import { amountField, rupeesField, textField, timeField, wholeNumberField } from '../fields.ts';
import { showingSchema } from '../moderation/bars.ts';
import { goodsTaxFields, shopTaxFields, shopTaxSchema } from '../tax/schemas.ts';
import { looksFields, looksSchema } from './looks.ts';

const EAGERNESS = ['firm', 'balanced', 'eager'] as const;
const percent = 'must be a percentage from 0 to 90; 0 means no discount';
const dropField = z.number(percent).min(0, percent).max(90, percent);
const cost = amountField(0);

function options<Option extends z.ZodObject>(
  option: Option,
  key: keyof z.infer<Option> & string,
): z.ZodArray<Option> {
  return z
    .array(option, 'must be a list')
    .max(6, 'must have at most 6 entries')
    .refine(
      (list) => new Set(list.map((each) => each[key])).size === list.length,
      `must not have the same ${key} twice`,
    );
}

export const shopSettingsSchema = z.object({
  name: textField(60),
  max_drop_percent: dropField.describe(
    'How far below its price an item may go. Bids can come close to that minimum',
  ),
  eagerness: z.enum(EAGERNESS, 'must be firm, balanced or eager').default('balanced'),
  delivery_options: options(z.object({ days: wholeNumberField(1, 60), cost }), 'days').min(
    1,
    'must have at least one entry',
  ),
  warranty_options: options(z.object({ months: wholeNumberField(0, 120), cost }), 'months').default([]),
  addons: options(z.object({ name: textField(40), cost }), 'name').default([]),
  is_demo: z.boolean().optional().describe('Labels its items as a demo. Left out, it stays as it is'),
  ...shopTaxFields,
});

export const shopEditSchema = shopSettingsSchema.extend({
  is_paused: z
    .boolean('must be true or false')
    .optional()
    .describe('A paused shop is in no search and wins no auction. Left out, it stays as it is'),
});

export const shopSchema = z.object({
  shop_id: z.string(),
  name: z.string(),
  max_drop_percent: z.number(),
  eagerness: z.enum(EAGERNESS),
  delivery_options: z.array(z.object({ days: z.int(), cost: rupeesField })),
  warranty_options: z.array(z.object({ months: z.int(), cost: rupeesField })),
  addons: z.array(z.object({ name: z.string(), cost: rupeesField })),
  item_count: z.int(),
  is_paused: z.boolean(),
  showing: showingSchema.optional(),
  ...shopTaxSchema.shape,
});

const stockField = wholeNumberField(0, 1_000_000_000)
  .nullable()
  .describe('How many are on hand, reserved and committed ones included. Null when it is not counted');

export const newItemSchema = z.object({
  title: textField(200),
  sku: textField(100, 0).nullish(),
  description: textField(1_000, 0).default(''),
  price: amountField(),
  floor: amountField().nullish().describe("Null leaves it to the shop's percentage"),
  stock: stockField.default(null),
  ...looksFields,
  ...goodsTaxFields,
});

const itemFieldsSchema = z
  .strictObject({
    // As long as a file's may be.
    title: textField(500),
    description: textField(2_000, 0),
    price: amountField(),
    floor: amountField().nullable(),
    stock: stockField,
    is_listed: z.boolean('must be true or false'),
    ...looksFields,
    ...goodsTaxFields,
  })
  .partial();

export const itemEditSchema = itemFieldsSchema.extend({
  expected: itemFieldsSchema
    .optional()
    .describe('What you saw, with `hand_floor` as floor and `on_hand` as stock. If any has changed, 409'),
});

/** As its shop sees it. */
export const shopItemSchema = z.object({
  item_id: z.string(),
  title: z.string(),
  description: z.string(),
  sku: z.string().nullable(),
  price: rupeesField,
  floor: rupeesField,
  showing: showingSchema.optional(),
  hand_floor: rupeesField.nullable(),
  floor_source: z.enum(['hand', 'file', 'shop', 'cost']),
  stock: z.int().nullable().describe('What buyers can have: on hand, less reserved and committed'),
  on_hand: z.int().nullable().describe('Your count, less what the courier has collected since'),
  reserved: z.int().describe('Won and not yet paid for'),
  committed: z.int().describe('Paid for and not yet collected'),
  is_listed: z.boolean(),
  ...looksSchema.shape,
  hsn: z.string().nullable(),
  gst_rate_percent: z.number().nullable().describe("Null leaves it to the shop's rate"),
});

export const editedItemSchema = shopItemSchema.extend({
  open_deals: z.array(dealCardSchema).describe('These stand as they were agreed, whatever the edit'),
});

export const shopItemPageSchema = z.object({ items: z.array(shopItemSchema), has_more: z.boolean() });

const percentField = z.number().nullable();

const shopFiguresSchema = z.object({
  revenue: rupeesField.describe('Of wins that are paid for and not refunded'),
  sales: z.int(),
  auctions: z.int(),
  wins: z.int(),
  win_rate_percent: percentField,
  average_discount_percent: percentField.describe(
    'Of wins, off the list price. A bid includes its delivery and warranty',
  ),
  lost_on_price: z.int().describe('Losses in which you were dearer than the winner'),
  lost_on_terms: z.int().describe('Losses in which you were not'),
  average_loss_percent: percentField.describe('By how much you were dearer, when you were'),
  days: z.array(z.object({ date: z.iso.date(), auctions: z.int(), wins: z.int(), revenue: rupeesField })),
});

/** It has no field for a budget. */
export const shopDeskSchema = z.object({
  figures: shopFiguresSchema.describe('Over the auctions of the last 30 days'),
  auctions: z.array(
    z.object({
      auction_id: z.string(),
      at: timeField,
      item_title: z.string(),
      quantity: z.int().describe('The prices are for all of them'),
      result: z.enum(['won', 'lost', 'no_deal', 'out_of_stock']),
      payment: z.enum(['awaited', 'paid', 'unpaid', 'refunded']).nullable().describe('What became of a win'),
      deal: dealCardSchema.nullable().describe('The deal that a win made'),
      list_price: rupeesField.nullable(),
      your_price: rupeesField.nullable().describe('Your best offer; null if you made none'),
      winning_price: rupeesField.nullable(),
      summary: z.string().describe('By how much it was won or lost'),
    }),
  ),
  orders: z.array(
    z.object({
      deal_id: z.string(),
      shipment_id: z.string(),
      title: z.string(),
      quantity: z.int(),
      amount: rupeesField,
      status: z.enum(SHIPMENT_STATUSES),
      at: timeField,
    }),
  ),
});

/** As a buyer sees it. It has no field for a floor or a cost. */
export const itemSchema = z
  .object({
    item_id: z.string(),
    title: z.string(),
    description: z.string(),
    price: rupeesField.describe('The list price, before any bidding'),
    shop_id: z.string(),
    shop_name: z.string(),
    fastest_delivery_days: z.int(),
    is_demo: z.boolean(),
    stock: z.int().nullable().describe('What buyers can have. Null when it is not counted'),
    ...looksSchema.shape,
  })
  .meta({ id: 'Item' });

export const itemSearchSchema = z.object({ items: z.array(itemSchema) });

const agentKeySchema = z.object({
  key_id: z.string(),
  name: z.string(),
  hint: z.string(),
  created_at: timeField,
});
export const newAgentKeySchema = agentKeySchema.extend({ key: z.string().describe('Shown only now') });
export const agentKeyListSchema = z.object({ keys: z.array(agentKeySchema) });

export type ShopSettings = z.infer<typeof shopSettingsSchema>;
export type ShopSettingsInput = z.input<typeof shopSettingsSchema>;
export type ShopEdit = z.infer<typeof shopEditSchema>;
export type Shop = z.infer<typeof shopSchema>;
export type ShopItem = z.infer<typeof shopItemSchema>;
export type ShopItemPage = z.infer<typeof shopItemPageSchema>;
export type EditedItem = z.infer<typeof editedItemSchema>;
export type NewItem = z.infer<typeof newItemSchema>;
export type ItemEdit = z.infer<typeof itemFieldsSchema>;
export type ShopFigures = z.infer<typeof shopFiguresSchema>;
export type ShopDesk = z.infer<typeof shopDeskSchema>;
export type AuctionResult = ShopDesk['auctions'][number];
export type Item = z.infer<typeof itemSchema>;
export type ItemSearch = z.infer<typeof itemSearchSchema>;
export type AgentKey = z.infer<typeof agentKeySchema>;
export type NewAgentKey = z.infer<typeof newAgentKeySchema>;
export type AgentKeyList = z.infer<typeof agentKeyListSchema>;
