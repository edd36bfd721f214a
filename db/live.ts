import { eq, sql } from 'drizzle-orm';
import type { Db } from './database.ts';
import { users } from './schema/auth.ts';
import { deals, payments } from './schema/deals.ts';
import { payoutAccounts } from './schema/payout-accounts.ts';
import { liveSince } from './schema/system.ts';

export const IS_LIVE = sql<boolean>`exists (select from ${liveSince})`;

export async function isLiveDatabase(db: Db): Promise<boolean> {
  return (await db.$count(liveSince)) > 0;
}

/** A payment, or an open deal that may yet get one. */
export async function holdsTestMoney(db: Db): Promise<boolean> {
  const mayBePaid = sql`${deals.isOpen} and ${deals.handling} <> 'in_person'`;
  return !(await isLiveDatabase(db)) && (await db.$count(payments)) + (await db.$count(deals, mayBePaid)) > 0;
}

export async function hasOperator(db: Db): Promise<boolean> {
  return (await db.$count(users, eq(users.isOperator, true))) > 0;
}

/** Payout accounts made with test keys are unknown to the live Razorpay, so their sellers are asked again. */
export function markLive(db: Db): Promise<void> {
  return db.transaction(async (tx) => {
    const marked = await tx.insert(liveSince).values({}).onConflictDoNothing().returning();
    if (marked.length > 0) await tx.delete(payoutAccounts);
  });
}
