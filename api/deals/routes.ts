import { z } from 'zod';
import { readParticulars } from '../../db/deals/particulars.ts';
import { dealsOfUser, type StoredDeal } from '../../db/deals/read.ts';
import type { Deal } from '../../shared/deal/deal.ts';
import { PARTIES, type Party } from '../../shared/deal/events.ts';
import { withDeliveryAddressSchema } from '../../shared/deal/parcel-schemas.ts';
import { toCancel, toCorrectAddress, toWrite } from '../../shared/deal/requests.ts';
import {
  dealListSchema,
  dealMessageSchema,
  dealViewSchema,
  type DealView,
} from '../../shared/deal/schemas.ts';
import { dealCard, dealView } from '../../shared/deal/view.ts';
import { describeStanding } from '../../shared/deal/words.ts';
import { requireUser } from '../accounts/caller.ts';
import type { ApiContext } from '../context.ts';
import { pageOf, pageQuerySchema } from '../http/paging.ts';
import { invalid, Problem } from '../http/problem.ts';
import { route, type Route } from '../http/route.ts';
import { ownDeal, roleIn, type OwnDeal } from './access.ts';
import { awaitDeal, takeStep } from './steps.ts';

const PAGE_SIZE = 20;
const replies = { 200: dealViewSchema, 202: dealViewSchema };

export async function viewOf({ db, now }: ApiContext, stored: StoredDeal, role: Party): Promise<DealView> {
  return dealView(stored, await readParticulars(db, stored), role, now());
}

export function throwIfAddressRefused({ addressProblem }: Deal): void {
  if (addressProblem !== null)
    throw invalid('address.pincode', 'is not served by any courier. Try another address');
}

/** Returns the deal once it is cancelled, or while the courier has yet to agree. */
export async function cancel(context: ApiContext, own: OwnDeal, requestId: string): Promise<StoredDeal> {
  await takeStep(context, own, requestId, toCancel, 'cancelDeal');
  const stored = await awaitDeal(
    context,
    own.deal.id,
    (deal) => !deal.cancelAskedBy || !!deal.ending || !!deal.silentSince.courier,
  );
  const { status, cancelAskedBy } = stored.deal;
  if (!cancelAskedBy && status !== 'DECLINED' && status !== 'CANCELLED')
    throw new Problem(409, describeStanding(stored.deal));
  return stored;
}

export const dealRoutes: Route[] = [
  route(
    {
      method: 'get',
      path: '/api/deals',
      summary: 'All that you have bought and sold, newest first',
      query: pageQuerySchema.extend({
        role: z.enum(PARTIES, 'must be buyer or seller').optional(),
        open: z.stringbool('must be true or false').optional(),
      }),
      allowsAgents: true,
      replies: { 200: dealListSchema },
    },
    async ({ db, now }, { query, caller }) => {
      const userId = requireUser(caller);
      if (caller.isAgent && query.role === 'seller')
        throw new Problem(403, 'An agent key can list only purchases.');
      const role = caller.isAgent ? 'buyer' : query.role;
      const { page, next } = pageOf(
        await dealsOfUser(db, userId, { ...query, role }, PAGE_SIZE + 1),
        PAGE_SIZE,
        ({ deal }) => deal.id,
      );
      return [
        200,
        { deals: page.map((stored) => dealCard(stored, role ?? roleIn(stored, userId), now())), next },
      ];
    },
  ),

  route(
    {
      method: 'get',
      path: '/api/deals/:id',
      summary: 'Read a deal, as its buyer or seller',
      replies: { 200: dealViewSchema },
    },
    async (context, { id, caller }) => {
      const own = await ownDeal(context, caller, id);
      return [200, await viewOf(context, own, own.role)];
    },
  ),

  route(
    {
      method: 'post',
      path: '/api/deals/:id/cancel',
      summary: 'Cancel, as either party, until the courier has the parcel',
      allowsSuspended: true,
      replies,
    },
    async (context, { id, caller, requestId }) => {
      const own = await ownDeal(context, caller, id);
      const view = await viewOf(context, await cancel(context, own, requestId), own.role);
      return view.ending ? [200, view] : [202, view];
    },
  ),

  route(
    {
      method: 'post',
      path: '/api/deals/:id/address',
      summary: 'Correct the delivery address, until the pickup is booked',
      body: withDeliveryAddressSchema,
      allowsSuspended: true,
      replies,
    },
    async (context, { id, caller, body, requestId }) => {
      const own = await ownDeal(context, caller, id);
      await takeStep(context, own, requestId, toCorrectAddress(body.address), 'correctAddress');
      const stored = await awaitDeal(
        context,
        id,
        (deal) => deal.newAddressId === null || !!deal.silentSince.courier,
      );
      throwIfAddressRefused(stored.deal);
      const view = await viewOf(context, stored, own.role);
      return view.is_checking_address ? [202, view] : [200, view];
    },
  ),

  route(
    {
      method: 'post',
      path: '/api/deals/:id/messages',
      summary: 'Write to the other party',
      body: dealMessageSchema,
      allowsSuspended: true,
      replies: { 200: dealViewSchema },
    },
    async (context, { id, caller, body, requestId }) => {
      const own = await ownDeal(context, caller, id);
      return [
        200,
        await viewOf(context, await takeStep(context, own, requestId, toWrite(body.text), null), own.role),
      ];
    },
  ),
];
