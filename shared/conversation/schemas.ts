import { z } from 'zod';
import { phoneField } from '../address.ts';
import { handoverSchema, settlementSchema } from '../deal/payment-schemas.ts';
import { dealCardSchema } from '../deal/schemas.ts';
import { amountField, rupeesField, textField, timeField } from '../fields.ts';
import { PLATFORMS } from '../listing/kinds.ts';
import { listingCardSchema } from '../listing/schemas.ts';
import { MAX_MESSAGE_LENGTH } from '../reader/types.ts';

const actionSchema = z.enum(['ANSWER', 'COUNTER', 'REJECT', 'AGREE', 'ESCALATE', 'BLOCK']);

export const openConversationSchema = z.object({ platform: z.enum(PLATFORMS).catch('underbid') });

export const buyerMessageSchema = z
  .object({ text: textField(MAX_MESSAGE_LENGTH).nullish(), offer: amountField().nullish() })
  .refine((message) => (message.text ?? message.offer ?? null) !== null, {
    path: ['text'],
    message: 'is required unless there is an offer',
  });

export const answerSchema = z.object({
  action: actionSchema,
  price: rupeesField.nullable(),
  text: z.string(),
  is_passed_to_seller: z.boolean().describe('The seller now has the message in their inbox'),
});

export const waitSchema = z.object({
  wait: z.stringbool('must be true or false').default(true).describe('With false the reply is always a 202'),
});

export const keptSchema = z.object({
  message_id: z
    .string()
    .describe("The message is in the chat. Its answer follows there, and on the chat's socket"),
});

export const acceptSchema = z.object({
  price: amountField(),
  handover_phone: phoneField
    .optional()
    .describe('Given to collect in person. The seller sees it once they confirm'),
});

/** Everything that a seller can do in one chat. */
export const sellerActionSchema = z.discriminatedUnion(
  'action',
  [
    z.object({
      action: z.enum(['accept']),
      price: amountField().describe("The buyer's offer that the seller saw"),
      grants_condition: z
        .boolean('must be true or false')
        .default(false)
        .describe('Needed to accept an offer that has a condition'),
    }),
    z.object({ action: z.enum(['counter']), price: amountField() }),
    z.object({ action: z.enum(['decline', 'take_over', 'hand_back', 'complete_handover']) }),
    z.object({ action: z.enum(['write']), text: textField(MAX_MESSAGE_LENGTH) }),
    z.object({
      action: z.enum(['answer']),
      message_id: z.guid("must be the id of the buyer's question"),
      text: textField(MAX_MESSAGE_LENGTH),
      keep: z.boolean('must be true or false').default(false).describe('Give later buyers this answer too'),
    }),
    z.object({ action: z.enum(['overrule']), message_id: z.guid('must be the id of a blocked message') }),
    z.object({ action: z.enum(['confirm_handover']), phone: phoneField }),
  ],
  'must be accept, counter, decline, take_over, hand_back, write, answer, overrule, confirm_handover or complete_handover',
);

const chatLineSchema = z.object({
  seq: z.int(),
  at: timeField,
  author: z.enum(['buyer', 'agent', 'seller', 'notice']),
  message_id: z.string().nullable(),
  text: z.string().describe('Contact details are masked until the deal is paid or its hand-over confirmed'),
  action: actionSchema.nullable(),
  price: rupeesField.nullable(),
  is_blocked: z.boolean(),
  is_masked: z.boolean().describe('It holds contact details that only its writer sees for now'),
  reply_to: z.string().nullable().describe("The buyer's message that this answers"),
  is_listing_change: z.boolean(),
  warnings: z.array(z.string()).describe('For the seller only: the tricks that this message tries'),
});

export const conversationViewSchema = z
  .object({
    conversation_id: z.string(),
    role: z.enum(['buyer', 'seller']),
    listing: listingCardSchema,
    seller_name: z.string(),
    buyer_label: z.string(),
    is_demo: z.boolean(),
    allows_handover: z.boolean(),
    allows_courier: z.boolean(),
    is_taken_over: z.boolean(),
    standing_price: rupeesField
      .nullable()
      .describe('What the buyer can accept now; null while the item is not on sale'),
    is_agreed: z.boolean().describe('The last word on price was a yes, which waits for the buyer to accept'),
    escalation: z.object({ offer: rupeesField, expires_at: timeField }).nullable(),
    offer: z
      .object({ price: rupeesField, condition: z.string().nullable() })
      .nullable()
      .describe("The buyer's latest, with their message if it depends on something"),
    is_offer_waiting: z.boolean().describe('`offer` waits for the seller, in an escalation or a take-over'),
    named_price: rupeesField
      .nullable()
      .describe('A lower price that the seller has written. It stands only once they counter at it'),
    open_questions: z
      .array(z.string())
      .describe('For the seller only: the ids of messages that wait for an answer'),
    unanswered: z.array(z.string()).describe("The ids of the buyer's messages that wait for the agent"),
    quick_replies: z.array(z.string()),
    lines: z.array(chatLineSchema),
    deals: z.array(dealCardSchema).describe('Every deal of this chat, newest first'),
    settlement: settlementSchema.nullable().describe('The latest deal, if it is paid online'),
    handover: handoverSchema.nullable().describe('The latest deal, if it is handed over in person'),
    earlier_refunds: settlementSchema.shape.refunds.describe("Refunds for this chat's earlier deals"),
    contact: z
      .object({ name: z.string(), phone: z.string() })
      .nullable()
      .describe("The other person's, once a hand-over is confirmed"),
    shipment_id: z.string().nullable(),
    seq: z.int().describe('The last event that this view holds'),
  })
  .meta({ id: 'Conversation' });

export const conversationListSchema = z.object({
  conversations: z.array(
    z.object({
      conversation_id: z.string(),
      listing: listingCardSchema,
      is_yours: z.boolean(),
      is_unread: z.boolean(),
      deal: dealCardSchema.nullable().describe('The latest'),
      updated_at: timeField,
    }),
  ),
});

export type Action = z.infer<typeof actionSchema>;
export type Answer = z.infer<typeof answerSchema>;
export type SellerAction = z.infer<typeof sellerActionSchema>;
export type SellerActionInput = z.input<typeof sellerActionSchema>;
export type ChatLine = z.infer<typeof chatLineSchema>;
export type ConversationView = z.infer<typeof conversationViewSchema>;
export type ConversationList = z.infer<typeof conversationListSchema>;
