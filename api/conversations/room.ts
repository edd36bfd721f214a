import { hasRoom, MAX_MESSAGES } from '../../db/buyer-messages.ts';
import type { Db } from '../../db/database.ts';
import { Problem } from '../http/problem.ts';

export async function requireRoom(db: Db, conversationId: string): Promise<void> {
  if (await hasRoom(db, conversationId)) return;
  throw new Problem(
    409,
    `This chat has reached its limit of ${MAX_MESSAGES} messages. The price that stands can still be accepted.`,
  );
}
