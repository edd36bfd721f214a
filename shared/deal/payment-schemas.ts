import { z } from 'zod';
import { rupeesField, textField, timeField } from '../fields.ts';
import { REFUND_REASONS } from './events.ts';

export const settlementStatusSchema = z.enum([
  'DEAL_FOUND',
  'AUTHORIZED',
  'ORDER_CREATED',
  'PAID',
  'DECLINED',
  'EXPIRED',
  'REFUNDED',
]);

export const refundSchema = z.object({
  payment_id: z.string(),
  amount: rupeesField,
  reason: z.enum(REFUND_REASONS),
  status: z.enum(['started', 'completed', 'failed']),
  at: timeField.describe('When it reached this status'),
});

export const settlementSchema = z
  .object({
    deal_id: z.string(),
    status: settlementStatusSchema,
    amount: rupeesField,
    expires_at: timeField.nullable().describe('The deadline for the next step, while there is one'),
    is_provider_delayed: z.boolean().describe('The payment provider is not answering; we keep trying'),
    address_problem: z.string().nullable().describe('Why the last address given has not let the deal go on'),
    order_id: z.string().nullable(),
    link_id: z.string().nullable(),
    link_url: z
      .string()
      .nullable()
      .describe('The order, the link and failed attempts are shown to the buyer only'),
    last_failure: z.object({ payment_id: z.string(), reason: z.string() }).nullable(),
    payment_id: z.string().nullable(),
    paid_at: timeField.nullable(),
    end_cause: z.string().nullable().describe('Why the deal expired'),
    refunds: z.array(refundSchema),
  })
  .meta({ id: 'Settlement' });

export const handoverSchema = z.object({
  deal_id: z.string(),
  status: z.enum(['REQUESTED', 'CONFIRMED', 'COMPLETED', 'ENDED']),
  amount: rupeesField,
  expires_at: timeField.nullable(),
  end_cause: z.string().nullable(),
});

export const checkoutOrderSchema = z.object({
  order_id: z.string(),
  amount: z.int().describe('Paise, as Razorpay Checkout takes it'),
  currency: z.literal('INR'),
  key_id: z.string(),
});

export const paymentLinkSchema = z.union([
  z.object({ link_id: z.string(), url: z.string() }),
  checkoutOrderSchema
    .extend({ link_id: z.null(), url: z.string().describe("The deal's page, which opens Checkout") })
    .describe('An order, when Razorpay gives no link'),
]);

export const checkoutProofSchema = z.object({
  razorpay_order_id: textField(100),
  razorpay_payment_id: textField(100),
  razorpay_signature: textField(200),
});

/** A link's callback gives its status, and Checkout gives the order. */
export const paymentProofSchema = checkoutProofSchema
  .partial({ razorpay_order_id: true })
  .extend({ razorpay_payment_link_status: textField(100).optional() });

export const progressSchema = z.object({ status: z.string(), detail: z.string().optional() });

export type SettlementStatus = z.infer<typeof settlementStatusSchema>;
export type Settlement = z.infer<typeof settlementSchema>;
export type Handover = z.infer<typeof handoverSchema>;
export type Refund = z.infer<typeof refundSchema>;
export type CheckoutOrder = z.infer<typeof checkoutOrderSchema>;
export type CheckoutProof = z.infer<typeof checkoutProofSchema>;
export type PaymentProof = z.infer<typeof paymentProofSchema>;
