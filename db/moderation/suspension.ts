import { eq } from 'drizzle-orm';
import { accountPathOf } from '../../shared/moderation/paths.ts';
import { SUSPENSION } from '../../shared/moderation/bars.ts';
import type { UserRow } from '../accounts/access.ts';
import type { Db } from '../database.ts';
import { tellOfShowing } from '../listing-news.ts';
import { LISTING_COLUMNS } from '../listings.ts';
import { isAudited, writeAudit } from '../operator/audit-log.ts';
import { users } from '../schema/auth.ts';
import { deals } from '../schema/deals.ts';
import { listings } from '../schema/listings.ts';
import { callOffUnpaid, cautionPaidBuyers, dealsOfPerson, type Outcome, type Ruled } from './deals.ts';
import { tellSeller } from './holds.ts';
import { closeReports, reportsAbout } from './reports.ts';

function refusalOf(user: UserRow, isSuspending: boolean): string | null {
  if (!isSuspending) return user.suspendedFor === null ? 'That account is not suspended.' : null;
  if (user.isOperator) return 'An operator cannot be suspended.';
  return user.suspendedFor === null ? null : 'That account is suspended already.';
}

export function setSuspension(db: Db, userId: string, isSuspending: boolean, ruled: Ruled): Promise<Outcome> {
  const { id, operatorId, reason, atMs } = ruled;
  return db.transaction(async (tx) => {
    const own = await tx
      .select(LISTING_COLUMNS)
      .from(listings)
      .where(eq(listings.ownerId, userId))
      .orderBy(listings.id)
      .for('update');
    const [user] = await tx.select().from(users).where(eq(users.id, userId)).for('no key update');
    if (!user) return { refusal: 'That account has been deleted.' };
    if (await isAudited(tx, id)) return { calledOff: [] };
    const refusal = refusalOf(user, isSuspending);
    if (refusal !== null) return { refusal };

    await tx
      .update(users)
      .set({ suspendedFor: isSuspending ? reason : null })
      .where(eq(users.id, userId));
    await writeAudit(tx, {
      id,
      operatorId,
      reason,
      action: isSuspending ? 'Suspended' : 'Restored',
      subject: user.isAnonymous ? 'A guest' : user.email,
      path: accountPathOf(userId),
    });
    const news = isSuspending ? `Your account is suspended. ${SUSPENSION}` : 'Your account is restored.';
    await tellSeller(
      tx,
      { ownerId: userId, title: 'Your account', path: '/account' },
      `${news} The reason: “${reason}”`,
    );
    for (const listing of own) await tellOfShowing(tx, listing, { key: id, atMs });
    if (!isSuspending) return { calledOff: [] };

    await closeReports(tx, reportsAbout(userId), 'The operator has suspended the account.');
    // The operator's reason is for the suspended person alone.
    const calledOff = await callOffUnpaid(
      tx,
      dealsOfPerson(userId),
      ({ contract }) => `The ${contract.sellerId === userId ? 'seller' : 'buyer'}'s account was suspended.`,
      ruled,
    );
    await cautionPaidBuyers(tx, eq(deals.sellerId, userId), 'suspended', ruled);
    return { calledOff };
  });
}
