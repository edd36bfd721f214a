import { saveLabel } from '../../db/courier.ts';
import type { Db } from '../../db/database.ts';
import { getDeal } from '../../db/deals/read.ts';
import { referenceOf } from './booking.ts';
import { refused } from './complaints.ts';
import { findReturn } from './returns.ts';
import type { ShiprocketClient } from './shiprocket.ts';

export interface LabelActivities {
  /** Stores the label of the deal's parcel, or of its return. */
  fetchLabel(dealId: string, awb: string): Promise<void>;
}

export function labelActivities(db: Db, shiprocket: ShiprocketClient): LabelActivities {
  return {
    async fetchLabel(dealId, awb) {
      const { deal } = await getDeal(db, dealId);
      const orderId = await (deal.pickup && deal.booking?.awb === awb
        ? shiprocket.findOrder(referenceOf(deal.pickup.id))
        : findReturn(shiprocket, deal));
      const order = orderId === undefined ? undefined : await shiprocket.readOrder(orderId);
      if (order?.bill?.awb !== awb) throw refused('This deal has no such airway bill.');
      await saveLabel(db, dealId, awb, await shiprocket.label(order.shipmentId));
    },
  };
}
