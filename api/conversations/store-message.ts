import { countMessages, insertMessage } from '../../db/conversations.ts';
import type { Db } from '../../db/database.ts';
import { Problem } from '../http/problem.ts';

/** Replies count too. It keeps a chat's view small and its workflow well inside Temporal's limits. */
const MAX_MESSAGES = 600;

/** The text stays in Postgres, and the workflow gets the id. It shows in the chat once the workflow has taken it. */
export async function storeMessage(
  db: Db,
  message: Parameters<typeof insertMessage>[1] & { conversationId: string },
): Promise<void> {
  if ((await countMessages(db, message.conversationId, 'all')) >= MAX_MESSAGES) {
    throw new Problem(
      409,
      `This chat has reached its limit of ${MAX_MESSAGES} messages. The price that stands can still be accepted.`,
    );
  }
  await insertMessage(db, message);
}
