import { getMessage, type Chat } from '../../db/conversations.ts';
import type { Db } from '../../db/database.ts';
import { readEvents } from '../../db/events.ts';
import { closeQuestions, openQuestions } from '../../db/notices.ts';
import { isDealtWith } from '../../shared/answers/closing.ts';
import type { ConversationEvent } from '../../shared/conversation/state.ts';

/** Takes off the seller's list what their step has dealt with, and leaves the questions that it has not answered. */
export async function closeDealtWith(
  tx: Db,
  { conversation, listing }: Chat,
  words: string | null,
): Promise<void> {
  const latestId = (await readEvents<ConversationEvent>(tx, conversation.id))
    .flatMap((event) => (event.event_type === 'BUYER_WROTE' ? [event.message_id] : []))
    .at(-1);
  for (const id of await openQuestions(tx, conversation.id)) {
    const { text } = await getMessage(tx, id);
    if (isDealtWith({ text, isLatest: id === latestId }, words, listing.draft.details))
      await closeQuestions(tx, [conversation.id], id);
  }
}
