import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { insertNegotiation, listNegotiations, storedNegotiationView } from '../../db/negotiations.ts';
import { isoTime } from '../../shared/events.ts';
import { normaliseWeights } from '../../shared/market/score.ts';
import { DEFAULT_SEED } from '../../shared/market/simulated-sellers.ts';
import { formatRupees, toRupees } from '../../shared/money.ts';
import {
  createNegotiationSchema,
  negotiationListSchema,
  negotiationViewSchema,
} from '../../shared/negotiation/schemas.ts';
import { hasEnded } from '../../shared/negotiation/view.ts';
import { escapeMarkdown } from '../../shared/temporal.ts';
import type { negotiation } from '../../workflows/index.ts';
import { negotiationView } from '../../workflows/messages.ts';
import { requireUser } from '../accounts/caller.ts';
import { pageOf, pageQuerySchema } from '../http/paging.ts';
import { route, type Route } from '../http/route.ts';
import { startOnce, tryQuery } from '../temporal.ts';
import { ownNegotiation } from './access.ts';
import { marketFor, shopBidders, simulatedBidders } from './bidders.ts';

const PAGE_SIZE = 20;
const acceptedSchema = z.object({ negotiation_id: z.string(), status: z.string() });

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
    async ({ db, site }, { body, caller }) => {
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
      const id = randomUUID();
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
      const { status } = await storedNegotiationView(context.db, row);
      // Temporal forgets a closed workflow's id after 30 days; the events do not.
      if (status !== 'CREATED') return [202, { negotiation_id: id, status }];

      const { request } = row;
      const { windows } = context;
      const market = await marketFor(context.db, row);
      await startOnce<typeof negotiation>(context.temporal, 'negotiation', {
        workflowId: id,
        workflowIdReusePolicy: 'REJECT_DUPLICATE',
        staticSummary: `Buy ${escapeMarkdown(request.product.slice(0, 40))} for at most ${formatRupees(request.budget)}`,
        args: [
          {
            request,
            market,
            modelWaitMs: context.site.has_model ? windows.modelMs : null,
            windows,
          },
        ],
      });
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
    async (context, { id, caller }) => {
      const stored = await storedNegotiationView(context.db, await ownNegotiation(context, caller, id));
      if (hasEnded(stored.status)) return [200, stored];
      return [200, (await tryQuery(context.temporal, id, negotiationView)) ?? stored];
    },
  ),

  route(
    {
      method: 'get',
      path: '/api/negotiations',
      summary: 'List your negotiations, newest first',
      query: pageQuerySchema,
      replies: { 200: negotiationListSchema },
    },
    async ({ db }, { query, caller }) => {
      const views = await listNegotiations(db, requireUser(caller), query.before, PAGE_SIZE + 1);
      const { page, next } = pageOf(views, PAGE_SIZE, (view) => view.negotiation_id);
      return [200, negotiationListSchema.parse({ negotiations: page, next })];
    },
  ),
];
