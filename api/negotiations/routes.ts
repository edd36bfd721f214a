import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { findDeal, findDeals } from '../../db/deals/read.ts';
import {
  insertNegotiation,
  listBiddings,
  markBidding,
  readBidding,
  type NegotiationRow,
} from '../../db/negotiations.ts';
import { isoTime } from '../../shared/events.ts';
import { normaliseWeights } from '../../shared/market/score.ts';
import { DEFAULT_SEED } from '../../shared/market/simulated-sellers.ts';
import { toRupees } from '../../shared/money.ts';
import { simulatedBidders } from '../../shared/negotiation/bidders.ts';
import {
  createNegotiationSchema,
  negotiationListSchema,
  negotiationViewSchema,
  type NegotiationView,
} from '../../shared/negotiation/schemas.ts';
import { joinDeal } from '../../shared/negotiation/join-deal.ts';
import { negotiationRun } from '../../shared/runs.ts';
import { requireUser } from '../accounts/caller.ts';
import type { ApiContext } from '../context.ts';
import { pageOf, pageQuerySchema } from '../http/paging.ts';
import { route, type Route } from '../http/route.ts';
import { startOnce } from '../temporal.ts';
import { ownNegotiation } from './access.ts';
import { shopBidders } from './shop-bidders.ts';

const PAGE_SIZE = 20;
const acceptedSchema = z.object({ negotiation_id: z.string(), status: z.string() });

async function viewOf({ db, now }: ApiContext, row: NegotiationRow): Promise<NegotiationView> {
  const bidding = await readBidding(db, row);
  return joinDeal(
    bidding,
    bidding.winning_offer ? await findDeal(db, 'negotiationId', row.id) : undefined,
    now(),
  );
}

export const negotiationRoutes: Route[] = [
  route(
    {
      method: 'post',
      path: '/api/negotiations',
      summary: 'Say what you want and your limits',
      body: createNegotiationSchema,
      allowsAgents: true,
      replies: { 201: acceptedSchema },
    },
    async ({ db, site }, { body, caller, requestId: id }) => {
      const weights = normaliseWeights({
        price: body.price_weight,
        delivery: body.delivery_weight,
        warranty: body.warranty_weight,
      });
      const drawnSeed = String(
        body.seed ?? (body.randomize_sellers ? randomUUID().slice(0, 8) : DEFAULT_SEED),
      );
      const bidders = body.item_ids
        ? { seed: null, sellers: await shopBidders(db, caller, body.item_ids) }
        : { seed: drawnSeed, sellers: simulatedBidders(drawnSeed, body.reference_price) };
      const request = {
        negotiation_id: id,
        page_url: `${site.public_url}/negotiations/${id}`,
        created_at: isoTime(Date.now()),
        product: body.product,
        reference_price: toRupees(body.reference_price),
        budget: toRupees(body.budget),
        max_delivery_days: body.max_delivery_days,
        price_weight: weights.price,
        delivery_weight: weights.delivery,
        warranty_weight: weights.warranty,
        ...bidders,
      };
      await insertNegotiation(db, {
        request,
        ownerId: caller.userId,
        clientAddress: body.item_ids ? caller.address : null,
      });
      return [201, { negotiation_id: id, status: 'CREATED' }];
    },
  ),

  route(
    {
      method: 'post',
      path: '/api/negotiations/:id/start',
      summary: 'Let the sellers bid. Asking again changes nothing',
      allowsAgents: true,
      replies: { 202: acceptedSchema },
    },
    async (context, { id, caller }) => {
      const row = await ownNegotiation(context, caller, id);
      if (!(await markBidding(context.db, id)))
        return [202, { negotiation_id: id, status: (await viewOf(context, row)).status }];
      await startOnce(context.temporal, negotiationRun(id, context.runs, row.request));
      return [202, { negotiation_id: id, status: 'RUNNING' }];
    },
  ),

  route(
    {
      method: 'get',
      path: '/api/negotiations/:id',
      summary: 'Read a negotiation',
      allowsAgents: true,
      replies: { 200: negotiationViewSchema },
    },
    async (context, { id, caller }) => [
      200,
      await viewOf(context, await ownNegotiation(context, caller, id)),
    ],
  ),

  route(
    {
      method: 'get',
      path: '/api/negotiations',
      summary: 'List your negotiations, newest first',
      query: pageQuerySchema,
      replies: { 200: negotiationListSchema },
    },
    async ({ db, now }, { query, caller }) => {
      const biddings = await listBiddings(db, requireUser(caller), query.before, PAGE_SIZE + 1);
      const { page, next } = pageOf(biddings, PAGE_SIZE, (view) => view.negotiation_id);
      const deals = await findDeals(
        db,
        'negotiationId',
        page.map((view) => view.negotiation_id),
      );
      const negotiations = page.map((view) =>
        joinDeal(
          view,
          deals.find(({ deal }) => deal.id === view.negotiation_id),
          now(),
        ),
      );
      return [200, negotiationListSchema.parse({ negotiations, next })];
    },
  ),
];
