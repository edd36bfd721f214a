import { and, desc, eq } from 'drizzle-orm';
import type { NegotiationView } from '../shared/negotiation/schemas.ts';
import { foldNegotiation, type NegotiationEvent } from '../shared/negotiation/view.ts';
import type { Db } from './database.ts';
import { readEvents, readStreams } from './events.ts';
import { olderThan } from './paging.ts';
import { negotiations } from './schema/negotiations.ts';

export type NegotiationRow = typeof negotiations.$inferSelect;

export async function insertNegotiation(
  db: Db,
  row: Omit<NegotiationRow, 'id' | 'createdAt'>,
): Promise<void> {
  await db
    .insert(negotiations)
    .values({ ...row, id: row.request.negotiation_id, createdAt: new Date(row.request.created_at) });
}

export async function findNegotiation(db: Db, id: string): Promise<NegotiationRow | undefined> {
  const [row] = await db.select().from(negotiations).where(eq(negotiations.id, id));
  return row;
}

export async function storedNegotiationView(
  db: Db,
  { id, request }: NegotiationRow,
): Promise<NegotiationView> {
  return foldNegotiation(request, await readEvents<NegotiationEvent>(db, id));
}

/** Newest first, starting after the negotiation `beforeId`. The views hold no offers. */
export async function listNegotiations(
  db: Db,
  ownerId: string,
  beforeId: string | undefined,
  limit: number,
): Promise<NegotiationView[]> {
  const rows = await db
    .select()
    .from(negotiations)
    .where(and(eq(negotiations.ownerId, ownerId), olderThan(negotiations, beforeId)))
    .orderBy(desc(negotiations.createdAt), desc(negotiations.id))
    .limit(limit);
  const ids = rows.map((row) => row.id);
  const streams = await readStreams<NegotiationEvent>(db, ids, ['OFFER_CREATED', 'SELLER_WALKED']);
  return rows.map((row) => foldNegotiation(row.request, streams.get(row.id) ?? []));
}
