import { createHash, randomUUID } from 'node:crypto';
import { and, eq, sql } from 'drizzle-orm';
import type { Db } from '../database.ts';
import { notify } from '../notices.ts';
import { users } from '../schema/auth.ts';
import { auditLog } from '../schema/operator.ts';

/** An email may not enter a workflow's history. */
export function hashOfEmail(email: string): string {
  return createHash('sha256').update(email).digest('hex');
}

/** Gives the console, or takes it away. False when no account has that email. */
export function appoint(db: Db, emailHash: string, isOperator = true): Promise<boolean> {
  return db.transaction(async (tx) => {
    const hasEmail = sql`encode(sha256(convert_to(${users.email}, 'UTF8')), 'hex') = ${emailHash}`;
    const [user] = await tx
      .select()
      .from(users)
      .where(and(hasEmail, sql`${users.isAnonymous} is not true`))
      .for('update');
    if (!user || user.isOperator === isOperator) return user !== undefined;
    await tx.update(users).set({ isOperator, suspendedFor: null }).where(eq(users.id, user.id));
    const id = randomUUID();
    await tx.insert(auditLog).values({
      id,
      operator: 'The command line',
      action: isOperator ? 'Made an operator' : 'Removed as an operator',
      subject: user.email,
      reason: '',
    });
    await notify(
      tx,
      user.id,
      { title: "The operator's console", path: isOperator ? '/operator' : '/account' },
      {
        key: id,
        kind: 'account',
        text: `You are ${isOperator ? 'now' : 'no longer'} an operator of this site.`,
        ask: null,
      },
    );
    return true;
  });
}

/** Each of them gets it in their inbox, and by email. */
export async function tellOperators(
  tx: Db,
  about: { title: string; path: string },
  key: string,
  text: string,
): Promise<void> {
  for (const { id } of await tx.select({ id: users.id }).from(users).where(eq(users.isOperator, true)))
    await notify(tx, id, about, { key: `${key}/${id}`, kind: 'account', text, ask: null });
}
