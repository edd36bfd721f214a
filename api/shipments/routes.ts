import { randomUUID } from 'node:crypto';
import type { Db } from '../../db/database.ts';
import { readProfile, saveProfile } from '../../db/profiles.ts';
import { findShipment, insertPickup, readProgress, type ShipmentRow } from '../../db/shipments.ts';
import { toRupees } from '../../shared/money.ts';
import { pickupSchema, shipmentViewSchema, type ShipmentView } from '../../shared/shipment/schemas.ts';
import { indianDate } from '../../shared/shipment/slots.ts';
import { canBecome, SHIPMENT_WORDS } from '../../shared/shipment/states.ts';
import { DAY_MS } from '../../shared/time.ts';
import { cancelShipment, requestPickup } from '../../workflows/messages.ts';
import type { Caller } from '../accounts/caller.ts';
import type { ApiContext } from '../context.ts';
import { spend } from '../http/limits.ts';
import { invalid, notFound, Problem } from '../http/problem.ts';
import { route, type Route } from '../http/route.ts';
import { signal, WAIT_MS } from '../temporal.ts';

export async function ownShipment(
  { db }: Pick<ApiContext, 'db'>,
  { userId }: Caller,
  id: string,
): Promise<ShipmentRow> {
  const shipment = await findShipment(db, 'id', id);
  if (!shipment || (userId !== shipment.sellerId && userId !== shipment.buyerId)) throw notFound('shipment');
  return shipment;
}

async function readShipment(db: Db, caller: Caller, id: string): Promise<ShipmentView> {
  const shipment = await ownShipment({ db }, caller, id);
  const progress = await readProgress(db, id);
  const isSeller = caller.userId === shipment.sellerId;
  return {
    ...progress,
    shipment_id: id,
    role: isSeller ? 'seller' : 'buyer',
    title: shipment.title,
    amount: toRupees(shipment.amountPaise),
    can_cancel: caller.userId === shipment.buyerId && canBecome(progress.status, 'CANCELLED'),
    parcel: shipment.parcel,
    delivery_address: shipment.deliveryAddress,
    pickup_address: isSeller
      ? (shipment.pickupAddress ?? (await readProfile(db, shipment.sellerId)).pickupAddress)
      : null,
  };
}

function outOfOrder(what: string, { status }: ShipmentView): Problem {
  return new Problem(409, `${what}. The parcel's state is: ${SHIPMENT_WORDS[status]}.`);
}

/** Each one adds to the shipment's history. */
const REQUESTS = {
  max: 20,
  windowMs: DAY_MS,
  refusal: 'You have asked that 20 times today for this parcel.',
};

const replies = { 200: shipmentViewSchema, 202: shipmentViewSchema };

export const shipmentRoutes: Route[] = [
  route(
    {
      method: 'get',
      path: '/api/shipments/:id',
      summary: 'Follow a parcel, as its buyer or seller',
      replies: { 200: shipmentViewSchema },
    },
    async ({ db }, { id, caller }) => [200, await readShipment(db, caller, id)],
  ),

  route(
    {
      method: 'post',
      path: '/api/shipments/:id/pickup',
      summary: 'Choose a slot, which books the courier once',
      body: pickupSchema,
      replies,
    },
    async ({ db, temporal, feed }, { id, caller, body }) => {
      const requestedAtMs = Date.now();
      const read = (): Promise<ShipmentView> => readShipment(db, caller, id);
      const before = await read();
      if (before.role !== 'seller' || caller.userId === null)
        throw new Problem(403, 'Only the seller can do that.');

      if (before.status === 'AWAITING_SLOT') {
        const slot = before.slots.find((each) => each.slot_id === body.slot_id);
        const address = body.address ?? before.pickup_address;
        if (!slot || Date.parse(slot.starts_at) < requestedAtMs)
          throw invalid('slot_id', 'must be one of the slots that have not begun');
        if (!address) throw invalid('address', 'is needed for your first pickup');
        await spend(db, REQUESTS, `pickups/${id}`);
        const pickupId = randomUUID();
        await insertPickup(db, {
          id: pickupId,
          shipmentId: id,
          address,
          parcel: body.parcel ?? before.parcel,
          date: indianDate(Date.parse(slot.starts_at)),
        });
        await saveProfile(db, caller.userId, { pickupAddress: address });
        await signal(temporal, id, requestPickup, { pickupId, slotId: slot.slot_id, requestedAtMs });
      }

      const isPending = (view: ShipmentView): boolean =>
        view.status === 'BOOKING' || (view.status === 'AWAITING_SLOT' && view.seq === before.seq);
      const view = await feed.waitFor(id, read, (latest) => !isPending(latest), WAIT_MS);
      if (view.status === 'AWAITING_SLOT' && !isPending(view))
        throw invalid('address', `did not work. ${view.problem ?? ''}`);
      const isCalledOff = view.status === 'CANCELLED' || view.status === 'PICKUP_MISSED';
      if (isCalledOff || (view.slot_id ?? body.slot_id) !== body.slot_id)
        throw outOfOrder('A pickup cannot be booked now', view);
      return isPending(view) ? [202, view] : [200, view];
    },
  ),

  route(
    {
      method: 'post',
      path: '/api/shipments/:id/cancel',
      summary: 'Cancel before pickup, for a full refund',
      replies,
    },
    async ({ db, temporal, feed }, { id, caller }) => {
      const read = (): Promise<ShipmentView> => readShipment(db, caller, id);
      const before = await read();
      if (before.role === 'seller' && !before.can_cancel)
        throw new Problem(403, 'Only the buyer can do that.');
      if (before.can_cancel) {
        await spend(db, REQUESTS, `cancels/${id}`);
        await signal(temporal, id, cancelShipment);
      }

      const isRefused = (view: ShipmentView): boolean =>
        view.seq > before.seq && view.problem !== null && view.awb !== null;
      const view = await feed.waitFor(id, read, (latest) => !latest.can_cancel || isRefused(latest), WAIT_MS);
      if (view.status === 'CANCELLED') return [200, view];
      if (view.can_cancel && !isRefused(view)) return [202, view];
      throw outOfOrder('It is too late to cancel', view);
    },
  ),
];
