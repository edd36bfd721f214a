import { getChat, messagesOf, situationOf, updateConversation, type Chat } from '../../db/conversations.ts';
import { refuseSellerPrice } from '../../shared/conversation/haggle.ts';
import {
  conversationViewSchema,
  sellerActionSchema,
  type Handover,
  type SellerAction,
} from '../../shared/conversation/schemas.ts';
import { DAY_MS } from '../../shared/time.ts';
import { completeHandover, confirmHandover, sellerMove, type SellerMove } from '../../workflows/messages.ts';
import type { ApiContext } from '../context.ts';
import { spend } from '../http/limits.ts';
import { invalid, Problem } from '../http/problem.ts';
import { route, type Route } from '../http/route.ts';
import { signal, update } from '../temporal.ts';
import { conversationWorkflow, ownThread } from './access.ts';
import { awaitChat } from './deal-routes.ts';
import { storeMessage } from './store-message.ts';
import { conversationView } from './view.ts';

/** Each is an Update, and a run that is seeing a sale through cannot start afresh. */
const SELLER_MOVES = {
  max: 500,
  windowMs: 60 * DAY_MS,
  refusal: 'That is over the limit of 500 steps in one chat.',
};

/** Takes the hand-over on from the status `from`. Returns false while the signal is kept but not yet acted on. */
async function advanceHandover(
  context: ApiContext,
  { conversation: { id }, state }: Chat,
  from: Handover['status'],
  phone?: string,
): Promise<boolean> {
  const requestedAtMs = Date.now();
  const { handover } = state;
  if (handover?.status !== from || requestedAtMs > Date.parse(handover.expires_at ?? '')) {
    throw new Problem(
      409,
      `There is no hand-over waiting to be ${from === 'REQUESTED' ? 'confirmed' : 'completed'}.`,
    );
  }
  if (phone) await updateConversation(context.db, id, { sellerPhone: phone });
  await signal(context.temporal, id, from === 'REQUESTED' ? confirmHandover : completeHandover, {
    dealId: handover.deal_id,
    requestedAtMs,
  });
  const hasMoved = (chat: Chat): boolean => chat.state.handover?.status !== from;
  return hasMoved(await awaitChat(context, id, hasMoved));
}

/** Checks what can be checked here, and swaps the seller's text for its id. Null for the steps of a hand-over. */
async function toMove({ db }: ApiContext, chat: Chat, asked: SellerAction): Promise<SellerMove | null> {
  const { id } = chat.conversation;
  switch (asked.action) {
    case 'accept':
    case 'counter': {
      const { terms, haggle } = situationOf(chat);
      const fault = refuseSellerPrice(terms, haggle, asked.price);
      if (fault) throw invalid('price', fault);
      return { action: asked.action, pricePaise: asked.price };
    }
    case 'write':
      return { action: 'write', messageId: await storeMessage(db, id, asked.text) };
    case 'overrule':
      if (!(await messagesOf(db, id)).some((message) => message.id === asked.message_id))
        throw invalid('message_id', 'must be a message of this chat');
      return { action: 'overrule', messageId: asked.message_id };
    case 'confirm_handover':
    case 'complete_handover':
      return null;
    default:
      return { action: asked.action };
  }
}

export const sellerRoutes: Route[] = [
  route(
    {
      method: 'post',
      path: '/api/conversations/:id/seller',
      summary: "Step into one of your listing's chats",
      body: sellerActionSchema,
      replies: { 200: conversationViewSchema, 202: conversationViewSchema },
    },
    async (context, { id, caller, body }) => {
      const { conversation } = await ownThread(context, caller, id, 'seller');
      await spend(context.db, SELLER_MOVES, `seller-moves/${id}`);
      const chat = await getChat(context.db, id);
      const move = await toMove(context, chat, body);
      if (move)
        await update(
          context.temporal,
          'conversation',
          conversationWorkflow(context, conversation),
          sellerMove,
          move,
        );
      const isDone =
        move !== null ||
        (await ('phone' in body
          ? advanceHandover(context, chat, 'REQUESTED', body.phone)
          : advanceHandover(context, chat, 'CONFIRMED')));
      const view = await conversationView(context.db, id, 'seller');
      return isDone ? [200, view] : [202, view];
    },
  ),
];
