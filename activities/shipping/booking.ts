// The steps that a parcel's way out and its way back have in common.
import { toRupees, type Rupees } from '../../shared/money.ts';
import { COURIER_CALL_MS, requireTimeForOneCall } from '../attempt-time.ts';
import { doOnce } from '../do-once.ts';
import { refused, unavailable } from './complaints.ts';
import type { OrderRequest } from './orders.ts';
import type { CourierOrder, Journey, ShiprocketClient } from './shiprocket.ts';

export interface Booking {
  awb: string;
  courier_name: string | null;
  /** The courier's freight. */
  charge: Rupees;
}

interface Plan {
  journey: Journey;
  pickupDate: string;
  /** What the order needs to be there first. */
  prepare?: () => Promise<unknown>;
  /** Both give Shiprocket's id of the order. */
  find: () => Promise<number | undefined>;
  create: () => Promise<number>;
}

/** Shiprocket advises digits, at most 50. */
export function referenceOf(uuid: string): string {
  return BigInt(`0x${uuid.replaceAll('-', '')}`).toString();
}

export function journeyOf({ from, to, parcel, contract }: OrderRequest): Journey {
  return { fromPincode: from.pincode, toPincode: to.pincode, parcel, valuePaise: contract.amountPaise };
}

export function once<Result>(
  look: () => Promise<Result | undefined>,
  act: () => Promise<Result>,
): Promise<Result> {
  return doOnce(look, act, COURIER_CALL_MS);
}

const isBeingCancelled = (order: CourierOrder): boolean => /cancel/i.test(order.status);

/** The order shows what the wallet was charged. That can stay blank for a while, and then the courier's quote stands. */
async function chargeFor(
  shiprocket: ShiprocketClient,
  order: CourierOrder,
  journey: Journey,
): Promise<Rupees> {
  if (order.freightPaise !== undefined) return toRupees(order.freightPaise);
  const quotes = await shiprocket.quotes(journey);
  const quote = quotes.find(({ courierName }) => courierName === order.bill?.courierName) ?? quotes[0];
  if (!quote) throw unavailable('has not said what the booking costs');
  return toRupees(quote.ratePaise);
}

/** Each step looks before it acts, so a retry carries on where the last attempt stopped. */
export async function completeBooking(
  shiprocket: ShiprocketClient,
  { journey, pickupDate, prepare, find, create }: Plan,
): Promise<Booking> {
  const orderId = await once(find, async () => {
    if (!(await shiprocket.isServed(journey)))
      throw refused('No courier collects this parcel from that PIN code.');
    await prepare?.();
    requireTimeForOneCall(COURIER_CALL_MS);
    return create();
  });
  let order = await shiprocket.readOrder(orderId);
  if (isBeingCancelled(order)) throw refused('The order was cancelled.');
  const { shipmentId } = order;
  const latest = async (): Promise<CourierOrder> => (order = await shiprocket.readOrder(orderId));

  const bill = await once(
    async () => (await latest()).bill,
    () => shiprocket.assignAwb(shipmentId, journey.isReturn ?? false),
  );
  await once(
    async () => (await latest()).isPickupScheduled || undefined,
    () => shiprocket.schedulePickup(shipmentId, pickupDate).then(() => true),
  );
  // The manifest is a printout. The courier comes without it, so failing to make one must not undo a booking.
  await shiprocket.generateManifest(shipmentId).catch(() => {});
  return {
    awb: bill.awb,
    courier_name: bill.courierName,
    charge: await chargeFor(shiprocket, order, journey),
  };
}

export async function cancelBooking(shiprocket: ShiprocketClient, orderId: number): Promise<void> {
  if (!isBeingCancelled(await shiprocket.readOrder(orderId))) await shiprocket.cancelOrder(orderId);
  // With an airway bill it is only a request, and the courier may yet collect.
  if (!/^(return )?cancell?ed$/i.test((await shiprocket.readOrder(orderId)).status))
    throw unavailable('has not confirmed the cancellation yet');
}
