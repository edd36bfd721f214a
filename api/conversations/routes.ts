import { z } from 'zod';
import { acceptPrice } from '../../db/acceptance.ts';
import {
  countConversations,
  countDemos,
  findBuyersConversation,
  insertConversation,
  markRead,
  threadsOfBuyer,
} from '../../db/conversations.ts';
import { findDeals } from '../../db/deals/read.ts';
import { inLineFor } from '../../db/listing-line.ts';
import { addToTimeline, availabilityNow, detailsOnOffer, withListing } from '../../db/listings.ts';
import { markSeen } from '../../db/notices.ts';
import {
  acceptSchema,
  conversationListSchema,
  conversationViewSchema,
  openConversationSchema,
} from '../../shared/conversation/schemas.ts';
import { describeCap } from '../../shared/deal/caps.ts';
import { dealCard } from '../../shared/deal/view.ts';
import { PLATFORM_NAMES } from '../../shared/listing/kinds.ts';
import { isOver } from '../../shared/listing/states.ts';
import { toRupees } from '../../shared/money.ts';
import { conversationRun } from '../../shared/runs.ts';
import { DAY_MS } from '../../shared/time.ts';
import { requireUser } from '../accounts/caller.ts';
import { refusalProblem, wakeAfterStep } from '../deals/steps.ts';
import { holdersOf, spend, type Limit } from '../http/limits.ts';
import { invalid, Problem } from '../http/problem.ts';
import { route, type Route } from '../http/route.ts';
import { ownListing, visibleListing } from '../listings/access.ts';
import { cardForBuyer } from '../listings/views.ts';
import { startOnce } from '../temporal.ts';
import { ownThread } from './access.ts';
import { messageRoute } from './message-route.ts';
import { conversationView } from './view.ts';

const MAX_DEMOS = 5;
/** News of an item is written to all its chats in one transaction. */
const MAX_CHATS = 2_000;
const NEW_CHATS: Limit = {
  of: 'new chats about one item in 30 days',
  windowMs: 30 * DAY_MS,
  max: { address: 500 },
};
const openedSchema = z.object({ conversation_id: z.string() });

