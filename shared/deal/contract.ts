import type { Condition } from '../listing/kinds.ts';
import type { Paise } from '../money.ts';
import type { SellerTax } from '../tax/gst.ts';
import type { Parcel } from './parcel-schemas.ts';

/** How the goods change hands. A simulated seller has none. */
export const HANDLINGS = ['courier', 'in_person', 'simulated'] as const;
export type Handling = (typeof HANDLINGS)[number];

/** As they were described to the buyer. */
export interface Goods {
  title: string;
  description: string;
  sku: string | null;
  photoId: string | null;
  condition: Condition | null;
  defects: string[];
  /** A starting point for the seller to correct. */
  parcel: Parcel;
}

export interface Promises {
  deliveryDays: number | null;
  warrantyMonths: number | null;
  addons: string[];
}

/** What was agreed. It is written once, so no edit, import or deploy changes it. */
export interface Contract {
  id: string;
  /** The door that it came through: a negotiation, or a conversation about a listing. */
  negotiationId: string | null;
  conversationId: string | null;
  listingId: string | null;
  handling: Handling;
  buyerName: string;
  sellerName: string;
  isDemo: boolean;
  /** It was struck on a site that takes real money. */
  isLive: boolean;
  goods: Goods;
  quantity: number;
  amountPaise: Paise;
  promises: Promises;
  /** Null unless the seller is a shop with a GSTIN. The amount includes the tax. */
  tax: SellerTax | null;
}
