import { createHash } from 'node:crypto';
import { ApplicationFailure } from '@temporalio/common';
import type { Db } from '../../db/database.ts';
import { getAddress, getPickup, pickupChosenAt } from '../../db/deals/particulars.ts';
import { getDeal } from '../../db/deals/read.ts';
import { readProfile, savePickupAddress } from '../../db/profiles.ts';
import type { Address } from '../../shared/address.ts';
import { indianDate } from '../../shared/deal/slots.ts';
import { STATES } from '../../shared/deal/states.ts';
import { stepsFromScans, type Scan } from '../../shared/deal/tracking.ts';
import { PROVIDER_REFUSED, PROVIDER_UNAVAILABLE } from '../../shared/failures.ts';
import { requireTimeForOneCall } from '../attempt-time.ts';
import type { Finding } from '../deals/records.ts';
import { doOnce } from '../do-once.ts';
import type { CourierOrder, ShiprocketClient } from './shiprocket.ts';

/** By Shiprocket's shipment status code. Codes that change nothing for us are left out. */
const STAGES: Record<number, Scan> = {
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
  /** `seller_unserved` is an address that the courier serves, and a saved pickup address that it does not. */
  checkAddress(dealId: string, addressId: string): Promise<'served' | 'unserved' | 'seller_unserved'>;
  isPickupServed(dealId: string, pickupId: string): Promise<boolean>;
  /** Each of its steps looks before it acts, so a retry carries on where the last attempt stopped. */
  bookPickup(dealId: string, pickupId: string): Promise<{ awb: string; courier_name: string | null }>;
  /** The undo of `bookPickup`. It tolerates having nothing to undo. */
  cancelPickup(dealId: string, pickupId: string): Promise<void>;
  readScans(dealId: string): Promise<Finding[]>;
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
  async function isPickupServed(dealId: string, pickupId: string): Promise<boolean> {
    const { address, parcel } = await getPickup(db, pickupId);
    const to = await getAddress(db, (await getDeal(db, dealId)).deal.addressId ?? '');
    return shiprocket.isServed(address.pincode, to.pincode, parcel.weight_kg);
  }

  return {
    isPickupServed,

    async checkAddress(dealId, addressId) {
      const { sellerId, goods } = (await getDeal(db, dealId)).contract;
      const { pincode: to } = await getAddress(db, addressId);
      const isServed = (from: string, until = from): Promise<boolean> =>
        shiprocket.isServed(from, until, goods.parcel.weight_kg);
      // A first-time seller has given no address yet, so only the buyer's end can be checked.
      const from = (await readProfile(db, sellerId ?? '')).pickupAddress?.pincode ?? to;
      if (await isServed(from, to)) return 'served';
      return from !== to && !(await isServed(from)) && (await isServed(to)) ? 'seller_unserved' : 'unserved';
    },

    async bookPickup(dealId, pickupId) {
      const { contract, events, deal } = await getDeal(db, dealId);
      const [pickup, to] = [await getPickup(db, pickupId), await getAddress(db, deal.addressId ?? '')];
      // A run that was reset may come here for a pickup that has since been given up.
      if (deal.ending || deal.pickup?.id !== pickupId)
        throw ApplicationFailure.nonRetryable('The pickup is no longer wanted.', PROVIDER_REFUSED);
      const { goods, amountPaise, sellerId } = contract;
      const reference = referenceOf(pickupId);
      const pickupLocation = locationNameOf(pickup.address);
      const today = indianDate(Date.now());

      const order = await doOnce(
        () => shiprocket.findOrder(reference),
        async () => {
          if (!(await isPickupServed(dealId, pickupId))) {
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
            title: goods.title,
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
      // Only an address that the courier has taken is remembered for the next parcel.
      await savePickupAddress(db, sellerId ?? '', pickup.address, pickupChosenAt(events, pickupId));
      return { awb: bill.awb, courier_name: bill.courierName };
    },

    async cancelPickup(dealId, pickupId) {
      const find = (): Promise<CourierOrder | undefined> => shiprocket.findOrder(referenceOf(pickupId));
      const order = await find();
      if (!order && (await getDeal(db, dealId)).deal.booking === null) return;
      if (order && !isBeingCancelled(order)) await shiprocket.cancelOrder(order.id);
      // With an airway bill it is only a request, and the courier may yet collect.
      if (!/^cancell?ed$/i.test((await find())?.status ?? '')) {
        throw ApplicationFailure.retryable(
          'Shiprocket has not confirmed the cancellation yet',
          PROVIDER_UNAVAILABLE,
        );
      }
    },

    async readScans(dealId) {
      const { deal } = await getDeal(db, dealId);
      const scans = (await shiprocket.track(deal.booking?.awb ?? '')).flatMap((code) => STAGES[code] ?? []);
      if (scans.length === 0 && STATES[deal.status].stock === 'collected')
        throw ApplicationFailure.retryable(
          'Shiprocket shows no scans for a parcel that it has',
          PROVIDER_UNAVAILABLE,
        );
      return stepsFromScans(deal, scans);
    },
  };
}
