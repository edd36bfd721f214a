import type { Paise } from '../money.ts';
import type { SellerTax } from '../tax/gst.ts';

export const PAPER_KINDS = ['tax_invoice', 'bill_of_supply', 'credit_note'] as const;
export type PaperKind = (typeof PAPER_KINDS)[number];

export interface PaperBuyer {
  name: string;
  address: string;
  gstin: string | null;
  businessName: string | null;
  /** The place of supply. */
  stateCode: string;
}

export interface PaperGoods {
  title: string;
  /** Its SKU, and what the price includes. */
  details: string[];
  quantity: number;
}

/** The value and the taxes add up to the total. */
export interface Sums {
  taxablePaise: Paise;
  taxes: { name: 'CGST' | 'SGST' | 'UTGST' | 'IGST'; ratePercent: number; paise: Paise }[];
  totalPaise: Paise;
}

/** An invoice or a credit note, before it has its place in a series. */
export interface Draft extends Sums {
  kind: PaperKind;
  /** No real money moved. */
  isTest: boolean;
  dealId: string;
  paymentId: string;
  seller: SellerTax;
  buyer: PaperBuyer;
  goods: PaperGoods;
  /** What a credit note takes back, and why. */
  credits: { number: string; issuedAt: string; isPart: boolean; reason: 'refund' | 'new_details' } | null;
}

/** All that is printed. It is stored when issued, and never changes. */
export interface Paper extends Draft {
  number: string;
  issuedAt: string;
}
