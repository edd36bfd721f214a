import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { takeBid } from '../../db/awards.ts';
import { findDeal, findDeals } from '../../db/deals/read.ts';
import {
  insertNegotiation,
  listBiddings,
  markBidding,
  readBidding,
  type NegotiationRow,
} from '../../db/negotiations.ts';
import { describeCap } from '../../shared/deal/caps.ts';
import { DEFAULT_SEED } from '../../shared/market/simulated-sellers.ts';
import { toPaise } from '../../shared/money.ts';
import { simulatedBidders } from '../../shared/negotiation/bidders.ts';
import {
  createNegotiationSchema,
  negotiationListSchema,
  negotiationViewSchema,
  takeBidSchema,
  type NegotiationView,
} from '../../shared/negotiation/schemas.ts';
import { joinDeal } from '../../shared/negotiation/join-deal.ts';
import { requestFor } from '../../shared/negotiation/request.ts';
import { negotiationRun } from '../../shared/runs.ts';
import { requireUser } from '../accounts/caller.ts';
import type { ApiContext } from '../context.ts';
import { refusalProblem, wakeAfterStep } from '../deals/steps.ts';
import { pageOf, pageQuerySchema } from '../http/paging.ts';
import { invalid } from '../http/problem.ts';
import { route, type Route } from '../http/route.ts';
import { startOnce } from '../temporal.ts';
import { ownNegotiation } from './access.ts';
import { shopBidders } from './shop-bidders.ts';

const PAGE_SIZE = 20;
const acceptedSchema = z.object({ negotiation_id: z.string(), status: z.string() });

export async function viewOf(context: ApiContext, row: NegotiationRow): Promise<NegotiationView> {
  const bidding = await readBidding(context.db, row);
  const record = bidding.winning_offer ? await findDeal(context.db, 'negotiationId', row.id) : undefined;
  // Another bid was taken between the two reads.
  if (record && record.contract.sellerName !== bidding.winner_seller_name) return viewOf(context, row);
  return joinDeal(bidding, record, context.now());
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
    async ({ db, site, maxPaymentPaise }, { body, caller, requestId: id }) => {
      const drawnSeed = String(
        body.seed ?? (body.randomize_sellers ? randomUUID().slice(0, 8) : DEFAULT_SEED),
      );
      const bidders = body.item_ids
        ? { seed: null, sellers: await shopBidders(db, caller, body.item_ids, body.quantity ?? 1) }
        : { seed: drawnSeed, sellers: simulatedBidders() };
      const page_url = `${site.public_url}/negotiations/${id}`;
      const request = requestFor(body, { negotiation_id: id, page_url, ...bidders }, Date.now());
      const isDear = request.sellers.some(({ list_price }) => toPaise(list_price ?? 0) > maxPaymentPaise);
      if (isDear && body.budget > maxPaymentPaise)
        throw invalid('budget', `must not be over ${describeCap(maxPaymentPaise)}`);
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
      let request = await markBidding(context.db, id, caller.userId);
      if (!request) {
        const row = await ownNegotiation(context, caller, id);
        const { status } = await viewOf(context, row);
        if (status !== 'CREATED') return [202, { negotiation_id: id, status }];
        // The try that marked it may not have reached Temporal.
        ({ request } = row);
      }
      await startOnce(context.temporal, negotiationRun(id, context.runs, request));
      return [202, { negotiation_id: id, status: 'RUNNING' }];
    },
  ),

  route(
    {
      method: 'post',
      path: '/api/negotiations/:id/choose',
      summary: "Take another seller's final bid in place of the deal, until you authorize",
      body: takeBidSchema,
      allowsAgents: true,
      replies: { 200: negotiationViewSchema },
    },
    async (context, { id, caller, body, requestId }) => {
      const row = await ownNegotiation(context, caller, id);
      const taken = await takeBid(context.db, id, body.seller_name, { requestId, atMs: context.now() });
      if ('reason' in taken) throw refusalProblem(taken);
      if (taken.contract.isUnheard) await wakeAfterStep(context, taken.deal, 'priceAccepted');
      return [200, await viewOf(context, row)];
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
          deals.find(({ deal }) => deal.negotiationId === view.negotiation_id),
          now(),
        ),
      );
      return [200, negotiationListSchema.parse({ negotiations, next })];
    },
  ),
];
