import { listedFacts } from '../answers/statements.ts';
import type { Contract } from '../deal/contract.ts';
import type { DealStep } from '../deal/events.ts';
import { USUAL_PARCELS } from '../deal/parcels.ts';
import { isoTime } from '../events.ts';
import type { Details } from '../listing/draft.ts';
import { toRupees, type Paise } from '../money.ts';
import type { Windows } from '../windows.ts';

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
): Contract {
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
