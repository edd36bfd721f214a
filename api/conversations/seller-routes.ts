import { getChat, getMessage, messagesOf, situationOf } from '../../db/conversations.ts';
import { keepAnswer } from '../../shared/answers/keep.ts';
import { refuseSellerPrice } from '../../shared/conversation/haggle.ts';
import {
  conversationViewSchema,
  sellerActionSchema,
  type SellerAction,
} from '../../shared/conversation/schemas.ts';
import { earlierAnswer } from '../../shared/conversation/state.ts';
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
import { storeMessage } from './store-message.ts';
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
  if (earlierAnswer(chat.events, requestId, null)) return null;
  const send = (move: SellerMove): Promise<void> =>
    update(temporal, conversationRun(id, chat.listing.id, runs), sellerMove, { ...move, requestId });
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
      await storeMessage(db, { id: requestId, conversationId: id, text: asked.text });
      return send({ action: 'write', messageId: requestId });
    case 'answer': {
      const { message_id: questionId, text, keep } = asked;
      const isBuyers = chat.events.some(
        (event) => event.event_type === 'BUYER_WROTE' && event.message_id === questionId,
      );
      if (!isBuyers) throw invalid('message_id', "must be one of this buyer's messages");
      const kept = keep
        ? keepAnswer(chat.listing.draft.details, await getMessage(db, questionId), text)
        : null;
      if (typeof kept === 'string') throw invalid('keep', kept);
      await storeMessage(db, { id: requestId, conversationId: id, text });
      return send({ action: 'answer', messageId: requestId, questionId, keep });
    }
    case 'overrule':
      if (!(await messagesOf(db, id)).some((message) => message.id === asked.message_id))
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
