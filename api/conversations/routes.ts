import { z } from 'zod';
import {
  countConversations,
  countDemos,
  findBuyersConversation,
  getChat,
  getMessage,
  insertConversation,
  markSeen,
  threadsOfBuyer,
} from '../../db/conversations.ts';
import { announceChange } from '../../db/events.ts';
import { addToTimeline, withListing } from '../../db/listings.ts';
import {
  answerSchema,
  buyerMessageSchema,
  conversationListSchema,
  conversationViewSchema,
  openConversationSchema,
} from '../../shared/conversation/schemas.ts';
import { PHRASEBOOKS } from '../../shared/conversation/words/reply.ts';
import { PLATFORM_NAMES } from '../../shared/listing/kinds.ts';
import { availabilityOf, isOver } from '../../shared/listing/states.ts';
import { formatPaise, toRupeesOrNull } from '../../shared/money.ts';
import { DAY_MS } from '../../shared/time.ts';
import { buyerMessage } from '../../workflows/messages.ts';
import { requireUser } from '../accounts/caller.ts';
import { spend } from '../http/limits.ts';
import { Problem } from '../http/problem.ts';
import { route, type Route } from '../http/route.ts';
import { ownListing, visibleListing } from '../listings/access.ts';
import { cardForBuyer } from '../listings/views.ts';
import { startOnce, update } from '../temporal.ts';
import { conversationWorkflow, ownThread } from './access.ts';
import { storeMessage } from './store-message.ts';
import { conversationView } from './view.ts';

const MAX_DEMOS = 5;
/** News of an item is written to all its chats in one transaction. */
const MAX_CHATS = 2_000;
const NEW_CHATS = {
  max: 100,
  windowMs: 30 * DAY_MS,
  refusal: 'Too many chats about this item have been opened from your address.',
};
const openedSchema = z.object({ conversation_id: z.string() });

export const conversationRoutes: Route[] = [
  route(
    {
      method: 'post',
      path: '/api/listings/:id/conversations',
      summary: 'Open your one chat about a listing',
      body: openConversationSchema,
      replies: { 200: openedSchema, 201: openedSchema },
    },
    async (context, { id, caller, body }) => {
      const buyerId = requireUser(caller);
      await visibleListing(context, caller, id);
      return withListing(context.db, id, async (tx, listing) => {
        if (listing.ownerId === buyerId)
          throw new Problem(
            409,
            'This is your own listing. Try the demo buyer, or open the chat link in another browser.',
          );
        const earlier = await findBuyersConversation(tx, id, buyerId);
        if (earlier) return [200, { conversation_id: earlier.id }] as const;
        if (isOver(listing.status)) throw new Problem(409, 'This item is no longer on sale.');
        if ((await countConversations(tx, id)) >= MAX_CHATS)
          throw new Problem(409, `This listing has reached its limit of ${MAX_CHATS} chats.`);
        await spend(tx, NEW_CHATS, `chats/${id}/${caller.address}`);
        const conversation_id = await insertConversation(tx, id, buyerId, body.platform);
        const text = `A buyer from ${PLATFORM_NAMES[body.platform]} opened a chat.`;
        await addToTimeline(
          tx,
          listing,
          { event_type: 'CHAT_OPENED', conversation_id, text },
          { key: conversation_id, atMs: Date.now() },
        );
        return [201, { conversation_id }] as const;
      });
    },
  ),

  route(
    {
      method: 'post',
      path: '/api/listings/:id/demo',
      summary: 'Watch your agent haggle with a demo buyer',
      replies: { 201: openedSchema },
    },
    async (context, { id, caller }) => {
      await ownListing(context, caller, id);
      const conversationId = await withListing(context.db, id, async (tx, listing) => {
        if (availabilityOf(listing.status) !== 'open')
          throw new Problem(409, 'The demo buyer needs an item that is on sale.');
        if ((await countDemos(tx, id)) >= MAX_DEMOS)
          throw new Problem(409, `A listing can have at most ${MAX_DEMOS} demo buyers.`);
        return insertConversation(tx, id, null, 'underbid');
      });
      await startOnce(
        context.temporal,
        'conversation',
        conversationWorkflow(context, { id: conversationId, listingId: id }, true),
      );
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
    async ({ db }, { caller }) => {
      const conversations = (await threadsOfBuyer(db, requireUser(caller))).map(
        ({ conversation, listing }) => ({
          conversation_id: conversation.id,
          listing: cardForBuyer(listing),
          is_yours: listing.heldBy === conversation.id,
          updated_at: conversation.updatedAt.toISOString(),
        }),
      );
      return [200, { conversations }];
    },
  ),

  route(
    {
      method: 'get',
      path: '/api/conversations/:id',
      summary: 'Read a chat, as its buyer or the seller',
      replies: { 200: conversationViewSchema },
    },
    async (context, { id, caller }) => {
      const { role, listing } = await ownThread(context, caller, id);
      if (role === 'seller' && (await markSeen(context.db, id)))
        await announceChange(context.db, listing.ownerId);
      return [200, await conversationView(context.db, id, role)];
    },
  ),

  route(
    {
      method: 'post',
      path: '/api/conversations/:id/messages',
      summary: "Write or offer, and get the agent's answer",
      body: buyerMessageSchema,
      replies: { 200: answerSchema },
    },
    async (context, { id, caller, body }) => {
      const { db, temporal } = context;
      const { conversation } = await ownThread(context, caller, id, 'buyer');
      const offerPaise = body.offer ?? null;
      const messageId = await storeMessage(db, id, body.text ?? formatPaise(offerPaise ?? 0), offerPaise);
      const answer = await update(
        temporal,
        'conversation',
        conversationWorkflow(context, conversation),
        buyerMessage,
        messageId,
      );
      const text =
        answer.messageId === null
          ? PHRASEBOOKS[(await getChat(db, id)).state.language].phrases.seller_answers
          : (await getMessage(db, answer.messageId)).text;
      return [200, { action: answer.action, price: toRupeesOrNull(answer.pricePaise), text }];
    },
  ),
];
