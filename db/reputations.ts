import { and, eq, inArray, sql, type SQL } from 'drizzle-orm';
import type { Party } from '../shared/deal/events.ts';
import type { Reputation } from '../shared/reputation/schemas.ts';
import type { Db } from './database.ts';
import { IS_LIVE } from './live.ts';
import { users } from './schema/auth.ts';
import { deals } from './schema/deals.ts';
import { listings } from './schema/listings.ts';
import { items, shops } from './schema/shops.ts';

const NO_RECORD: Reputation = { rating: null, ratings: 0, completed: 0, on_time_share: null };

/** A hand-over costs nothing to make up, so on a live site it takes a buyer who has proved an email. */
const COUNTS = sql`not ${IS_LIVE} or (${deals.isLive} and (${deals.handling} = 'courier' or exists (select from ${users} where ${users.id} = ${deals.buyerId} and ${users.emailVerified})))`;

/** A guest's purchase from a seller who then signs in on that device becomes a deal with themselves. */
const IS_BETWEEN_TWO = sql`${deals.buyerId} is distinct from ${deals.sellerId}`;

const rounded = (average: SQL): SQL<number | null> => sql`round(${average}, 2)`.mapWith(Number);

/** Each person's record as a buyer, or as a seller. */
export async function reputationsOf(
  db: Db,
  role: Party,
  userIds: string[],
): Promise<(userId: string | null) => Reputation> {
  const [person, stars] =
    role === 'seller' ? [deals.sellerId, deals.starsFromBuyer] : [deals.buyerId, deals.starsFromSeller];
  const rows = await db
    .select({
      userId: person,
      rating: rounded(sql`avg(${stars})`),
      ratings: sql`count(${stars})`.mapWith(Number),
      completed: sql`count(*) filter (where ${inArray(deals.status, ['COMPLETED', 'HANDED_OVER'])})`.mapWith(
        Number,
      ),
      on_time_share: rounded(role === 'seller' ? sql`avg(${deals.wasShippedOnTime}::int)` : sql`null`),
    })
    .from(deals)
    .where(and(inArray(person, userIds), sql`(${COUNTS})`, IS_BETWEEN_TWO))
    .groupBy(person);
  const found = new Map(rows.map(({ userId, ...reputation }) => [userId, reputation]));
  return (userId) => found.get(userId) ?? NO_RECORD;
}

/** Who sells each of these shops, items and published listings. */
export function sellersOf(db: Db, ids: string[]): Promise<{ id: string; ownerId: string }[]> {
  return db
    .select({ id: shops.id, ownerId: shops.ownerId })
    .from(shops)
    .where(inArray(shops.id, ids))
    .union(
      db
        .select({ id: items.id, ownerId: shops.ownerId })
        .from(items)
        .innerJoin(shops, eq(shops.id, items.shopId))
        .where(inArray(items.id, ids)),
    )
    .union(
      db
        .select({ id: listings.id, ownerId: listings.ownerId })
        .from(listings)
        .where(and(inArray(listings.id, ids), sql`${listings.publishedAt} is not null`)),
    );
}
