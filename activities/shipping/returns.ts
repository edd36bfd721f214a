// A parcel's way back, from the buyer to the seller. A deal has at most one.
import type { Db } from '../../db/database.ts';
import { getAddress, getPickup } from '../../db/deals/particulars.ts';
import { getDeal } from '../../db/deals/read.ts';
import type { Deal } from '../../shared/deal/deal.ts';
import { indianDate } from '../../shared/deal/slots.ts';
import { returnStanding, type ReturnStanding } from '../../shared/deal/tracking.ts';
import { DAY_MS } from '../../shared/time.ts';
import { cancelBooking, completeBooking, journeyOf, referenceOf, type Booking } from './booking.ts';
import { refused } from './complaints.ts';
import type { ShiprocketClient } from './shiprocket.ts';
import { readTracking } from './stages.ts';

export interface ReturnActivities {
  /** For tomorrow. A refusal can leave an order behind, which `cancelReturn` takes away. */
  bookReturn(dealId: string): Promise<Booking>;
  /** Tolerates having nothing to undo. Refused once the courier has the parcel. */
  cancelReturn(dealId: string): Promise<void>;
  readReturn(awb: string): Promise<ReturnStanding>;
}

const returnReference = ({ pickup }: Deal): string => `${referenceOf(pickup?.id ?? '0')}-1`;
const tomorrow = (): string => indianDate(Date.now() + DAY_MS);

export function findReturn(shiprocket: ShiprocketClient, deal: Deal): Promise<number | undefined> {
  const sinceMs = Math.min(Date.parse(deal.shipment?.openedAt ?? deal.since), Date.now());
  return shiprocket.findReturn(returnReference(deal), indianDate(sinceMs), tomorrow());
}

export function returnActivities(db: Db, shiprocket: ShiprocketClient): ReturnActivities {
  return {
    async bookReturn(dealId) {
      const { contract, deal } = await getDeal(db, dealId);
      if (!deal.pickup || deal.addressId === null) throw refused('No courier delivered this order.');
      const { address: to, parcel } = await getPickup(db, deal.pickup.id);
      const from = await getAddress(db, deal.addressId);
      const order = {
        reference: returnReference(deal),
        date: indianDate(Date.now()),
        from,
        to,
        parcel,
        contract,
      };
      return completeBooking(shiprocket, {
        journey: { ...journeyOf(order), isReturn: true },
        pickupDate: tomorrow(),
        find: () => findReturn(shiprocket, deal),
        create: () => shiprocket.createReturn(order),
      });
    },

    async cancelReturn(dealId) {
      const orderId = await findReturn(shiprocket, (await getDeal(db, dealId)).deal);
      if (orderId !== undefined) await cancelBooking(shiprocket, orderId);
    },

    async readReturn(awb) {
      return returnStanding(readTracking(await shiprocket.track(awb)).scans);
    },
  };
}
