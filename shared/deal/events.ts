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

/** What the operator must mend in the site's account with the courier. */
export type CourierStop = 'password' | 'wallet';

export const REFUND_REASONS = [
  'late',
  'surplus',
  'mismatch',
  'undelivered',
  'problem',
  'operator',
  'dashboard',
] as const;
export type RefundReason = (typeof REFUND_REASONS)[number];

/** All that goes back of one payment. A part refund that is followed by another is one refund that has grown. */
export interface RefundNews {
  payment_id: string;
  amount: Rupees;
  reason: RefundReason;
  status: 'started' | 'completed' | 'failed';
}

export const PROBLEM_REASONS = ['damaged', 'not_as_described', 'not_received'] as const;
export type ProblemReason = (typeof PROBLEM_REASONS)[number];

/** What comes off one sale. The rates are those of the day on which it was paid. */
export interface Charges {
  gateway_fee: Rupees;
  commission_percent: number;
  /** The GST within the price, on which neither TCS nor TDS is taken. */
  gst_percent: number;
  tcs_percent: number;
  tds_percent: number;
}

/** In the order in which a transfer can pass through them. */
export const TRANSFER_STATES = ['PENDING', 'HELD', 'RELEASED', 'SETTLED', 'FAILED'] as const;

/** A transfer to the seller, as Razorpay last showed it. */
export interface Transfer {
  transfer_id: string;
  state: (typeof TRANSFER_STATES)[number];
  amount: Rupees;
  reversed: Rupees;
  fee: Rupees;
}

export interface Chargeback {
  dispute_id: string;
  state: 'OPENED' | 'WON' | 'LOST';
  /** What the bank asks for, and once it is lost, what the bank took. */
  amount: Rupees;
  /** It is lost and nothing was taken, as when a report of fraud is accepted. The refund is then ours to make. */
  is_ours_to_refund: boolean;
  respond_by: string | null;
}

/** One thing that happens to a deal. Addresses and people's words go by id, so a step may enter a workflow's history.
 * The `note` is the operator's reason, which those whom the step affects read. */
export type DealStep = { by: Actor; note?: string } & (
  | { event_type: 'DEAL_FOUND' | 'HANDOVER_REQUESTED'; amount: Rupees; expires_at: string }
  | { event_type: 'ADDRESS_GIVEN' | 'ADDRESS_ACCEPTED'; address_id: string }
  | { event_type: 'ADDRESS_NOTED'; problem: string }
  | { event_type: 'PAYMENT_AUTHORIZED' | 'HANDOVER_CONFIRMED'; expires_at: string }
  | { event_type: 'PAYMENT_ORDER_CREATED'; order_id: string; expires_at: string }
  | { event_type: 'PAYMENT_LINK_CREATED'; link_id: string; link_url: string; expires_at: string }
  | { event_type: 'PAYMENT_REPORTED'; payment_id: string }
  | { event_type: 'PAYMENT_VERIFIED'; payment_id: string; is_live?: boolean }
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
  | { event_type: 'REFUND_STARTED'; refund: RefundNews; gateway_fee?: Rupees }
  | {
      event_type: 'REFUND_COMPLETED' | 'REFUND_FAILED' | 'REFUND_REDUCED';
      refund: RefundNews;
      gateway_fee?: Rupees;
    }
  | { event_type: 'DELIVERED' | 'RETURN_PICKED_UP'; expires_at: string }
  | { event_type: 'NOT_ARRIVED'; remark_id: string }
  | { event_type: 'PROBLEM_REPORTED'; remark_id: string; reason: ProblemReason; expires_at: string }
  | { event_type: 'PART_REFUND_OFFERED'; remark_id: string; amount: Rupees; expires_at: string }
  | { event_type: 'RETURN_ASKED'; remark_id: string; expires_at: string }
  | {
      event_type: 'RETURN_BOOKED';
      awb: string;
      courier_name: string | null;
      charge: Rupees;
      expires_at: string;
    }
  | { event_type: 'CONTESTED'; remark_id?: string; cause?: string; expires_at: string }
  | { event_type: 'COMPLETED'; part_refund?: Rupees; cause?: string }
  | { event_type: 'REFUNDED'; remark_id?: string; cause?: string }
  | { event_type: 'SENT_BACK' | 'RETURN_CALLED_OFF' }
  | { event_type: 'CHARGES_SET'; charges: Charges }
  | { event_type: `CHARGEBACK_${Chargeback['state']}`; chargeback: Chargeback; refunded: Rupees }
  | { event_type: `TRANSFER_${Transfer['state'] | 'REVERSED'}`; transfer: Transfer }
  | { event_type: 'PAYOUT_TRIED'; not_again_before: string }
  | { event_type: 'DEBT_WRITTEN_OFF'; amount: Rupees }
  | { event_type: 'PAYOUT_DELAYED'; cause: string }
  | { event_type: 'PAYOUT_FROZEN' | 'PAYOUT_UNFROZEN' }
  | { event_type: 'PAYOUT_ACCOUNT_NEEDED' | 'PAYOUT_ACCOUNT_READY' | 'PAYOUT_TRY_DROPPED' }
  | { event_type: 'RATED'; stars: number }
  | { event_type: 'MESSAGE_SENT'; message_id: string }
  | { event_type: Exclude<Stage, 'DELIVERED'>; attempt?: number; courier_reason?: string }
  | { event_type: 'COURIER_DELAYED'; stop?: CourierStop }
  | { event_type: 'DEAL_DECLINED'; is_for_other_bid?: true }
  | { event_type: 'DEAL_REFUNDED' | 'HANDOVER_COMPLETED' | 'ADDRESS_CHANGED' }
  | {
      event_type: 'PICKUP_ADDRESS_REFUSED' | 'PICKUP_MOVED' | 'CANCEL_ASKED' | 'CANCEL_REFUSED' | 'CANCELLED';
    }
  | { event_type: 'PAYMENT_PROVIDER_DELAYED' | 'PROVIDER_ANSWERED' | 'OPERATOR_ALERTED' }
  | { event_type: 'PAYMENTS_STOPPED' }
  | { event_type: 'PAYMENTS_RESUMED'; expires_at: string }
);

export type StepType = DealStep['event_type'];
export type DealEventBody = DealStep & { deal_id: string };
export type DealEvent = Stamped<DealEventBody>;
