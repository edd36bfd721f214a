import { z } from 'zod';
import {
  getChat,
  liveDealAt,
  situationOf,
  updateConversation,
  type Chat,
  type Thread,
} from '../../db/conversations.ts';
import { addToCounter } from '../../db/counters.ts';
import { acceptSchema } from '../../shared/conversation/schemas.ts';
import { unsettledDealId } from '../../shared/conversation/state.ts';
import { refuseAcceptance } from '../../shared/conversation/turn.ts';
import { toRupees } from '../../shared/money.ts';
import { linkProofSchema, progressSchema } from '../../shared/settlement/schemas.ts';
import { USUAL_PARCELS } from '../../shared/shipment/parcels.ts';
import { deliveryAddressSchema } from '../../shared/shipment/schemas.ts';
import { DAY_MS } from '../../shared/time.ts';
import { acceptPrice, declineDeal } from '../../workflows/messages.ts';
import type { ApiContext } from '../context.ts';
import { invalid, Problem } from '../http/problem.ts';
import { route, type Route } from '../http/route.ts';
import { isSignedWith } from '../payments/signatures.ts';
import { authorize, confirm, KEPT, stillTrying, type Till } from '../payments/till.ts';
import { signal, update, WAIT_MS } from '../temporal.ts';
import { conversationWorkflow, ownThread } from './access.ts';

/** Guests cost nothing to make, so holding an item and walking away is limited by client address. */
const HOLDS_A_DAY = 10;

function tillOf({ db }: ApiContext, { conversation }: Thread): Till {
  return {
    streamId: conversation.id,
    async read() {
      const { settlement, handover } = (await getChat(db, conversation.id)).state;
      if (settlement) return settlement;
      throw new Problem(
        409,
        handover ? 'This deal is paid in person.' : 'There is no deal yet. Accept a price first.',
      );
    },
  };
}

export function awaitChat(
  { db, feed }: ApiContext,
  id: string,
  isReady: (chat: Chat) => boolean,
): Promise<Chat> {
  return feed.waitFor(id, () => getChat(db, id), isReady, WAIT_MS);
}

export const conversationDealRoutes: Route[] = [
  route(
    {
      method: 'post',
      path: '/api/conversations/:id/accept',
      summary: 'Accept the exact price that stands, which holds the item',
      body: acceptSchema,
      replies: { 200: z.object({ status: z.literal('DEAL_CONFIRMED'), price: z.string() }) },
    },
    async (context, { id, caller, body }) => {
      const { db, temporal } = context;
      const { conversation, listing } = await ownThread(context, caller, id, 'buyer');
      const isHandover = body.handover_phone !== undefined;
      if (isHandover && !listing.draft.details.allows_handover)
        throw invalid('handover_phone', 'cannot be used: this seller does not offer hand-over in person');

      // Repeats and most refusals are plain already, and need not cost the workflow an Update.
      const accepted = [200, { status: 'DEAL_CONFIRMED', price: toRupees(body.price) }] as const;
      const chat = await getChat(db, id);
      if (liveDealAt(chat, body.price) !== null) return accepted;
      const refusal = refuseAcceptance(situationOf(chat), body.price);
      if (refusal) throw new Problem(409, refusal);
      const holds = `holds/${listing.id}/${caller.address}`;
      if ((await addToCounter(db, holds, 0, DAY_MS)).count >= HOLDS_A_DAY) {
        throw new Problem(
          429,
          `This item has been held from your address ${HOLDS_A_DAY} times today. Try again tomorrow.`,
        );
      }

      await updateConversation(db, id, { buyerPhone: body.handover_phone ?? null });
      const { dealId } = await update(
        temporal,
        'conversation',
        conversationWorkflow(context, conversation),
        acceptPrice,
        { pricePaise: body.price, isHandover },
      );
      await addToCounter(db, holds, 1, DAY_MS);
      await awaitChat(context, id, ({ state }) => (state.settlement ?? state.handover)?.deal_id === dealId);
      return accepted;
    },
  ),

  route(
    {
      method: 'post',
      path: '/api/conversations/:id/payment/link',
      summary: 'Authorize the deal with a delivery address, and get its one payment link',
      body: deliveryAddressSchema,
      replies: { 200: z.object({ link_id: z.string(), url: z.string() }), 202: progressSchema },
    },
    async (context, { id, caller, body }) => {
      const thread = await ownThread(context, caller, id, 'buyer');
      const { ownerId, draft } = thread.listing;
      const delivery = {
        address: body.address,
        sellerId: ownerId,
        parcel: USUAL_PARCELS[draft.details.category ?? 'other'],
      };
      const deal = await authorize(context, tillOf(context, thread), delivery);
      return deal.link_id === null || deal.link_url === null
        ? stillTrying(deal)
        : [200, { link_id: deal.link_id, url: deal.link_url }];
    },
  ),

  route(
    {
      method: 'post',
      path: '/api/conversations/:id/payment/verify',
      summary: "Pass on the fields of the payment link's callback",
      body: linkProofSchema,
      replies: { 200: progressSchema, 202: progressSchema },
    },
    async (context, { id, caller, body }) => {
      const till = tillOf(context, await ownThread(context, caller, id, 'buyer'));
      const { link_id: linkId, deal_id: reference } = await till.read();
      if (linkId === null) throw new Problem(409, 'This deal has no payment link.');
      const message = [linkId, reference, body.razorpay_payment_link_status, body.razorpay_payment_id].join(
        '|',
      );
      if (!isSignedWith(context.razorpay.keySecret, message, body.razorpay_signature)) {
        throw new Problem(400, "razorpay_signature does not match this deal's link.");
      }
      return confirm(context, till, body.razorpay_payment_id);
    },
  ),

  route(
    {
      method: 'post',
      path: '/api/conversations/:id/decline',
      summary: 'Back out of an unpaid deal or a hand-over, as its buyer or the seller',
      replies: { 200: progressSchema, 202: progressSchema },
    },
    async (context, { id, caller }) => {
      await ownThread(context, caller, id);
      const dealId = unsettledDealId((await getChat(context.db, id)).state);
      if (
        dealId === null ||
        !(await signal(context.temporal, id, declineDeal, { dealId, requestedAtMs: Date.now() }))
      ) {
        throw new Problem(409, 'There is no unpaid deal to back out of.');
      }
      const wentThrough = ({ state }: Chat): boolean =>
        state.settlement?.status === 'PAID' || state.handover?.status === 'COMPLETED';
      const isReleased = (chat: Chat): boolean =>
        chat.listing.dealId !== dealId && unsettledDealId(chat.state) !== dealId;
      const chat = await awaitChat(context, id, (latest) => isReleased(latest) || wentThrough(latest));
      if (wentThrough(chat)) throw new Problem(409, 'This deal went through just before.');
      return isReleased(chat) ? [200, { status: 'DECLINED' }] : [202, { status: 'DECLINING', detail: KEPT }];
    },
  ),
];
