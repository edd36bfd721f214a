import { createHash } from 'node:crypto';
import type { Db } from '../../db/database.ts';
import { getAddress, getPickup, pickupChosenAt } from '../../db/deals/particulars.ts';
import { getDeal, type StoredDeal } from '../../db/deals/read.ts';
import { readProfile, savePickupAddress } from '../../db/profiles.ts';
import type { Address } from '../../shared/address.ts';
import { indianDate } from '../../shared/deal/slots.ts';
import { STATES } from '../../shared/deal/states.ts';
import { stepsFromScans } from '../../shared/deal/tracking.ts';
import type { Finding } from '../deals/records.ts';
import { cancelBooking, completeBooking, journeyOf, once, referenceOf, type Booking } from './booking.ts';
import { refused, unavailable } from './complaints.ts';
import type { OrderRequest } from './orders.ts';
import type { ShiprocketClient } from './shiprocket.ts';
import { readTracking } from './stages.ts';

export interface CourierActivities {
  /** `seller_unserved` is an address that the courier serves, and a saved pickup address that it does not. */
  checkAddress(dealId: string, addressId: string): Promise<'served' | 'unserved' | 'seller_unserved'>;
  isPickupServed(dealId: string, pickupId: string): Promise<boolean>;
  /** Each of its steps looks before it acts, so a retry carries on where the last attempt stopped. */
  bookPickup(dealId: string, pickupId: string): Promise<Booking>;
  /** The undo of `bookPickup`. It tolerates having nothing to undo. */
  cancelPickup(dealId: string, pickupId: string): Promise<void>;
  readScans(dealId: string, problemsUntil: string): Promise<Finding[]>;
}

function locationNameOf({ name, phone, line1, city, state, pincode }: Address): string {
  return createHash('sha256')
    .update([name, phone, line1, city, state, pincode].join('\n'))
    .digest('hex')
    .slice(0, 32);
}

/** A run that was reset, or an attempt that was given up for dead, may still be booking a pickup that is over. */
function requireWanted(stored: StoredDeal, pickupId: string): StoredDeal {
  if (stored.deal.ending || stored.deal.pickup?.id !== pickupId)
    throw refused('The pickup is no longer wanted.');
  return stored;
}

export function courierActivities(db: Db, shiprocket: ShiprocketClient): CourierActivities {
  async function orderFor({ contract, deal }: StoredDeal, pickupId: string): Promise<OrderRequest> {
    const { address: from, parcel, ewaybillNo } = await getPickup(db, pickupId);
    const to = await getAddress(db, deal.addressId ?? '');
    return {
      reference: referenceOf(pickupId),
      date: indianDate(Date.now()),
      from,
      to,
      parcel,
      ewaybillNo,
      contract,
    };
  }

  return {
    async isPickupServed(dealId, pickupId) {
      return shiprocket.isServed(journeyOf(await orderFor(await getDeal(db, dealId), pickupId)));
    },

    async checkAddress(dealId, addressId) {
      const { sellerId, goods, amountPaise } = (await getDeal(db, dealId)).contract;
      const { pincode: to } = await getAddress(db, addressId);
      const isServed = (fromPincode: string, toPincode = fromPincode): Promise<boolean> =>
        shiprocket.isServed({ fromPincode, toPincode, parcel: goods.parcel, valuePaise: amountPaise });
      // A first-time seller has given no address yet, so only the buyer's end can be checked.
      const from = (await readProfile(db, sellerId ?? '')).pickupAddress?.pincode ?? to;
      if (await isServed(from, to)) return 'served';
      return from !== to && !(await isServed(from)) && (await isServed(to)) ? 'seller_unserved' : 'unserved';
    },

    async bookPickup(dealId, pickupId) {
      const stored = await getDeal(db, dealId);
      const { contract, events } = requireWanted(stored, pickupId);
      const [order, { date }] = [await orderFor(stored, pickupId), await getPickup(db, pickupId)];
      const location = locationNameOf(order.from);

      const booking = await completeBooking(shiprocket, {
        journey: journeyOf(order),
        pickupDate: date > order.date ? date : order.date,
        find: () => shiprocket.findOrder(order.reference),
        prepare: () =>
          once(
            async () => (await shiprocket.hasPickupLocation(location)) || undefined,
            () => shiprocket.addPickupLocation(location, order.from).then(() => true),
          ),
        async create() {
          const orderId = await shiprocket.createOrder(order, location);
          requireWanted(await getDeal(db, dealId), pickupId);
          return orderId;
        },
      });
      // Only an address that the courier has taken is remembered for the next parcel.
      await savePickupAddress(db, contract.sellerId ?? '', order.from, pickupChosenAt(events, pickupId));
      return booking;
    },

    async cancelPickup(dealId, pickupId) {
      const orderId = await shiprocket.findOrder(referenceOf(pickupId));
      if (orderId !== undefined) await cancelBooking(shiprocket, orderId);
      else if ((await getDeal(db, dealId)).deal.booking)
        throw unavailable('cannot find an order that it took');
    },

    async readScans(dealId, problemsUntil) {
      const { deal, events } = await getDeal(db, dealId);
      const { scans, reasons } = readTracking(await shiprocket.track(deal.booking?.awb ?? ''));
      const known = events.filter((event) => event.event_type === 'DELIVERY_FAILED').length;
      if (scans.every((scan) => scan === 'CANCELLED') && STATES[deal.status].stock === 'collected')
        throw unavailable('shows no scans for a parcel that it has');
      return stepsFromScans(deal, scans, problemsUntil, { reasons, known });
    },
  };
}
