import { setHandler, uuid4, workflowInfo } from '@temporalio/workflow';
import { isoTime } from '../../shared/events.ts';
import {
  applyShipmentEvent,
  canBecome,
  isEnding,
  NEW_SHIPMENT,
  SHIPMENT_WORDS,
  type ShipmentEnding,
  type ShipmentEventBody,
  type ShipmentFacts,
  type ShipmentStatus,
} from '../../shared/shipment/states.ts';
import { attempt, decision, provider, records } from '../calls.ts';
import { onCancel, windingDownOnCancel } from '../cancellation.ts';
import { openJournal } from '../journal.ts';
import {
  cancelShipment,
  parcelBooked,
  requestPickup,
  trackingReported,
  type PickupRequest,
} from '../messages.ts';
import { count, showStatus } from '../operator.ts';
import { tell } from '../peers.ts';
import { nextLookAt, waitUntil } from '../waits.ts';

export interface FulfilmentInput {
  shipmentId: string;
  dealId: string;
  slotByMs: number;
  pickupByMs: number;
  deliverByMs: number;
  trackEveryMs: number;
}

interface Shipment extends FulfilmentInput {
  heard: { pickups: PickupRequest[]; isCancelAsked: boolean; hasNews: boolean };
  status: () => ShipmentStatus;
  move: (status: ShipmentStatus, occasion: string, facts?: Partial<ShipmentFacts>) => Promise<void>;
  warn: (problem: string, occasion: string) => Promise<void>;
}

interface Booking {
  pickupId: string;
  awb: string;
}

/** A paid deal's parcel: slot, airway bill, tracking, door. Any other ending refunds the buyer, once. */
export function fulfilment(input: FulfilmentInput): Promise<ShipmentEnding> {
  return windingDownOnCancel(() => deliver(input));
}

async function deliver(input: FulfilmentInput): Promise<ShipmentEnding> {
  const heard: Shipment['heard'] = { pickups: [], isCancelAsked: false, hasNews: false };
  setHandler(requestPickup, (request) => {
    if (request.requestedAtMs <= input.slotByMs) heard.pickups.push(request);
  });
  const askToCancel = (): void => void (heard.isCancelAsked = heard.hasNews = true);
  setHandler(cancelShipment, askToCancel);
  onCancel(askToCancel);
  setHandler(trackingReported, () => void (heard.hasNews = true));

  let progress = NEW_SHIPMENT;
  const show = (): void =>
    showStatus(progress.status, `${SHIPMENT_WORDS[progress.status]}. ${progress.awb ?? ''}`);
  const journal = openJournal<ShipmentEventBody>(input.shipmentId, (event) => {
    progress = applyShipmentEvent(progress, event);
    show();
  });
  const shipment: Shipment = {
    ...input,
    heard,
    status: () => progress.status,
    move: (status, occasion, facts) =>
      journal.record({ event_type: 'SHIPMENT_MOVED', status, ...facts }, `${status}/${occasion}`),
    warn: (problem, occasion) => journal.record({ event_type: 'SHIPMENT_NOTED', problem }, occasion),
  };
  show();

  const booking = await arrangePickup(shipment);
  const ending = typeof booking === 'string' ? booking : await track(shipment, booking);
  if (ending !== 'DELIVERED') {
    const { owed } = await decision('Mark the payment as owed back').revokePayment(input.dealId);
    await records('Start the refund').startRefunds(owed);
  }
  await shipment.move(ending, 'end');
  count('outcomes', { outcome: ending });
  return ending;
}

/** Why a parcel that has not been picked up should now be called off, if it should. */
function reasonToStop({ heard, pickupByMs }: Shipment): ShipmentEnding | null {
  if (heard.isCancelAsked) return 'CANCELLED';
  return Date.now() >= pickupByMs ? 'PICKUP_MISSED' : null;
}

