import { and, eq, inArray, isNotNull, sql } from 'drizzle-orm';
import { TRACKED } from '../../shared/deal/states.ts';
import type { Polled } from '../../shared/runs.ts';
import type { Db } from '../database.ts';
import { deals } from '../schema/deals.ts';

const WAITING = {
  // One with no deadline is waiting out an outage, and asks by itself.
  orders: and(eq(deals.status, 'ORDER_CREATED'), isNotNull(deals.dueAt)),
  parcels: inArray(deals.status, [...TRACKED]),
};

/** The deals that sleep until a provider has news. They are shuffled, so that a rate limit never cuts off the same ones. */
export async function polledDealIds(db: Db, polled: Polled): Promise<string[]> {
  const rows = await db
    .select({ id: deals.id })
    .from(deals)
    .where(and(sql`is_open`, WAITING[polled]))
    .orderBy(sql`random()`);
  return rows.map(({ id }) => id);
}
