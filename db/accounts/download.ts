import { eq, sql } from 'drizzle-orm';
import type { Db } from '../database.ts';
import { LISTING_COLUMNS, type ListingRow } from '../listings.ts';
import { sessions } from '../schema/auth.ts';
import { conversations, listings, photos } from '../schema/listings.ts';
import { reports } from '../schema/moderation.ts';
import { negotiations } from '../schema/negotiations.ts';
import { notices } from '../schema/notices.ts';
import { auctionResults, shops } from '../schema/shops.ts';

export interface Belongings {
  sessions: { createdAt: Date; userAgent: string | null }[];
  photos: { id: string }[];
  listings: ListingRow[];
  chats: { id: string; buyerId: string | null }[];
  negotiations: (typeof negotiations.$inferSelect)[];
  auctionResults: (typeof auctionResults.$inferSelect)[];
  reports: (typeof reports.$inferSelect)[];
  notices: (typeof notices.$inferSelect)[];
}

/** All of each, where the lists on the pages give the latest. */
export async function belongingsOf(db: Db, userId: string): Promise<Belongings> {
  return {
    sessions: await db
      .select({ createdAt: sessions.createdAt, userAgent: sessions.userAgent })
      .from(sessions)
      .where(eq(sessions.userId, userId)),
    photos: await db.select({ id: photos.id }).from(photos).where(eq(photos.ownerId, userId)),
    listings: await db
      .select(LISTING_COLUMNS)
      .from(listings)
      .where(eq(listings.ownerId, userId))
      .orderBy(listings.createdAt),
    chats: await db
      .select({ id: conversations.id, buyerId: conversations.buyerId })
      .from(conversations)
      .where(
        sql`buyer_id = ${userId} or listing_id in (select id from ${listings} where owner_id = ${userId})`,
      ),
    negotiations: await db
      .select()
      .from(negotiations)
      .where(eq(negotiations.ownerId, userId))
      .orderBy(negotiations.createdAt),
    auctionResults: await db
      .select()
      .from(auctionResults)
      .where(sql`shop_id in (select id from ${shops} where owner_id = ${userId})`),
    reports: await db.select().from(reports).where(eq(reports.reporterId, userId)),
    notices: await db.select().from(notices).where(eq(notices.userId, userId)).orderBy(notices.createdAt),
  };
}
