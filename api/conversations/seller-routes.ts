import { findMessages, getChat, getMessage, insertMessage, situationOf } from '../../db/conversations.ts';
import { hasEvent } from '../../db/events.ts';
import { keepAnswer } from '../../shared/answers/keep.ts';
import { refuseSellerPrice } from '../../shared/conversation/haggle.ts';
import {
  conversationViewSchema,
  sellerActionSchema,
  type SellerAction,
} from '../../shared/conversation/schemas.ts';
import { toCompleteHandover, toConfirmHandover } from '../../shared/deal/requests.ts';
import { conversationRun } from '../../shared/runs.ts';
import { DAY_MS } from '../../shared/time.ts';
import { sellerMove, type SellerMove } from '../../workflows/messages.ts';
import type { ApiContext } from '../context.ts';
import { dealOfChat } from '../deals/payment-routes.ts';
import { takeStep } from '../deals/steps.ts';
import { holdersOf, spend, type Limit } from '../http/limits.ts';
import { invalid } from '../http/problem.ts';
import { route, type Call, type Route } from '../http/route.ts';
import { update } from '../temporal.ts';
import { ownThread, unlessOffShow } from './access.ts';
import { requireRoom } from './room.ts';
import { conversationView } from './view.ts';

/** Each is an Update, and a run that is settling a deal cannot start afresh. */
const SELLER_MOVES: Limit = {
  of: 'steps in one chat',
  windowMs: 60 * DAY_MS,
  max: { person: 500 },
};

/** Checks what can be checked here, and swaps the seller's text for its id. */
async function obey(
  context: ApiContext,
  { id, caller, body: asked, requestId }: Call<SellerAction>,
): Promise<unknown> {
  const { db, temporal, runs } = context;
  const chat = await getChat(db, id);
  if (await hasEvent(db, id, `REPLIED/${requestId}`)) return null;
  const send = (move: SellerMove): Promise<void> =>
    update(temporal, conversationRun(id, chat.listing.id, runs), sellerMove, { ...move, requestId });
  async function store(text: string): Promise<void> {
    await requireRoom(db, id);
    await insertMessage(db, { id: requestId, conversationId: id, text });
  }
  switch (asked.action) {
    case 'accept':
    case 'counter': {
      const { terms, haggle } = situationOf(chat);
      const fault = refuseSellerPrice(terms, haggle, asked.price);
      if (fault) throw invalid('price', fault);
      return send({
        action: asked.action,
        pricePaise: asked.price,
        grantsCondition: asked.action === 'accept' && asked.grants_condition,
      });
    }
    case 'write':
      await store(asked.text);
      return send({ action: 'write', messageId: requestId });
    case 'answer': {
      const { message_id: questionId, text, keep } = asked;
      const isBuyers = await hasEvent(db, id, `BUYER_WROTE/${questionId}`);
      if (!isBuyers) throw invalid('message_id', "must be one of this buyer's messages");
      const kept = keep
        ? keepAnswer(chat.listing.draft.details, await getMessage(db, questionId), text)
        : null;
      if (typeof kept === 'string') throw invalid('keep', kept);
      await store(text);
      return send({ action: 'answer', messageId: requestId, questionId, keep });
    }
    case 'overrule':
      if ((await findMessages(db, [asked.message_id]))[0]?.conversationId !== id)
        throw invalid('message_id', 'must be a message of this chat');
      return send({ action: 'overrule', messageId: asked.message_id });
    case 'confirm_handover':
    case 'complete_handover': {
      const ask = 'phone' in asked ? toConfirmHandover(asked.phone) : toCompleteHandover;
      return takeStep(context, await dealOfChat(context, caller, id), requestId, ask, 'advanceHandover');
    }
    default:
      return send({ action: asked.action });
  }
}

export const sellerRoutes: Route[] = [
  route(
    {
      method: 'post',
      path: '/api/conversations/:id/seller',
      summary: "Step into one of your listing's chats",
      body: sellerActionSchema,
      replies: { 200: conversationViewSchema },
    },
    async (context, call) => {
      unlessOffShow(await ownThread(context, call.caller, call.id, 'seller'));
      await spend(context.db, SELLER_MOVES, holdersOf(call.caller), [call.id]);
      await obey(context, call);
      return [200, await conversationView(context, call.id, 'seller')];
    },
  ),
];
