// What lets someone into an account besides its password.
import { createHash, randomUUID } from 'node:crypto';
import { and, eq, gt, lt, notLike } from 'drizzle-orm';
import { EMAIL_LINK_MS } from '../../shared/account/letters.ts';
import type { Db } from '../database.ts';
import { announceChange } from '../events.ts';
import { accounts, agentKeys, users, verifications } from '../schema/auth.ts';

export type UserRow = typeof users.$inferSelect;
type EmailLink = 'verify' | 'change';

const nameOf = (kind: EmailLink, token: string): string =>
  `${kind}:${createHash('sha256').update(token).digest('hex')}`;

export async function findUser(db: Db, by: 'id' | 'email', value: string): Promise<UserRow | undefined> {
  const [user] = await db.select().from(users).where(eq(users[by], value));
  return user;
}

export async function passwordHashOf(db: Db, email: string): Promise<string | null> {
  const [account] = await db
    .select({ hash: accounts.password })
    .from(accounts)
    .innerJoin(users, eq(users.id, accounts.userId))
    .where(eq(users.email, email));
  return account?.hash ?? null;
}

export async function markVerified(db: Db, userId: string): Promise<void> {
  await db.update(users).set({ emailVerified: true }).where(eq(users.id, userId));
}

/** better-auth's email tokens are only signed. A row beside its reset tokens makes each work once, and revocable. */
export async function rememberLink(db: Db, kind: EmailLink, token: string, userId: string): Promise<void> {
  await db.insert(verifications).values({
    id: randomUUID(),
    identifier: nameOf(kind, token),
    value: userId,
    expiresAt: new Date(Date.now() + EMAIL_LINK_MS),
  });
}

/** Uses the link up, and returns whose it was. */
export async function takeLink(db: Db, kind: EmailLink, token: string): Promise<UserRow | undefined> {
  const [link] = await db
    .delete(verifications)
    .where(and(eq(verifications.identifier, nameOf(kind, token)), gt(verifications.expiresAt, new Date())))
    .returning();
  return link && findUser(db, 'id', link.value);
}

/** Those that could take the account over: resets, and changes of email. */
export async function revokeLinks(db: Db, userId: string): Promise<void> {
  await db
    .delete(verifications)
    .where(and(eq(verifications.value, userId), notLike(verifications.identifier, 'verify:%')));
}

export async function dropExpiredLinks(db: Db): Promise<void> {
  await db.delete(verifications).where(lt(verifications.expiresAt, new Date()));
}

/** Announced when some of a person's sessions have ended, so that every process checks its sockets. */
export function sessionsOf(userId: string): string {
  return `sessions/${userId}`;
}

/** Whoever had a session may have made a key or asked for a link. */
export async function shutOthersOut(db: Db, userId: string): Promise<void> {
  await db.delete(agentKeys).where(eq(agentKeys.ownerId, userId));
  await revokeLinks(db, userId);
  await announceChange(db, sessionsOf(userId));
}

/** Starts the id of the user who holds what a deleted account left. */
export const STAND_IN_PREFIX = 'deleted-';
