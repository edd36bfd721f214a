// What a turn of a chat reads and writes, each in one statement.
import { and, eq, sql } from 'drizzle-orm';
import { FOLD_FORMAT } from '../shared/conversation/state.ts';
import type { KeyedEvent } from '../shared/events.ts';
import type { NewNotice } from '../shared/notice/notice.ts';
import {
  CHAT_COLUMNS,
  chatFrom,
  noticingChat,
  type Chat,
  type ConversationRow,
  type MessageRow,
} from './conversations.ts';
import { onlyRow, type Db } from './database.ts';
import { findDeal, type StoredDeal } from './deals/read.ts';
import { announcing, appending } from './events.ts';
import { conversations, listings, messages } from './schema/listings.ts';

export interface Heard {
  chat: Chat;
  message: MessageRow;
  earlierWarnings: number;
  openQuestions: number;
  latestDeal: StoredDeal | undefined;
}

/** A buyer's message with all that its answer depends on. With no id, the oldest that is unanswered. */
export async function findHeard(
  db: Db,
  conversationId: string,
  messageId?: string,
): Promise<Heard | { chat: Chat; message: null }> {
  const { message, earlierWarnings, openQuestions, hasDeal, ...row } = onlyRow(
    await db
      .select({
        ...CHAT_COLUMNS,
        message: messages,
        earlierWarnings: sql<number>`(select count(*)::int from messages flagged
          where conversation_id = conversations.id and risk <> 'none' and id <> all(conversations.unanswered))`,
        openQuestions: sql<number>`(select count(message_id)::int from notices
          where conversation_id = conversations.id and is_open)`,
        hasDeal: sql<boolean>`exists (select from deals where conversation_id = conversations.id)`,
      })
      .from(conversations)
      .innerJoin(listings, eq(listings.id, conversations.listingId))
      .leftJoin(messages, eq(messages.id, messageId ?? sql`conversations.unanswered[1]`))
      .where(eq(conversations.id, conversationId)),
  );
  const chat = chatFrom(row);
  if (message === null) return { chat, message };
  const latestDeal = hasDeal ? await findDeal(db, 'conversationId', conversationId) : undefined;
  return { chat, message, earlierWarnings, openQuestions, latestDeal };
}

export async function getHeard(db: Db, conversationId: string, messageId: string): Promise<Heard> {
  const found = await findHeard(db, conversationId, messageId);
  if (found.message === null) throw new Error('The message is not stored');
  return found;
}

export interface TurnWrites {
  /** The message that it answers, as the agent has screened it. */
  answered: MessageRow | null;
  reply: { id: string; text: string } | null;
  events: KeyedEvent[];
  timeline: KeyedEvent[];
  notices: NewNotice[];
  summary: Partial<ConversationRow>;
}

/** Call it under the listing's lock. Returns whether more of the buyer's messages wait. */
export async function writeTurn(
  tx: Db,
  chat: Chat,
  { answered, reply, events, timeline, notices, summary }: TurnWrites,
): Promise<boolean> {
  const { conversation, listing, state, seq } = chat;
  const { id } = conversation;
  const writes = [
    answered &&
      tx
        .update(messages)
        .set({ risk: answered.risk, tricks: answered.tricks })
        .where(eq(messages.id, answered.id)),
    reply && tx.insert(messages).values({ ...reply, conversationId: id }),
  ].flatMap((write, index) => (write ? tx.$with(`write_${index}`, {}).as(write.getSQL()) : []));
  const noticed = noticingChat(tx, chat, notices).map((write, index) =>
    tx.$with(`notice_${index}`, {}).as(write),
  );
  const calls = [
    appending(id, events),
    ...(timeline.length > 0 ? [appending(listing.id, timeline)] : []),
    ...announcing(listing.ownerId, answered?.id ?? null),
    // Read in turn, so that the notices are stored in their order.
    ...noticed.map((notice) => sql`(select true from ${notice})`),
  ];
  const told = tx.$with('told', {}).as(sql`select ${sql.join(calls, sql`, `)}`);
  // Streams before the row, which is the order in which a buyer's message locks them.
  const rows = await tx
    .with(...writes, ...noticed, told)
    .update(conversations)
    .set({
      ...summary,
      folded: { format: FOLD_FORMAT, seq, state },
      unanswered: sql`array_remove(unanswered, ${answered?.id ?? null})`,
      updatedAt: new Date(),
    })
    .where(and(eq(conversations.id, id), sql`exists (select from told)`))
    .returning({ unanswered: conversations.unanswered });
  return onlyRow(rows).unanswered.length > 0;
}
