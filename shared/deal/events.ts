import type { Stamped } from '../events.ts';
import type { Rupees } from '../money.ts';

export const PARTIES = ['buyer', 'seller'] as const;
export type Party = (typeof PARTIES)[number];
export type Provider = 'razorpay' | 'courier';

/** `unknown` is for endings stored by a release that did not record who asked for them. */
export const ACTORS = [
  ...PARTIES,
  'operator',
  'razorpay',
  'courier',
  'deadline',
  'underbid',
  'unknown',
] as const;
export type Actor = (typeof ACTORS)[number];

/** The stages that the courier reports. */
export const STAGES = [
  'OUT_FOR_PICKUP',
  'PICKED_UP',
  'IN_TRANSIT',
  'OUT_FOR_DELIVERY',
  'DELIVERY_FAILED',
  'RETURNING',
  'DELIVERED',
  'RETURNED',
  'LOST',
] as const;
export type Stage = (typeof STAGES)[number];

export const REFUND_REASONS = ['late', 'surplus', 'mismatch', 'undelivered'] as const;
export type RefundReason = (typeof REFUND_REASONS)[number];

export interface RefundNews {
  payment_id: string;
  amount: Rupees;
  reason: RefundReason;
  status: 'started' | 'completed' | 'failed';
}

/** One thing that happens to a deal. Addresses and messages go by id, so a step may enter a workflow's history. */
export type DealStep = { by: Actor } & (
  | { event_type: 'DEAL_FOUND' | 'HANDOVER_REQUESTED'; amount: Rupees; expires_at: string }
  | { event_type: 'ADDRESS_GIVEN' | 'ADDRESS_ACCEPTED'; address_id: string }
  | { event_type: 'ADDRESS_NOTED'; problem: string }
  | { event_type: 'PAYMENT_AUTHORIZED' | 'HANDOVER_CONFIRMED'; expires_at: string }
  | { event_type: 'PAYMENT_ORDER_CREATED'; order_id: string; expires_at: string }
  | { event_type: 'PAYMENT_LINK_CREATED'; link_id: string; link_url: string; expires_at: string }
  | { event_type: 'PAYMENT_REPORTED' | 'PAYMENT_VERIFIED'; payment_id: string }
  | { event_type: 'PAYMENT_FAILED'; payment_id: string; reason: string }
  | { event_type: 'DEAL_EXPIRED' | 'PICKUP_MISSED'; cause: string }
  | {
      event_type: 'SHIPMENT_OPENED';
      shipment_id: string;
      slot_by: string;
      pickup_by: string;
      deliver_by: string;
    }
  | { event_type: 'PICKUP_CHOSEN' | 'PICKUP_CHANGE_ASKED'; pickup_id: string; slot_id: string }
  | { event_type: 'PICKUP_BOOKED'; awb: string; courier_name: string | null; charge?: Rupees }
  | { event_type: 'PICKUP_REFUSED' | 'PICKUP_CHANGE_REFUSED'; problem: string }
  | { event_type: 'REFUND_STARTED' | 'REFUND_COMPLETED' | 'REFUND_FAILED'; refund: RefundNews }
  | { event_type: 'MESSAGE_SENT'; message_id: string }
  | { event_type: Stage }
  | { event_type: 'DEAL_DECLINED'; is_for_other_bid?: true }
  | { event_type: 'DEAL_REFUNDED' | 'HANDOVER_COMPLETED' | 'ADDRESS_CHANGED' }
  | {
      event_type: 'PICKUP_ADDRESS_REFUSED' | 'PICKUP_MOVED' | 'CANCEL_ASKED' | 'CANCEL_REFUSED' | 'CANCELLED';
    }
  | { event_type: 'PAYMENT_PROVIDER_DELAYED' | 'COURIER_DELAYED' | 'PROVIDER_ANSWERED' | 'OPERATOR_ALERTED' }
  | { event_type: 'PAYMENTS_STOPPED' }
  | { event_type: 'PAYMENTS_RESUMED'; expires_at: string }
);

export type StepType = DealStep['event_type'];
export type DealEventBody = DealStep & { deal_id: string };
export type DealEvent = Stamped<DealEventBody>;
