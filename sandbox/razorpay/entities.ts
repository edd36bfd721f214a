import { z } from 'zod';
import { Book, randomCode } from '../books.ts';

export const amountSchema = z.int().min(100);
export const notesSchema = z.record(z.string(), z.union([z.string().max(256), z.number()]));

type Notes = Record<string, string | number> | never[];

export interface Order {
  id: string;
  entity: 'order';
  amount: number;
  amount_paid: number;
  amount_due: number;
  currency: string;
  receipt: string | null;
  status: 'created' | 'attempted' | 'paid';
  attempts: number;
  notes: Notes;
  created_at: number;
}

export interface Payment {
  id: string;
  entity: 'payment';
  amount: number;
  currency: string;
  status: 'authorized' | 'captured' | 'refunded' | 'failed';
  order_id: string;
  method: 'upi' | 'card';
  /** Null until the capture, unless the customer pays it. `fee` includes `tax`. */
  fee: number | null;
  tax: number | null;
  captured: boolean;
  amount_refunded: number;
  refund_status: null | 'partial' | 'full';
  notes: Notes;
  error_code: string | null;
  error_description: string | null;
  error_reason: string | null;
  created_at: number;
}

export interface Refund {
  id: string;
  entity: 'refund';
  amount: number;
  currency: string;
  payment_id: string;
  status: 'pending' | 'processed' | 'failed';
  created_at: number;
}

export interface Transfer {
  id: string;
  entity: 'transfer';
  source: string;
  recipient: string;
  amount: number;
  currency: 'INR';
  amount_reversed: number;
  status: 'pending' | 'processed' | 'failed' | 'reversed' | 'partially_reversed';
  on_hold: boolean;
  settlement_status: null | 'pending' | 'on_hold' | 'settled';
  /** The sandbox's own: when it will reach the bank. */
  settles_at?: number;
  fees: number;
  tax: number;
  notes: Notes;
  error: { description: string | null };
  created_at: number;
}

export interface Reversal {
  id: string;
  entity: 'reversal';
  transfer_id: string;
  amount: number;
  currency: 'INR';
  created_at: number;
}

export interface Dispute {
  id: string;
  entity: 'dispute';
  payment_id: string;
  amount: number;
  currency: string;
  amount_deducted: number;
  reason_code: string;
  respond_by: number;
  status: 'open' | 'won' | 'lost';
  phase: 'chargeback';
  created_at: number;
}

export interface Link {
  id: string;
  short_url: string;
  status: 'created' | 'paid' | 'cancelled' | 'expired';
  amount: number;
  amount_paid: number;
  currency: string;
  description: string;
  reference_id: string;
  expire_by: number;
  callback_url: string | null;
  /** Made with the first attempt to pay. */
  order_id?: string;
  payments: { payment_id: string; amount: number; status: 'captured' }[] | null;
  created_at: number;
}

export interface LinkedAccount {
  id: string;
  activation_status: 'requested' | 'under_review' | 'needs_clarification' | 'activated' | 'suspended';
  created_at?: number;
}

export const linkedAccounts = new Book<LinkedAccount>('linked_account');
export const orders = new Book<Order>('order', (order) => order.receipt);
export const payments = new Book<Payment>('payment', (payment) => payment.order_id);
export const refunds = new Book<Refund>('refund', (refund) => refund.payment_id);
export const transfers = new Book<Transfer>('transfer', (transfer) => transfer.source);
export const reversals = new Book<Reversal>('reversal', (reversal) => reversal.transfer_id);
export const disputes = new Book<Dispute>('dispute', (dispute) => dispute.payment_id);
export const links = new Book<Link>('link', (link) => link.reference_id);
export const refundKeys = new Book<{ id: string; request: string; refundId: string }>('refund_key');

export function newId(prefix: string): string {
  return `${prefix}_${randomCode('ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789', 14)}`;
}
