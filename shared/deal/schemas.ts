import { z } from 'zod';
import { addressSchema, deliveryAddressSchema } from '../address.ts';
import { rupeesField, textField, timeField } from '../fields.ts';
import { CONDITIONS } from '../listing/kinds.ts';
import { MAX_MESSAGE_LENGTH } from '../reader/types.ts';
import { HANDLINGS } from './contract.ts';
import { ACTORS, PARTIES, PROBLEM_REASONS } from './events.ts';
import { statementSchema } from '../ledger/schemas.ts';
import { PAYOUT_STATUSES } from './payout.ts';
import { problemViewSchema, REMEDIES } from './problem-schemas.ts';
import { parcelFactsSchema, parcelSchema, slotSchema } from './parcel-schemas.ts';
import { refundSchema, settlementSchema } from './payment-schemas.ts';
import { DEAL_STATUSES } from './states.ts';

const nextStepSchema = z.object({
  actor: z.enum([...PARTIES, 'courier', 'razorpay', 'operator', 'underbid']).describe('Whose step it is'),
  action: z.enum([
    'authorize',
    'pay',
    'confirm_handover',
    'complete_handover',
    'choose_pickup',
    'hand_to_courier',
    'confirm_receipt',
    'answer_problem',
    'answer_offer',
    'hand_back',
    'wait',
  ]),
  text: z.string(),
  due_at: timeField.nullable().describe('Null while the deal waits for us or for a provider to answer'),
});

/** A deal in brief, as every list shows it. */
export const dealCardSchema = z
  .object({
    deal_id: z.string(),
    role: z.enum(PARTIES),
    status: z.enum(DEAL_STATUSES),
    label: z.string().describe('The status in a few words, with that of any refund'),
    tone: z.enum(['open', 'good', 'ended', 'trouble']),
    handling: z.enum(HANDLINGS),
    title: z.string(),
    sku: z.string().nullable(),
    thumbnail_url: z.string().nullable(),
    quantity: z.int(),
    amount: rupeesField,
    delivery_days: z.int().nullable(),
    promised_date: z.iso
      .date()
      .nullable()
      .describe('The Indian date by which delivery was promised, once paid'),
    warranty_months: z.int().nullable(),
    addons: z.array(z.string()),
    other_party: z.string(),
    is_demo: z.boolean(),
    negotiation_id: z.string().nullable(),
    conversation_id: z.string().nullable(),
    listing_id: z.string().nullable(),
    shipment_id: z.string().nullable(),
    created_at: timeField,
    next_step: nextStepSchema.nullable(),
    ending: z.object({ by: z.enum(ACTORS), text: z.string(), at: timeField }).nullable(),
    refunds: z.array(refundSchema.extend({ text: z.string() })),
    payout_status: z.enum(PAYOUT_STATUSES).optional().describe('For the seller'),
  })
  .meta({ id: 'DealCard' });

const pickupViewSchema = z.object({
  slots: z.array(slotSchema).describe('To choose from, while they have not begun'),
  address: addressSchema
    .nullable()
    .describe("The last one tried for this parcel, or else the seller's saved one"),
  parcel: parcelSchema,
  asks_ewaybill: z.boolean().describe('The goods are worth enough to need one, unless they are exempt'),
  ewaybill_no: z.string().nullable(),
  problem: z.string().nullable().describe('Why the courier refused the last try'),
});

export const dealViewSchema = dealCardSchema
  .extend({
    description: z.string(),
    photo_url: z.string().nullable(),
    condition: z.enum(CONDITIONS).nullable(),
    defects: z.array(z.string()),
    seller_gstin: z.string().nullable().describe('Set when the deal gets a tax invoice'),
    settlement: settlementSchema.nullable().describe('Null for a hand-over'),
    delivery_address: deliveryAddressSchema.nullable().describe('The seller sees it once the deal is paid'),
    tried_address: deliveryAddressSchema
      .nullable()
      .describe("The buyer's last try, while the courier has not accepted it"),
    is_checking_address: z.boolean(),
    contact: z
      .object({ name: z.string(), phone: z.string() })
      .nullable()
      .describe("The other person's, once a hand-over is confirmed"),
    pickup: pickupViewSchema.nullable().describe('For the seller, once the deal is paid'),
    pickup_slot: slotSchema.nullable(),
    awb: z.string().nullable(),
    courier_name: z.string().nullable(),
    problem: problemViewSchema.nullable(),
    chargebacks: z.array(z.object({ dispute_id: z.string(), is_open: z.boolean(), text: z.string() })),
    statement: statementSchema.optional().describe('For the seller'),
    payout_text: z.string().nullable().optional().describe('For the seller: where their share is, in words'),
    can_confirm: z.boolean(),
    reportable_reasons: z
      .array(z.enum(PROBLEM_REASONS))
      .describe('The problems that the buyer can report now'),
    remedies: z.array(z.enum(REMEDIES)).describe('The answers that the seller can give now'),
    can_escalate: z.boolean().describe('The buyer can put the problem to the operator'),
    ...parcelFactsSchema.shape,
    can_rate: z.boolean(),
    stars_given: z.int().nullable(),
    can_cancel: z.boolean(),
    can_change_address: z.boolean(),
    can_change_pickup: z.boolean(),
    can_write: z.boolean(),
    caution: z
      .string()
      .nullable()
      .describe('For a buyer who has paid: the operator has acted against the seller or the goods'),
    timeline: z.array(z.object({ seq: z.int(), at: timeField, text: z.string() })),
    messages: z.array(
      z.object({
        message_id: z.string(),
        at: timeField,
        author: z.enum(PARTIES),
        text: z
          .string()
          .describe('Contact details are masked until the deal is paid or its hand-over confirmed'),
        is_masked: z.boolean().describe('It holds contact details that only its writer sees for now'),
        warnings: z.array(z.string()).describe('For the seller only: the tricks that this message tries'),
      }),
    ),
    seq: z.int().describe('The last event that this view holds'),
  })
  .meta({ id: 'Deal' });

export const dealListSchema = z.object({
  deals: z.array(dealCardSchema),
  next: z.string().nullable().describe('Pass as `before` for the next page'),
});

export const dealMessageSchema = z.object({ text: textField(MAX_MESSAGE_LENGTH) });

export type NextStep = z.infer<typeof nextStepSchema>;
export type DealCard = z.infer<typeof dealCardSchema>;
export type DealView = z.infer<typeof dealViewSchema>;
export type DealList = z.infer<typeof dealListSchema>;
