import { readEvents } from '../../db/events.ts';
import { FaultSwitches, faultsSchema } from '../../sandbox/faults.ts';
import { orders, refunds } from '../../sandbox/razorpay/entities.ts';

export function setFaults({ db }, faults = {}) {
  return new FaultSwitches().set(db, faultsSchema.parse(faults));
}

export function ordersFor({ db }, dealId) {
  return orders.list(db, { reference: dealId });
}

export function refundsOf({ db }, paymentId) {
  return refunds.list(db, { reference: paymentId });
}

export async function countEvents({ db }, streamId, type) {
  return (await readEvents(db, streamId)).filter((event) => event.event_type === type).length;
}
