import { createHash } from 'node:crypto';
import { ApplicationFailure } from '@temporalio/common';
import type { Db } from '../../db/database.ts';
import { announceChange } from '../../db/events.ts';
import { getDeliveryAddress, getPickup, judgeAddress, markBooked } from '../../db/shipments.ts';
import type { Address } from '../../shared/address.ts';
import { PROVIDER_REFUSED, PROVIDER_UNAVAILABLE } from '../../shared/failures.ts';
import { indianDate } from '../../shared/shipment/slots.ts';
import type { Stage } from '../../shared/shipment/states.ts';
import { requireTimeForOneCall } from '../attempt-time.ts';
import { doOnce } from '../do-once.ts';
import type { CourierOrder, ShiprocketClient } from './shiprocket.ts';

/** By Shiprocket's shipment status code. Codes that change nothing for us are left out. */
const STAGES: Record<number, Stage | 'CANCELLED'> = {
  19: 'OUT_FOR_PICKUP',
  42: 'PICKED_UP',
  6: 'IN_TRANSIT',
  18: 'IN_TRANSIT',
  17: 'OUT_FOR_DELIVERY',
  21: 'DELIVERY_FAILED',
  7: 'DELIVERED',
  9: 'RETURNING',
  10: 'RETURNED',
  12: 'LOST',
  24: 'LOST',
  25: 'LOST',
  8: 'CANCELLED',
  45: 'CANCELLED',
};

export interface CourierActivities {
  /** Asks whether the courier serves an address, and stores the answer. */
  checkAddress(addressId: string, streamId: string): Promise<boolean>;
  /** Each of its steps looks before it acts, so a retry carries on where the last attempt stopped. */
  bookPickup(pickupId: string): Promise<{ awb: string; courierName: string | null }>;
  /** The undo of `bookPickup`. It tolerates having nothing to undo. */
  cancelPickup(pickupId: string): Promise<void>;
  /** Every stage so far, oldest first. */
  trackParcel(awb: string): Promise<(Stage | 'CANCELLED')[]>;
}

/** Shiprocket advises digits, at most 50. */
function referenceOf(pickupId: string): string {
  return BigInt(`0x${pickupId.replaceAll('-', '')}`).toString();
}

function locationNameOf({ name, phone, line1, city, state, pincode }: Address): string {
  return createHash('sha256')
    .update([name, phone, line1, city, state, pincode].join('\n'))
    .digest('hex')
    .slice(0, 32);
}

const isBeingCancelled = (order: CourierOrder): boolean => /cancel/i.test(order.status);

export function courierActivities(db: Db, shiprocket: ShiprocketClient): CourierActivities {
  return {
    async checkAddress(addressId, streamId) {
      const { address, fromPincode, weightKg } = await getDeliveryAddress(db, addressId);
      // A first-time seller has given no address yet, so only the buyer's end can be checked.
      const isServed = await shiprocket.isServed(fromPincode ?? address.pincode, address.pincode, weightKg);
      await judgeAddress(db, addressId, isServed);
      await announceChange(db, streamId);
      return isServed;
    },

    async bookPickup(pickupId) {
      const { pickup, shipment } = await getPickup(db, pickupId);
      const { deliveryAddress: to, title, amountPaise } = shipment;
      const reference = referenceOf(pickupId);
      const pickupLocation = locationNameOf(pickup.address);
      const today = indianDate(Date.now());

      const order = await doOnce(
        () => shiprocket.findOrder(reference),
        async () => {
          if (!(await shiprocket.isServed(pickup.address.pincode, to.pincode, pickup.parcel.weight_kg))) {
            throw ApplicationFailure.nonRetryable(
              'No courier collects this parcel from that PIN code.',
              PROVIDER_REFUSED,
            );
          }
          await doOnce(
            async () => (await shiprocket.hasPickupLocation(pickupLocation)) || undefined,
            () => shiprocket.addPickupLocation(pickupLocation, pickup.address).then(() => true),
          );
          requireTimeForOneCall();
          return shiprocket.createOrder({
            reference,
            date: today,
            pickupLocation,
            to,
            title,
            amountPaise,
            parcel: pickup.parcel,
          });
        },
      );
      const shipmentId = order.shipments[0]?.id;
      if (shipmentId === undefined || isBeingCancelled(order))
        throw ApplicationFailure.nonRetryable('The order was cancelled.', PROVIDER_REFUSED);
      const latest = async (): Promise<CourierOrder['shipments'][number] | undefined> =>
        (await shiprocket.findOrder(reference))?.shipments[0];

      const bill = await doOnce(
        () =>
          latest().then((found) =>
            found?.awb ? { awb: found.awb, courierName: found.courier ?? null } : undefined,
          ),
        () => shiprocket.assignAwb(shipmentId),
      );
      await doOnce(
        () => latest().then((found) => /^[1-9]/.test(found?.pickup_scheduled_date ?? '') || undefined),
        () =>
          shiprocket.schedulePickup(shipmentId, pickup.date > today ? pickup.date : today).then(() => true),
      );
      // The manifest is a printout. The courier comes without it, so failing to make one must not undo a booking.
      await shiprocket.generateManifest(shipmentId).catch(() => {});
      await markBooked(db, pickup, bill.awb);
      return bill;
    },

    async cancelPickup(pickupId) {
      const find = (): Promise<CourierOrder | undefined> => shiprocket.findOrder(referenceOf(pickupId));
      const order = await find();
      if (!order && (await getPickup(db, pickupId)).shipment.awb === null) return;
      if (order && !isBeingCancelled(order)) await shiprocket.cancelOrder(order.id);
      // With an airway bill it is only a request, and the courier may yet collect.
      if (!/^cancell?ed$/i.test((await find())?.status ?? '')) {
        throw ApplicationFailure.retryable(
          'Shiprocket has not confirmed the cancellation yet',
          PROVIDER_UNAVAILABLE,
        );
      }
    },

    async trackParcel(awb) {
      const stages = (await shiprocket.track(awb)).flatMap((code) => STAGES[code] ?? []);
      return stages.filter((stage, index) => stage !== stages[index - 1]);
    },
  };
}
