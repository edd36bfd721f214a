import { reputationsOf, sellersOf } from '../../db/reputations.ts';
import { toRate } from '../../shared/deal/requests.ts';
import { dealViewSchema } from '../../shared/deal/schemas.ts';
import {
  ratingSchema,
  reputationSchema,
  reputationsQuerySchema,
  reputationsSchema,
} from '../../shared/reputation/schemas.ts';
import { ownDeal } from '../deals/access.ts';
import { viewOf } from '../deals/routes.ts';
import { takeStep } from '../deals/steps.ts';
import { route, type Route } from '../http/route.ts';

export const reputationRoutes: Route[] = [
  route(
    {
      method: 'get',
      path: '/api/reputations',
      summary: "Sellers' ratings, completed sales and share shipped on time",
      query: reputationsQuerySchema,
      allowsAgents: true,
      replies: { 200: reputationsSchema },
    },
    async ({ db }, { query }) => {
      const sellers = await sellersOf(db, query.ids);
      const recordOf = await reputationsOf(
        db,
        'seller',
        sellers.map(({ ownerId }) => ownerId),
      );
      return [
        200,
        { reputations: Object.fromEntries(sellers.map(({ id, ownerId }) => [id, recordOf(ownerId)])) },
      ];
    },
  ),

  route(
    {
      method: 'get',
      path: '/api/deals/:id/buyer',
      summary: "The rating and completed purchases of a deal's buyer",
      replies: { 200: reputationSchema },
    },
    async (context, { id, caller }) => {
      const { buyerId } = (await ownDeal(context, caller, id)).contract;
      return [200, (await reputationsOf(context.db, 'buyer', [buyerId ?? '']))(buyerId)];
    },
  ),

  route(
    {
      method: 'post',
      path: '/api/deals/:id/rating',
      summary: 'Rate the other party to a completed deal, once',
      body: ratingSchema,
      replies: { 200: dealViewSchema },
    },
    async (context, { id, caller, body, requestId }) => {
      const own = await ownDeal(context, caller, id);
      return [
        200,
        await viewOf(context, await takeStep(context, own, requestId, toRate(body.stars), null), own.role),
      ];
    },
  ),
];
