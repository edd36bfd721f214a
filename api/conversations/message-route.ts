// A buyer's message is stored first, and the chat's workflow is then woken. So it shows at once, and outlasts any outage.
import { outcomeOf, storeBuyerMessage, type NewMessage } from '../../db/buyer-messages.ts';
import { findMessages } from '../../db/conversations.ts';
import { ANSWER_WAIT_MS } from '../../shared/conversation/answer-wait.ts';
import {
  answerSchema,
  buyerMessageSchema,
  keptSchema,
  waitSchema,
  type Answer,
} from '../../shared/conversation/schemas.ts';
import { PHRASEBOOKS } from '../../shared/conversation/words/reply.ts';
import { formatPaise } from '../../shared/money.ts';
import { conversationRun } from '../../shared/runs.ts';
import { SECOND_MS } from '../../shared/time.ts';
import { buyerWrote } from '../../workflows/messages.ts';
import type { Caller } from '../accounts/caller.ts';
import type { ApiContext } from '../context.ts';
import { notFound } from '../http/problem.ts';
import { route } from '../http/route.ts';
import { signalWithStart } from '../temporal.ts';
import { ownThread, unlessOffShow } from './access.ts';
import { requireRoom } from './room.ts';

/** Returns the listing's id, and whether an earlier try had stored the message. */
async function keep(
  context: ApiContext,
  caller: Caller,
  message: NewMessage,
): Promise<{ listingId: string; isRepeat: boolean }> {
  const { db } = context;
  const listingId = await storeBuyerMessage(db, message);
  if (listingId !== undefined) return { listingId, isRepeat: false };

  const thread = await ownThread(context, caller, message.conversationId, 'buyer');
  if ((await findMessages(db, [message.id])).length > 0)
    return { listingId: thread.listing.id, isRepeat: true };
  unlessOffShow(thread);
  await requireRoom(db, message.conversationId);
  // It was off show a moment ago, and is back.
  return keep(context, caller, message);
}

async function answerTo({ db }: ApiContext, { id, conversationId }: NewMessage): Promise<Answer | null> {
  const { isWaiting, language, reply, text } = await outcomeOf(db, conversationId, id);
  if (isWaiting) return null;
  return {
    action: reply?.action ?? 'ESCALATE',
    price: reply?.price ?? null,
    text: text ?? PHRASEBOOKS[language ?? 'en'].phrases.seller_answers,
    is_passed_to_seller: reply === null || reply.is_passed === true,
  };
}

export const messageRoute = route(
  {
    method: 'post',
    path: '/api/conversations/:id/messages',
    summary: `Write or offer, and get the agent's answer if it comes within ${ANSWER_WAIT_MS / SECOND_MS} s`,
    body: buyerMessageSchema,
    query: waitSchema,
    allowsAgents: true,
    replies: { 200: answerSchema, 202: keptSchema },
  },
  async (context, { id, caller, body, query, requestId }) => {
    if (caller.userId === null) throw notFound('conversation');
    const offerPaise = body.offer ?? null;
    const message = {
      id: requestId,
      conversationId: id,
      buyerId: caller.userId,
      text: body.text ?? formatPaise(offerPaise ?? 0),
      offerPaise,
      atMs: context.now(),
    };
    const kept = [202, { message_id: requestId }] as const;
    // Before it is stored, because a run that is busy with an earlier message needs no waking.
    const answered = context.feed.nextChange(requestId, ANSWER_WAIT_MS);
    const { listingId, isRepeat } = await keep(context, caller, message);
    const earlier = isRepeat && query.wait && (await answerTo(context, message));
    if (earlier) return [200, earlier];

    // If Temporal does not take the signal, reconciliation or the buyer's next message wakes the chat.
    const run = conversationRun(id, listingId, context.runs);
    const isWoken = await signalWithStart(context.temporal, run, buyerWrote).then(
      () => true,
      () => false,
    );
    if (!isWoken || !query.wait) return kept;
    await answered;
    // An error here would make the buyer send again what is kept.
    const answer = await answerTo(context, message).catch(() => null);
    return answer ? [200, answer] : kept;
  },
);
