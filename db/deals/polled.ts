// The deals that sleep until a provider has news.
import { and, eq, gt, inArray, isNotNull, sql } from 'drizzle-orm';
import { TRACKED } from '../../shared/deal/states.ts';
import type { Polled } from '../../shared/runs.ts';
import type { Db } from '../database.ts';
import { deals } from '../schema/deals.ts';

const WAITING = {
  // One with no deadline is waiting out an outage, and asks by itself.
  orders: and(sql`is_open`, eq(deals.status, 'ORDER_CREATED'), isNotNull(deals.dueAt)),
  parcels: and(sql`is_open`, inArray(deals.status, [...TRACKED])),
};

export function countPolled(db: Db, polled: Polled): Promise<number> {
  return db.$count(deals, WAITING[polled]);
}

export async function polledDealIds(
  db: Db,
  polled: Polled,
  page?: { afterId: string | null; limit: number },
): Promise<string[]> {
  const query = db
    .select({ id: deals.id })
    .from(deals)
    .where(and(WAITING[polled], page?.afterId ? gt(deals.id, page.afterId) : undefined))
    .orderBy(deals.id);
  return (await (page ? query.limit(page.limit) : query)).map(({ id }) => id);
}
