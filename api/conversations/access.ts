import { findThread, type Thread } from '../../db/conversations.ts';
import type { Party } from '../../shared/deal/events.ts';
import type { Caller } from '../accounts/caller.ts';
import type { ApiContext } from '../context.ts';
import { notFound, Problem } from '../http/problem.ts';

/** A conversation is private to its buyer and the seller. With `only`, the step belongs to one of them. */
export async function ownThread(
  { db }: ApiContext,
  { userId, isAgent }: Caller,
  id: string,
  only?: Party,
): Promise<Thread & { role: Party }> {
  const thread = userId === null ? undefined : await findThread(db, id);
  const role = thread?.listing.ownerId === userId ? 'seller' : 'buyer';
  if (!thread || (role === 'buyer' && thread.conversation.buyerId !== userId)) throw notFound('conversation');
  if (isAgent && role === 'seller') throw notFound('conversation');
  if (only && role !== only) throw new Problem(403, `Only the ${only} can do that.`);
  return { ...thread, role };
}

/** A deal that stands can still be spoken of. */
export function unlessOffShow(thread: Thread): Thread {
  const { listing, conversation } = thread;
  if (listing.bars.length > 0 && listing.heldBy !== conversation.id)
    throw new Problem(409, 'This listing is off show, so its chats take no messages for now.');
  return thread;
}
