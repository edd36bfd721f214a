import { randomUUID } from 'node:crypto';
import { and, eq, inArray, or, sql } from 'drizzle-orm';
import { ERASED_NAME, unfinishedIn, type Obstacle } from '../../shared/account/deletion.ts';
import type { Db } from '../database.ts';
import { selectDeals } from '../deals/read.ts';
import { announceChange } from '../events.ts';
import { deleteListing } from '../listing-deletion.ts';
import { reportsAbout } from '../moderation/reports.ts';
import { transferOwnership } from '../owners.ts';
import { users } from '../schema/auth.ts';
import { deals, payments } from '../schema/deals.ts';
import { listings } from '../schema/listings.ts';
import { reports } from '../schema/moderation.ts';
import { negotiations } from '../schema/negotiations.ts';
import { shops } from '../schema/shops.ts';
import { sessionsOf, STAND_IN_PREFIX } from './access.ts';
import { HOLDINGS } from './holdings.ts';

async function dealsInTheWay(db: Db, userId: string): Promise<Obstacle[]> {
  const mayBeUnfinished = or(
    sql`is_open or needs_person or is_payout_due`,
    inArray(deals.payoutStatus, ['WAITING_FOR_ACCOUNT', 'HELD', 'FROZEN']),
    sql`exists (select from ${payments} where deal_id = deals.id and refund_reason is not null)`,
  );
  const isTheirs = or(eq(deals.buyerId, userId), eq(deals.sellerId, userId));
  return (await selectDeals(db, and(isTheirs, mayBeUnfinished))).flatMap(({ contract, deal }) => {
    const why = unfinishedIn(deal, contract.sellerId === userId ? 'seller' : 'buyer');
    return why ? { text: `The deal for “${contract.goods.title}” ${why}.`, path: `/deals/${deal.id}` } : [];
  });
}

export async function obstaclesToDeletion(db: Db, userId: string): Promise<Obstacle[]> {
  const auctions = await db
    .select({ id: negotiations.id })
    .from(negotiations)
    .where(and(eq(negotiations.ownerId, userId), negotiations.isBidding));
  const imports = await db.$count(shops, and(eq(shops.ownerId, userId), sql`importing_id is not null`));
  // Deleting would erase what was reported before the operator has read it.
  const reported = await db.$count(reports, and(reports.isOpen, reportsAbout(userId)));
  const operators = await db.select({ id: users.id }).from(users).where(eq(users.isOperator, true));
  const isLastOperator = operators.length === 1 && operators[0]?.id === userId;
  return [
    ...(await dealsInTheWay(db, userId)),
    ...auctions.map(({ id }) => ({
      text: 'Sellers are still bidding for you.',
      path: `/negotiations/${id}`,
    })),
    ...(imports > 0 ? [{ text: 'A catalogue is being imported.', path: '/shop/items' }] : []),
    ...(reported > 0
      ? [{ text: 'The operator has still to look into something of yours.', path: '/grievance' }]
      : []),
    ...(isLastOperator
      ? [{ text: "You are the site's only operator. Add another.", path: '/operator' }]
      : []),
  ];
}

/**
 * All or nothing. What the other parties and the books need passes to a stand-in that nobody can sign in as, since a
 * null owner would open a deal to anyone. The user's row then goes, which PostgreSQL refuses if a table was missed,
 * and which fails whatever was being made for them meanwhile.
 */
export function deleteAccount(
  db: Db,
  userId: string,
  atMs: number,
): Promise<{ obstacles: Obstacle[] } | { listingIds: string[] }> {
  return db.transaction(async (tx) => {
    // One at a time, or the last two operators could both go. Then in the order in which a strike takes its locks.
    await tx.execute(sql`select pg_advisory_xact_lock(hashtext('underbid account deletions'))`);
    const own = await tx
      .select({ id: listings.id })
      .from(listings)
      .where(eq(listings.ownerId, userId))
      .for('update');
    await tx.select({ id: shops.id }).from(shops).where(eq(shops.ownerId, userId)).for('no key update');
    const [user] = await tx.select().from(users).where(eq(users.id, userId)).for('update');
    const obstacles = await obstaclesToDeletion(tx, userId);
    if (obstacles.length > 0) return { obstacles };

    const key = randomUUID();
    for (const { id } of own) await deleteListing(tx, id, { key, atMs });
    for (const { erase } of HOLDINGS) await erase?.(tx, userId);
    const id = STAND_IN_PREFIX + key;
    // Whether a hand-over counts in a seller's record rests on its buyer's proved email.
    const standIn = { id, name: ERASED_NAME, email: `${id}@invalid`, emailVerified: user?.emailVerified };
    await tx.insert(users).values({ ...standIn, isAnonymous: true });
    await transferOwnership(tx, userId, id);
    await tx.delete(users).where(eq(users.id, userId));
    await announceChange(tx, sessionsOf(userId));
    return { listingIds: own.map((listing) => listing.id) };
  });
}
