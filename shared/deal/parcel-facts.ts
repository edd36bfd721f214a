// What a deal's view says about its parcel's papers and its troubles at the door.
import type { Paise } from '../money.ts';
import type { Deal } from './deal.ts';
import type { DealEvent, Party } from './events.ts';
import type { ParcelFacts } from './parcel-schemas.ts';
import { STATES } from './states.ts';

/** Above it, most goods may not travel without an e-way bill. */
export const EWAYBILL_ABOVE_PAISE: Paise = 50_000_00;

/** A booking that was called off has no label. */
export function labelledAwb({ booking, status }: Deal): string | null {
  return booking && STATES[status].stock !== 'released' ? booking.awb : null;
}

export function describeFailedDelivery({
  attempt = 1,
  courier_reason,
}: {
  attempt?: number;
  courier_reason?: string;
}): string {
  const which = attempt > 1 ? ` at attempt ${attempt}` : '';
  const why = courier_reason ? ` Its reason: ${courier_reason}` : '';
  return `The courier could not deliver the parcel${which}.${why} It will try again, or else take it back.`;
}

export function parcelFacts(deal: Deal, events: DealEvent[], role: Party): ParcelFacts {
  const hasLabel = role === 'seller' && labelledAwb(deal) !== null;
  return {
    label_url: hasLabel && deal.shipment ? `/api/shipments/${deal.shipment.id}/label` : null,
    failed_deliveries: events.flatMap((event) =>
      event.event_type === 'DELIVERY_FAILED' ? { at: event.at, reason: event.courier_reason || null } : [],
    ),
  };
}