async function arrangePickup(shipment: Shipment): Promise<Booking | ShipmentEnding> {
  const { heard, slotByMs, pickupByMs, move } = shipment;
  for (;;) {
    await waitUntil(
      () => heard.isCancelAsked || heard.pickups.length > 0,
      slotByMs,
      'Wait for the seller to choose a slot',
    );
    const [request] = heard.pickups;
    if (heard.isCancelAsked) return 'CANCELLED';
    if (!request) return 'PICKUP_MISSED';

    await move('BOOKING', request.pickupId, { slot_id: request.slotId, expires_at: isoTime(pickupByMs) });
    const outcome = await book(shipment, request.pickupId);
    if (typeof outcome === 'string' || 'awb' in outcome) return outcome;
    heard.pickups.length = 0;
    const problem = `The courier refused the booking: ${outcome.refusal}`;
    await move('AWAITING_SLOT', request.pickupId, { slot_id: null, expires_at: isoTime(slotByMs), problem });
  }
}

/** A failed attempt may have got part of the way, so the booking is only given up once it has been undone. */
async function book(
  shipment: Shipment,
  pickupId: string,
): Promise<Booking | { refusal: string } | ShipmentEnding> {
  for (let tries = 0; Date.now() < shipment.deliverByMs; tries++) {
    const booked = await attempt(provider('Book the pickup with Shiprocket').bookPickup(pickupId));
    if (booked.ok) {
      await shipment.move('BOOKED', pickupId, {
        awb: booked.value.awb,
        courier_name: booked.value.courierName,
      });
      await tell(workflowInfo().parent?.workflowId ?? shipment.dealId, parcelBooked);
      return { pickupId, awb: booked.value.awb };
    }
    const ending = reasonToStop(shipment);
    if (
      (booked.isRefusal || ending) &&
      (await attempt(provider('Undo the booking').cancelPickup(pickupId))).ok
    ) {
      return ending ?? { refusal: booked.reason };
    }
    if (tries === 0)
      await shipment.warn('The courier has not confirmed the booking yet. We keep trying.', pickupId);
    await awaitNews(shipment, tries, 'Wait before asking Shiprocket again');
  }
  return 'PICKUP_MISSED';
}

/** Only the courier's tracking counts. A webhook just brings the next look forward. */
async function track(shipment: Shipment, { pickupId, awb }: Booking): Promise<ShipmentEnding> {
  const { heard, status, move, deliverByMs } = shipment;
  const isWithSeller = (): boolean => canBecome(status(), 'CANCELLED');
  let stagesSeen = 0;
  let moves = 0;
  for (let looks = 0; ; looks++) {
    if (heard.isCancelAsked && heard.hasNews) looks = 0;
    await awaitNews(shipment, looks, 'Wait for the parcel to move');
    const look = await attempt(provider('Ask Shiprocket where the parcel is').trackParcel(awb));

    // The list ends with the present status, which can change while its length does not.
    const stages = look.ok ? look.value : [];
    for (const stage of stages.slice(Math.min(stagesSeen, stages.length - 1))) {
      if (!canBecome(status(), stage)) continue;
      if (isEnding(stage)) return stage === 'CANCELLED' && !heard.isCancelAsked ? 'PICKUP_MISSED' : stage;
      await move(stage, `${++moves}`, stage === 'OUT_FOR_PICKUP' ? {} : { expires_at: isoTime(deliverByMs) });
    }
    stagesSeen = Math.max(stagesSeen, stages.length);

    // The buyer is refunded only once the courier has agreed not to collect.
    const ending = look.ok && isWithSeller() ? reasonToStop(shipment) : null;
    const cancelled = ending && (await attempt(provider('Cancel the pickup').cancelPickup(pickupId)));
    if (ending && cancelled?.ok) return ending;
    if (heard.isCancelAsked && (!isWithSeller() || (cancelled && !cancelled.ok && cancelled.isRefusal))) {
      heard.isCancelAsked = false;
      await shipment.warn('It is too late to cancel: the courier is already handling the parcel.', uuid4());
    }
    if (Date.now() >= deliverByMs) return isWithSeller() ? 'PICKUP_MISSED' : 'LOST';
  }
}

async function awaitNews(
  { heard, pickupByMs, deliverByMs, trackEveryMs }: Shipment,
  looks: number,
  summary: string,
): Promise<void> {
  const deadlineMs = Date.now() < pickupByMs ? pickupByMs : deliverByMs;
  await waitUntil(() => heard.hasNews, nextLookAt(looks, trackEveryMs, deadlineMs), summary);
  heard.hasNews = false;
}
