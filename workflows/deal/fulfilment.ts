// A paid deal's parcel: slot, airway bill, tracking, door. Only the courier's own answer moves it, or ends it.
import { uuid4 } from '@temporalio/workflow';
import type { Finding } from '../../activities/deals/records.ts';
import type { Deal } from '../../shared/deal/deal.ts';
import type { DealStep } from '../../shared/deal/events.ts';
import { parcelDeadlines } from '../../shared/deal/slots.ts';
import { BOOKED, isOneOf } from '../../shared/deal/states.ts';
import { stepAfterUndo } from '../../shared/deal/tracking.ts';
import { isoTime } from '../../shared/events.ts';
import { attempt, type Outcome } from '../calls.ts';
import { checkAddress } from './address.ts';
import type { Watch } from './follow.ts';
import { askCourier, awaitCourier, awaitParcel, awaitPerson, isLate, tryAgainLater } from './waiting.ts';

const NO_SLOT: DealStep = {
  event_type: 'PICKUP_MISSED',
  by: 'deadline',
  cause: 'No pickup time was chosen in time.',
};

const UNSERVED_CHANGE = 'No courier collects this parcel from that PIN code, so your earlier pickup stands.';

const isUnwanted = (deal: Deal): boolean =>
  deal.cancelAskedBy !== null || deal.newPickup !== null || isLate(deal);

function undoPickup(deal: Deal): Promise<Outcome<void>> {
  return attempt(
    askCourier(deal, 'Cancel the pickup with the courier').cancelPickup(deal.id, deal.pickup?.id ?? ''),
  );
}

export async function openShipment(deal: Deal, { windows }: Watch): Promise<Finding[]> {
  const deadlines = parcelDeadlines(Date.now(), deal.deliveryDays, windows);
  return [{ event_type: 'SHIPMENT_OPENED', by: 'underbid', shipment_id: uuid4(), ...deadlines }];
}

export async function awaitSlot(deal: Deal, watch: Watch): Promise<Finding[]> {
  if (deal.newAddressId === null || isLate(deal))
    return awaitPerson('Wait for the seller to choose a slot', NO_SLOT)(deal, watch);
  return (await checkAddress(deal, deal.newAddressId)) ?? tryAgainLater(deal, watch, 'courier');
}

/** A failed attempt may have got part of the way, so a booking is only given up once it has been undone. */
export async function bookPickup(deal: Deal, watch: Watch): Promise<Finding[]> {
  if (isUnwanted(deal)) {
    const undone = await undoPickup(deal);
    if (undone.ok) return [stepAfterUndo(deal, 'deadline')];
    // A refusal means that an earlier attempt got through and the parcel has gone. Booking again finds that one.
    if (!undone.isRefusal) return awaitCourier(deal, watch, undone);
  } else if (deal.newAddressId !== null) {
    return (await checkAddress(deal, deal.newAddressId)) ?? tryAgainLater(deal, watch, 'courier');
  }

  const booked = await attempt(
    askCourier(deal, 'Book the pickup with the courier').bookPickup(deal.id, deal.pickup?.id ?? ''),
  );
  if (booked.ok) return [{ event_type: 'PICKUP_BOOKED', by: 'courier', ...booked.value }];
  if (booked.isRefusal && !isUnwanted(deal) && (await undoPickup(deal)).ok)
    return [
      {
        event_type: 'PICKUP_REFUSED',
        by: 'courier',
        problem: `The courier refused the booking. ${booked.reason}`,
      },
    ];
  return awaitCourier(deal, watch, booked);
}

/** Before any money moves, the courier must say where the parcel is, and agree not to collect it. */
export async function trackParcel(deal: Deal, watch: Watch): Promise<Finding[]> {
  const isToStop = isUnwanted(deal);
  const look = await attempt(
    askCourier(deal, 'Ask the courier where the parcel is').readScans(
      deal.id,
      isoTime(Date.now() + watch.windows.returnMs),
    ),
  );
  if (look.ok && look.value.length > 0) return look.value;
  if (!isToStop) return awaitParcel(deal, watch, look, 'Wait for the parcel to move');
  if (!look.ok) return awaitCourier(deal, watch, look);
  if (!isOneOf(BOOKED, deal.status)) return [{ event_type: 'LOST', by: 'deadline' }];
  if (deal.newPickup && deal.cancelAskedBy === null) {
    // A good booking is not given up for one that the courier would refuse.
    const served = await attempt(
      askCourier(deal, 'Ask the courier whether it serves the new pickup').isPickupServed(
        deal.id,
        deal.newPickup.id,
      ),
    );
    if (!served.ok) return tryAgainLater(deal, watch, 'courier');
    if (!served.value)
      return [{ event_type: 'PICKUP_CHANGE_REFUSED', by: 'courier', problem: UNSERVED_CHANGE }];
  }
  return (await undoPickup(deal)).ok
    ? [stepAfterUndo(deal, 'deadline')]
    : tryAgainLater(deal, watch, 'courier');
}
