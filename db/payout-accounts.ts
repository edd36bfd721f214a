import { eq } from 'drizzle-orm';
import type { Db } from './database.ts';
import { payoutAccounts } from './schema/payout-accounts.ts';

export interface Payee {
  /** Razorpay's linked account, and null unless it can be paid right now. */
  accountId: string | null;
  isIndividual: boolean;
}

/** Null when the seller has given no account. */
export async function readPayee(db: Db, userId: string): Promise<Payee | null> {
  const [row] = await db.select().from(payoutAccounts).where(eq(payoutAccounts.ownerId, userId));
  if (!row) return null;
  return { accountId: row.status === 'ACTIVE' ? row.linkedAccountId : null, isIndividual: row.isIndividual };
}