export const conversationRoutes: Route[] = [
  route(
    {
      method: 'post',
      path: '/api/listings/:id/conversations',
      summary: 'Open your one chat about a listing',
      body: openConversationSchema,
      allowsAgents: true,
      replies: { 200: openedSchema, 201: openedSchema },
    },
    async (context, { id, caller, body, requestId }) => {
      const buyerId = requireUser(caller);
      if ((await visibleListing(context, caller, id)).ownerId === buyerId)
        throw new Problem(
          409,
          'This is your own listing. To try its chat, open the link in another browser.',
        );
      // Someone who comes back to their chat does not wait behind a crowd.
      const known = await findBuyersConversation(context.db, id, buyerId);
      if (known) return [200, { conversation_id: known.id }];
      return inLineFor(id, () =>
        withListing(context.db, id, async (tx, listing) => {
          const earlier = await findBuyersConversation(tx, id, buyerId);
          if (earlier) return [200, { conversation_id: earlier.id }] as const;
          if (isOver(listing.status)) throw new Problem(409, 'This item is no longer on sale.');
          if ((await countConversations(tx, id)) >= MAX_CHATS)
            throw new Problem(409, `This listing has reached its limit of ${MAX_CHATS} chats.`);
          await spend(tx, NEW_CHATS, holdersOf(caller), [id]);
          const conversation_id = requestId;
          await insertConversation(tx, requestId, id, buyerId, body.platform);
          const text = `A buyer from ${PLATFORM_NAMES[body.platform]} opened a chat.`;
          await addToTimeline(
            tx,
            listing,
            { event_type: 'CHAT_OPENED', conversation_id, text },
            { key: conversation_id, atMs: Date.now() },
          );
          return [201, { conversation_id }] as const;
        }),
      );
    },
  ),

  route(
    {
      method: 'post',
      path: '/api/listings/:id/demo',
      summary: 'Watch your agent haggle with a demo buyer',
      replies: { 201: openedSchema },
    },
    async (context, { id, caller, requestId: conversationId }) => {
      await ownListing(context, caller, id);
      if (context.site.is_live) throw new Problem(409, 'A live site has no demo buyer.');
      await withListing(context.db, id, async (tx, listing) => {
        if (availabilityNow(listing) !== 'open')
          throw new Problem(409, 'The demo buyer needs an item that is on sale.');
        if ((await countDemos(tx, id)) >= MAX_DEMOS)
          throw new Problem(409, `A listing can have at most ${MAX_DEMOS} demo buyers.`);
        await insertConversation(tx, conversationId, id, null, 'underbid');
      });
      await startOnce(context.temporal, conversationRun(conversationId, id, context.runs, true));
      return [201, { conversation_id: conversationId }];
    },
  ),

  route(
    {
      method: 'get',
      path: '/api/conversations',
      summary: 'Your latest chats as a buyer',
      replies: { 200: conversationListSchema },
    },
    async ({ db, now }, { caller }) => {
      const threads = await threadsOfBuyer(db, requireUser(caller));
      const deals = await findDeals(
        db,
        'conversationId',
        threads.map(({ conversation }) => conversation.id),
      );
      const conversations = threads.map(({ conversation, listing }) => {
        const latest = deals.find(({ deal }) => deal.conversationId === conversation.id);
        return {
          conversation_id: conversation.id,
          listing: cardForBuyer(listing),
          is_yours: listing.heldBy === conversation.id,
          is_unread: conversation.isUnreadByBuyer,
          deal: latest ? dealCard(latest, 'buyer', now()) : null,
          updated_at: conversation.updatedAt.toISOString(),
        };
      });
      return [200, { conversations }];
    },
  ),

  route(
    {
      method: 'get',
      path: '/api/conversations/:id',
      summary: 'Read a chat, as its buyer or the seller',
      allowsAgents: true,
      replies: { 200: conversationViewSchema },
    },
    async (context, { id, caller }) => {
      const { role, ...thread } = await ownThread(context, caller, id);
      // What an agent reads is still news to its person, and the seller's phone number is for them alone.
      if (caller.isAgent) return [200, { ...(await conversationView(context, id, role)), contact: null }];
      await markRead(context.db, thread, role, requireUser(caller));
      await markSeen(context.db, requireUser(caller), { conversationId: id });
      return [200, await conversationView(context, id, role)];
    },
  ),

  messageRoute,

  route(
    {
      method: 'post',
      path: '/api/conversations/:id/accept',
      summary: 'Accept the exact price that stands, which strikes the deal and holds the item',
      body: acceptSchema,
      allowsAgents: true,
      replies: {
        200: z.object({ status: z.literal('DEAL_CONFIRMED'), price: z.string(), deal_id: z.string() }),
      },
    },
    async (context, { id, caller, body: { price, handover_phone: phone = null }, requestId }) => {
      const { listing } = await ownThread(context, caller, id, 'buyer');
      if (phone !== null && caller.isAgent) throw new Problem(403, 'Only a person can arrange to meet.');
      if (phone !== null && !listing.draft.details.allows_handover)
        throw invalid('handover_phone', 'cannot be used: this seller does not offer hand-over in person');
      if (phone === null && detailsOnOffer(listing).allows_courier === false)
        throw invalid('handover_phone', 'is required: this seller offers collection only');
      if (phone === null && price > context.maxPaymentPaise)
        throw invalid(
          'price',
          `is over ${describeCap(context.maxPaymentPaise)}, so this item can only be collected and paid for in person`,
        );
      const acceptance = { dealId: requestId, pricePaise: price, phone, atMs: context.now() };
      const struck = await inLineFor(listing.id, () =>
        acceptPrice(context.db, id, acceptance, {
          clientAddress: caller.address,
          windows: context.runs.windows,
        }),
      );
      if (!('deal' in struck)) throw refusalProblem(struck);
      if (struck.contract.isUnheard) await wakeAfterStep(context, struck.deal, 'priceAccepted');
      return [200, { status: 'DEAL_CONFIRMED', price: toRupees(price), deal_id: struck.deal.id }];
    },
  ),
];
