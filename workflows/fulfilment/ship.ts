import { condition, setHandler, startChild, uuid4 } from '@temporalio/workflow';
import { isoTime } from '../../shared/events.ts';
import { pickupSlots } from '../../shared/shipment/slots.ts';
import { SHIPMENT_WORDS, type ShipmentEnding, type ShipmentEventBody } from '../../shared/shipment/states.ts';
import type { ShippingWindows } from '../../shared/windows.ts';
import { onCancel } from '../cancellation.ts';
import { openJournal } from '../journal.ts';
import { cancelShipment, parcelBooked } from '../messages.ts';
import { showDetails, showStatus } from '../operator.ts';
import { tell } from '../peers.ts';
import { fulfilment } from './fulfilment.ts';

export interface Goods {
  /** Stores what is being sent and by whom. People can see the shipment from then on. */
  open: (shipmentId: string) => Promise<void>;
  onBooked?: () => Promise<void>;
}

/** Sends the goods of a paid deal, in a child workflow, and returns how that ended. Both doors call this. */
export async function ship(
  dealId: string,
  windows: ShippingWindows,
  { open, onBooked }: Goods,
): Promise<ShipmentEnding> {
  const shipmentId = uuid4();
  const nowMs = Date.now();
  const pickupByMs = nowMs + windows.pickupMs;
  const deadlines = {
    slotByMs: nowMs + windows.slotMs,
    pickupByMs,
    deliverByMs: pickupByMs + windows.transitMs,
  };
  let isBooked = false;
  let isOver = false;
  setHandler(parcelBooked, () => void (isBooked = true));

  const journal = openJournal<ShipmentEventBody>(shipmentId);
  await journal.record(
    { event_type: 'SHIPMENT_NOTED', slots: pickupSlots(nowMs), expires_at: isoTime(deadlines.slotByMs) },
    'slots',
  );
  const child = await startChild(fulfilment, {
    workflowId: shipmentId,
    // Even if this workflow is terminated, the buyer gets the goods or a refund.
    parentClosePolicy: 'ABANDON',
    staticSummary: `Deliver the goods of deal ${dealId}`,
    args: [{ shipmentId, dealId, ...deadlines, trackEveryMs: windows.trackEveryMs }],
  });
  const result = child.result().finally(() => (isOver = true));
  await open(shipmentId);
  onCancel(() => void tell(shipmentId, cancelShipment));

  showDetails(
    `Paid. Waiting for the parcel, whose own workflow is ${shipmentId}. It is refunded unless picked up by ${isoTime(pickupByMs)}.`,
  );
  await condition(() => isBooked || isOver);
  if (isBooked) await onBooked?.();
  const ending = await result;
  showStatus(ending === 'DELIVERED' ? ending : 'UNDELIVERED', `${SHIPMENT_WORDS[ending]}.`);
  return ending;
}
