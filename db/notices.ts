import { and, desc, eq, gt, inArray, not, notInArray, or, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { Party } from '../shared/deal/events.ts';
import type { NewNotice } from '../shared/notice/notice.ts';
import type { NoticeKind } from '../shared/notice/schemas.ts';
import { CHANGES_CHANNEL, type Db } from './database.ts';
import { announceChange } from './events.ts';
import { olderThan } from './paging.ts';
import { users } from './schema/auth.ts';
import { notices } from './schema/notices.ts';

export type NoticeRow = typeof notices.$inferSelect;

/** A deal, a chat, or else whatever the page at `path` shows. */
type About = Pick<typeof notices.$inferInsert, 'title' | 'dealId' | 'conversationId' | 'path'>;

export interface Subject extends About {
  /** A simulated seller and the demo buyer are nobody. */
  people: Record<Party, string | null>;
}

/** Announced when there is mail to send. */
export const MAIL = 'mail';
/** So that one stranger cannot fill a mailbox. */
const MAX_UNSEEN_MAILED = 10;
const ALWAYS_MAILED: NoticeKind[] = ['deal', 'account'];
const MAX_TO_DO = 200;

const IS_WAITING = sql`(${notices.isOpen} or not ${notices.isSeen})`;

/** One statement stores the notice, and wakes its reader's pages and the postman. */
function noticing(
  tx: Db,
  userId: string,
  { title, dealId = null, conversationId = null, path = null }: About,
  { key, kind, text, ask, isReminder, messageId }: Omit<NewNotice, 'reader'>,
): SQL {
  const thread =
    conversationId === null ? sql`deal_id = ${dealId}` : sql`conversation_id = ${conversationId}`;
  const isFlood = sql`(select count(*) from ${notices} where user_id = ${userId} and ${thread} and kind = ${kind} and not is_seen) >= ${MAX_UNSEEN_MAILED}`;
  const hasAccount = sql`exists (select from ${users} where id = ${userId} and is_anonymous is not true)`;
  const step = {
    ask: ask?.text ?? null,
    dueAt: ask?.dueAt ? new Date(ask.dueAt) : null,
    isOpen: ask !== null,
  };
  return tx
    .insert(notices)
    .values({
      ...step,
      title,
      dealId,
      conversationId,
      path,
      key,
      userId,
      kind,
      messageId,
      text,
      isMailDue: ALWAYS_MAILED.includes(kind) ? hasAccount : sql`${hasAccount} and not ${isFlood}`,
    })
    .onConflictDoUpdate({ target: notices.key, set: isReminder ? step : { ...step, text } })
    .returning({
      woken: sql`pg_notify(${CHANGES_CHANNEL}, user_id)`,
      posted: sql`case when is_mail_due then pg_notify(${CHANGES_CHANNEL}, ${MAIL}) end`,
    })
    .getSQL();
}

/** Tells one person. Call it in the transaction of the change that it tells of. */
export async function notify(
  tx: Db,
  userId: string,
  about: About,
  notice: Omit<NewNotice, 'reader'>,
): Promise<void> {
  await tx.execute(noticing(tx, userId, about, notice));
}

/** The statements that tell the parties to a deal or chat. */
export function noticingParties(tx: Db, { people, ...about }: Subject, added: NewNotice[]): SQL[] {
  return added.flatMap((notice) => {
    const userId = people[notice.reader];
    return userId === null ? [] : noticing(tx, userId, about, notice);
  });
}

export async function addNotices(tx: Db, subject: Subject, added: NewNotice[]): Promise<void> {
  for (const statement of noticingParties(tx, subject, added)) await tx.execute(statement);
}

async function close(tx: Db, which: SQL | undefined): Promise<void> {
  await tx.update(notices).set({ isOpen: false, isSeen: true }).where(and(which, notices.isOpen));
}

export function closeDealNotices(tx: Db, dealId: string, keptKeys: string[]): Promise<void> {
  return close(tx, and(eq(notices.dealId, dealId), notInArray(notices.key, keptKeys)));
}

export function closeNoticesAbout(tx: Db, userId: string, path: string): Promise<void> {
  return close(tx, and(eq(notices.userId, userId), eq(notices.path, path)));
}

export function closeEscalations(tx: Db, conversationIds: string[]): Promise<void> {
  return close(tx, and(inArray(notices.conversationId, conversationIds), eq(notices.kind, 'escalation')));
}

/** Closes the one question, or with none named all those of these chats. */
export function closeQuestions(
  tx: Db,
  conversationIds: string[] | SQLWrapper,
  messageId?: string,
): Promise<void> {
  const isMeant = messageId === undefined ? undefined : eq(notices.messageId, messageId);
  return close(
    tx,
    and(inArray(notices.conversationId, conversationIds), eq(notices.kind, 'question'), isMeant),
  );
}

export async function openQuestions(db: Db, conversationId: string): Promise<string[]> {
  const rows = await db
    .select({ messageId: notices.messageId })
    .from(notices)
    .where(and(eq(notices.conversationId, conversationId), notices.isOpen))
    .orderBy(notices.createdAt);
  return rows.flatMap(({ messageId }) => messageId ?? []);
}

export async function markSeen(
  db: Db,
  userId: string,
  which: { ids?: string[]; dealId?: string | undefined; conversationId?: string },
): Promise<void> {
  const { ids = [], dealId, conversationId } = which;
  const isMeant = or(
    inArray(notices.id, ids),
    dealId === undefined ? undefined : eq(notices.dealId, dealId),
    conversationId === undefined ? undefined : eq(notices.conversationId, conversationId),
  );
  const marked = await db
    .update(notices)
    .set({ isSeen: true })
    .where(and(eq(notices.userId, userId), not(notices.isSeen), isMeant))
    .returning({ id: notices.id });
  if (marked.length > 0) await announceChange(db, userId);
}

export function countWaiting(db: Db, userId: string): Promise<number> {
  return db.$count(notices, and(eq(notices.userId, userId), IS_WAITING));
}

/** Those that ask for a step, or with `orUnseen` also those not yet seen. The soonest due come first. */
export function waitingNotices(db: Db, userId: string, orUnseen = false): Promise<NoticeRow[]> {
  return db
    .select()
    .from(notices)
    .where(and(eq(notices.userId, userId), orUnseen ? IS_WAITING : notices.isOpen))
    .orderBy(notices.dueAt, desc(notices.createdAt))
    .limit(MAX_TO_DO);
}

export function pastNotices(
  db: Db,
  userId: string,
  beforeId: string | undefined,
  limit: number,
): Promise<NoticeRow[]> {
  return db
    .select()
    .from(notices)
    .where(and(eq(notices.userId, userId), not(notices.isOpen), olderThan(notices, beforeId)))
    .orderBy(desc(notices.createdAt), desc(notices.id))
    .limit(limit);
}

/** Older news is left unsent, so that setting up mail does not send a backlog. */
export function mailDue(db: Db): Promise<Pick<NoticeRow, 'id' | 'dealId'>[]> {
  return db
    .select({ id: notices.id, dealId: notices.dealId })
    .from(notices)
    .where(and(notices.isMailDue, gt(notices.createdAt, sql`now() - interval '1 day'`)))
    .orderBy(notices.createdAt);
}

export async function findUnmailed(
  db: Db,
  id: string,
): Promise<{ notice: NoticeRow; to: string } | undefined> {
  const [found] = await db
    .select({ notice: notices, to: users.email })
    .from(notices)
    .innerJoin(users, eq(users.id, notices.userId))
    .where(and(eq(notices.id, id), notices.isMailDue));
  return found;
}

export async function markMailed(db: Db, id: string): Promise<void> {
  await db.update(notices).set({ isMailDue: false }).where(eq(notices.id, id));
}
