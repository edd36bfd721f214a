import { readParticulars } from '../../db/deals/particulars.ts';
import type { StoredDeal } from '../../db/deals/read.ts';
import { readLatestEvents } from '../../db/events.ts';
import { readProfile, savePickupAddress } from '../../db/profiles.ts';
import type { Deal } from '../../shared/deal/deal.ts';
import type { Party } from '../../shared/deal/events.ts';
import { labelledAwb } from '../../shared/deal/parcel-facts.ts';
import {
  pickupSchema,
  savedAddressSchema,
  shipmentViewSchema,
  withPickupAddressSchema,
  type ShipmentView,
} from '../../shared/deal/parcel-schemas.ts';
import { toChoosePickup } from '../../shared/deal/requests.ts';
import { STATES } from '../../shared/deal/states.ts';
import { shipmentView } from '../../shared/deal/view.ts';
import { describeStanding } from '../../shared/deal/words.ts';
import { requireUser } from '../accounts/caller.ts';
import type { ApiContext } from '../context.ts';
import { invalid, notFound, Problem } from '../http/problem.ts';
import { route, type Route } from '../http/route.ts';
import { ownDeal } from './access.ts';
import { LABEL_FILE, labelOf } from './labels.ts';
import { cancel } from './routes.ts';
import { awaitDeal, takeStep } from './steps.ts';

async function viewOf({ db, now }: ApiContext, stored: StoredDeal, role: Party): Promise<ShipmentView> {
  const view = shipmentView(stored, await readParticulars(db, stored), role, now());
  if (!view) throw notFound('shipment');
  const [last] = await readLatestEvents(db, view.shipment_id, 1);
  return { ...view, seq: last?.seq ?? 0 };
}

const replies = { 200: shipmentViewSchema, 202: shipmentViewSchema };
const isBooking = ({ status, newPickup }: Deal): boolean => status === 'BOOKING' || newPickup !== null;

export const parcelRoutes: Route[] = [
  route(
    {
      method: 'get',
      path: '/api/shipments/:id',
      summary: 'Follow a parcel, as its buyer or seller',
      replies: { 200: shipmentViewSchema },
    },
    async (context, { id, caller }) => {
      const own = await ownDeal(context, caller, id, 'shipmentId');
      return [200, await viewOf(context, own, own.role)];
    },
  ),

  route(
    {
      method: 'post',
      path: '/api/shipments/:id/pickup',
      summary: 'Choose a slot, which books the courier once. Another slot or address replaces the booking',
      body: pickupSchema,
      allowsSuspended: true,
      replies,
    },
    async (context, { id, caller, body, requestId }) => {
      const own = await ownDeal(context, caller, id, 'shipmentId');
      const asked = await takeStep(context, own, requestId, toChoosePickup(body), 'choosePickup');
      const stored = await awaitDeal(context, own.deal.id, (deal) => !isBooking(deal));
      const { deal } = stored;
      if (deal.pickupProblem !== null && !deal.ending && isBooking(asked.deal))
        throw invalid('address', `did not work. ${deal.pickupProblem}`);
      const isTooLate =
        asked.deal.newPickup && !deal.newPickup && deal.pickup?.id !== asked.deal.newPickup.id;
      if (isTooLate || STATES[deal.status].stock === 'released')
        throw new Problem(409, describeStanding(deal));
      const view = await viewOf(context, stored, own.role);
      return isBooking(deal) ? [202, view] : [200, view];
    },
  ),

  route(
    {
      method: 'post',
      path: '/api/shipments/:id/cancel',
      summary: 'Cancel before pickup, for a full refund',
      allowsSuspended: true,
      replies,
    },
    async (context, { id, caller, requestId }) => {
      const own = await ownDeal(context, caller, id, 'shipmentId');
      const view = await viewOf(context, await cancel(context, own, requestId), own.role);
      return view.status === 'CANCELLED' ? [200, view] : [202, view];
    },
  ),

  route(
    {
      ...LABEL_FILE,
      path: '/api/shipments/:id/label',
      summary: "The courier's label, for the seller to print",
    },
    async (context, { id, caller }) => {
      const { deal, role } = await ownDeal(context, caller, id, 'shipmentId');
      if (role !== 'seller') throw new Problem(403, 'Only the seller can do that.');
      return [200, await labelOf(context, deal.id, labelledAwb(deal))];
    },
  ),

  route(
    {
      method: 'get',
      path: '/api/pickup-address',
      summary: 'Where the courier collects from you',
      replies: { 200: savedAddressSchema },
    },
    async ({ db }, { caller }) => [
      200,
      { address: (await readProfile(db, requireUser(caller))).pickupAddress },
    ],
  ),

  route(
    {
      method: 'put',
      path: '/api/pickup-address',
      summary: 'Correct it, for every pickup that you choose from now on',
      body: withPickupAddressSchema,
      allowsSuspended: true,
      replies: { 200: savedAddressSchema },
    },
    async ({ db, now }, { caller, body }) => {
      await savePickupAddress(db, requireUser(caller), body.address, new Date(now()));
      return [200, body];
    },
  ),
];
