import { randomUUID } from 'node:crypto';
import { and, eq } from 'drizzle-orm';
import { holderOf, type PayoutDetails } from '../shared/payout-account/schemas.ts';
import { LOCKED, PERSONS, type Standing } from '../shared/payout-account/standing.ts';
import {
  describeChange,
  describeStanding,
  PAYOUT_ACCOUNT_PATH,
  stepFor,
} from '../shared/payout-account/words.ts';
import { onlyRow, type Db } from './database.ts';
import { closeNoticesAbout, notify } from './notices.ts';
import { users } from './schema/auth.ts';
import { payoutAccounts } from './schema/payout-accounts.ts';
import { seal, unseal } from './sealing.ts';
import { sharedSecret } from './secrets.ts';

export type PayoutAccountRow = typeof payoutAccounts.$inferSelect;
export type UnsentDetails = PayoutDetails & { email: string };
type Link = Pick<PayoutAccountRow, 'linkedAccountId' | 'productId' | 'coolsUntil'>;

export interface Payee {
  /** Razorpay's linked account, and null unless it can be paid right now. */
  accountId: string | null;
  isIndividual: boolean;
}

export const NO_LINK: Link = { linkedAccountId: null, productId: null, coolsUntil: null };

const sealingKey = async (db: Db): Promise<Buffer> =>
  Buffer.from(await sharedSecret(db, 'payout details'), 'hex');

const atRevision = ({ id, revision }: PayoutAccountRow): ReturnType<typeof and> =>
  and(eq(payoutAccounts.id, id), eq(payoutAccounts.revision, revision));

export async function findPayoutAccount(
  db: Db,
  by: 'id' | 'ownerId' | 'linkedAccountId',
  value: string,
): Promise<PayoutAccountRow | undefined> {
  const [row] = await db.select().from(payoutAccounts).where(eq(payoutAccounts[by], value));
  return row;
}

/** Null when the seller has given no account. */
export async function readPayee(db: Db, userId: string): Promise<Payee | null> {
  const row = await findPayoutAccount(db, 'ownerId', userId);
  if (!row) return null;
  return { accountId: row.status === 'ACTIVE' ? row.linkedAccountId : null, isIndividual: row.isIndividual };
}

export async function readUnsentDetails(
  db: Db,
  { sealedDetails }: PayoutAccountRow,
): Promise<UnsentDetails | null> {
  return sealedDetails === null ? null : (unseal(sealedDetails, await sealingKey(db)) as UnsentDetails);
}

/** What was asked of the seller before is no longer wanted. */
async function tellOwner(
  tx: Db,
  { ownerId }: PayoutAccountRow,
  text: string,
  step: string | null,
): Promise<void> {
  await closeNoticesAbout(tx, ownerId, PAYOUT_ACCOUNT_PATH);
  await notify(
    tx,
    ownerId,
    { title: 'Your payout account', path: PAYOUT_ACCOUNT_PATH },
    { key: randomUUID(), kind: 'account', text, ask: step === null ? null : { text: step, dueAt: null } },
  );
}

/** Stores details for the workflow to pass on. `mayReplace` says that the seller has shown their password. */
export function giveDetails(
  db: Db,
  ownerId: string,
  details: PayoutDetails,
  { mayReplace, nowMs }: { mayReplace: boolean; nowMs: number },
): Promise<PayoutAccountRow | 'needs_password' | 'locked'> {
  return db.transaction(async (tx) => {
    const { email } = onlyRow(
      await tx.select({ email: users.email }).from(users).where(eq(users.id, ownerId)),
    );
    const given = {
      status: 'PENDING' as const,
      reason: null,
      legalName: details.legal_name,
      businessType: details.business_type,
      isIndividual: PERSONS.includes(details.business_type) || 'PH'.includes(holderOf(details.pan)),
      panLastFour: details.pan.slice(-4),
      accountLastFour: details.account_number.slice(-4),
      ifsc: details.ifsc,
      sealedDetails: seal({ ...details, email } satisfies UnsentDetails, await sealingKey(tx)),
      givenAt: new Date(nowMs),
    };
    const [first] = await tx
      .insert(payoutAccounts)
      .values({ ownerId, ...given })
      .onConflictDoNothing()
      .returning();
    if (first) return first;

    const earlier = onlyRow(
      await tx.select().from(payoutAccounts).where(eq(payoutAccounts.ownerId, ownerId)).for('update'),
    );
    if (LOCKED.includes(earlier.status)) return 'locked';
    if (!mayReplace) return 'needs_password';
    // A linked account's kind of business cannot be changed, so another kind needs another account.
    const link = earlier.businessType === given.businessType ? {} : { ...NO_LINK, claim: randomUUID() };
    const changed = onlyRow(
      await tx
        .update(payoutAccounts)
        .set({ ...given, ...link, revision: earlier.revision + 1 })
        .where(atRevision(earlier))
        .returning(),
    );
    await tellOwner(tx, changed, describeChange(changed.accountLastFour, changed.ifsc), null);
    return changed;
  });
}

/** It holds for later details too, unless they need another linked account. */
export async function saveLink(db: Db, { id, claim }: PayoutAccountRow, link: Partial<Link>): Promise<void> {
  await db
    .update(payoutAccounts)
    .set(link)
    .where(and(eq(payoutAccounts.id, id), eq(payoutAccounts.claim, claim)));
}

/** Razorpay has answered for the details in `read`, so they are forgotten. Does nothing if there are newer ones. */
export async function recordStanding(db: Db, read: PayoutAccountRow, standing: Standing): Promise<void> {
  await db.transaction(async (tx) => {
    const [before] = await tx.select().from(payoutAccounts).where(atRevision(read)).for('update');
    if (!before) return;
    await tx
      .update(payoutAccounts)
      .set({ ...standing, sealedDetails: null, lookedAt: new Date() })
      .where(atRevision(read));
    if (before.status === standing.status && before.reason === standing.reason) return;
    await tellOwner(tx, before, describeStanding({ ...before, ...standing }), stepFor(standing.status));
  });
}
