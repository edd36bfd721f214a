import { listedFacts } from '../answers/statements.ts';
import type { Contract } from '../deal/contract.ts';
import type { DealStep } from '../deal/events.ts';
import { USUAL_PARCELS } from '../deal/parcels.ts';
import { isoTime } from '../events.ts';
import type { Details } from '../listing/draft.ts';
import { formatPaise, toRupees, type Paise } from '../money.ts';
import type { Windows } from '../windows.ts';
import { standingPrice } from './haggle.ts';
import type { Situation } from './situation.ts';

export interface Acceptance {
  dealId: string;
  pricePaise: Paise;
  /** Given to collect in person. */
  phone: string | null;
  atMs: number;
}

interface Haggled {
  conversationId: string;
  listingId: string;
  buyerName: string;
  details: Details;
  photoIds: string[];
  /** What the seller agreed to besides the price, in the buyer's words. */
  granted: string[];
}

/** The item as it is described at the moment that its buyer accepts. */
export function contractFor(
  { details, photoIds, granted, ...chat }: Haggled,
  { dealId, pricePaise, phone }: Acceptance,
): Omit<Contract, 'isLive'> {
  const { title, description, condition, defects, category, seller_name } = details;
  return {
    ...chat,
    id: dealId,
    negotiationId: null,
    handling: phone === null ? 'courier' : 'in_person',
    sellerName: seller_name || 'A private seller',
    isDemo: false,
    tax: null,
    goods: {
      title,
      description: [description, ...listedFacts(details)].filter(Boolean).join('\n'),
      condition,
      defects,
      sku: null,
      photoId: photoIds[0] ?? null,
      parcel: USUAL_PARCELS[category ?? 'other'],
    },
    quantity: 1,
    amountPaise: pricePaise,
    promises: { deliveryDays: null, warrantyMonths: null, addons: granted },
  };
}

export function openingFor({ pricePaise, phone, atMs }: Acceptance, windows: Windows): DealStep {
  const [event_type, windowMs] =
    phone === null
      ? (['DEAL_FOUND', windows.authorizeMs] as const)
      : (['HANDOVER_REQUESTED', windows.sellerMs] as const);
  return { event_type, by: 'buyer', amount: toRupees(pricePaise), expires_at: isoTime(atMs + windowMs) };
}

const NOT_ON_SALE: Record<Exclude<Situation['availability'], 'open'>, string> = {
  yours: 'You already have a deal on this item.',
  held: 'Another buyer has just taken this item. This chat will say so if it comes free.',
  sold: 'This item has been sold.',
  paused: 'The seller has paused this listing.',
  withdrawn: 'This item is no longer on sale.',
};

/** Why the buyer cannot have the item at this exact figure, or null if they can. */
export function refuseAcceptance(
  { availability, terms, haggle }: Situation,
  pricePaise: Paise,
): string | null {
  if (availability !== 'open') return NOT_ON_SALE[availability];
  const standingPaise = standingPrice(terms, haggle);
  return pricePaise === standingPaise
    ? null
    : `That price does not stand. The price is ${formatPaise(standingPaise)}.`;
}
