import { and, desc, eq, notExists } from 'drizzle-orm';
import type { KeyedEvent } from '../shared/events.ts';
import type { NegotiationView } from '../shared/negotiation/schemas.ts';
import { foldBidding, type NegotiationEvent } from '../shared/negotiation/view.ts';
import { onlyRow, writeTogether, type Db } from './database.ts';
import { appending, readEvents, readStreams } from './events.ts';
import { olderThan } from './paging.ts';
import { negotiations } from './schema/negotiations.ts';
import { events } from './schema/system.ts';

export type NegotiationRow = typeof negotiations.$inferSelect;

/** Asking twice with one id makes one. */
export async function insertNegotiation(
  db: Db,
  row: Pick<NegotiationRow, 'request' | 'ownerId' | 'clientAddress'>,
): Promise<void> {
  await db
    .insert(negotiations)
    .values({ ...row, id: row.request.negotiation_id, createdAt: new Date(row.request.created_at) })
    .onConflictDoNothing();
}

export async function findNegotiation(db: Db, id: string): Promise<NegotiationRow | undefined> {
  const [row] = await db.select().from(negotiations).where(eq(negotiations.id, id));
  return row;
}

export async function updateNegotiation(db: Db, id: string, changes: Partial<NegotiationRow>): Promise<void> {
  await db.update(negotiations).set(changes).where(eq(negotiations.id, id));
}

/** Adds to the auction's stream and changes its row. Call it inside `withBidding`. */
export function recordBidding(
  tx: Db,
  id: string,
  batch: KeyedEvent[],
  changes: Partial<NegotiationRow>,
): Promise<void> {
  const change = tx.update(negotiations).set(changes).where(eq(negotiations.id, id));
  return writeTogether(tx, [change], [appending(id, batch)]);
}

/** False when the bidding has begun already. */
export async function markBidding(db: Db, id: string): Promise<boolean> {
  const isNew = notExists(db.select().from(events).where(eq(events.streamId, id)));
  const marked = await db
    .update(negotiations)
    .set({ isBidding: true })
    .where(and(eq(negotiations.id, id), isNew))
    .returning({ id: negotiations.id });
  return marked.length > 0;
}

export async function readBidding(db: Db, { id, request }: NegotiationRow): Promise<NegotiationView> {
  return foldBidding(request, await readEvents<NegotiationEvent>(db, id));
}

/** Runs `work` with the negotiation locked, so that two runs of its workflow cannot both play a round. */
export function withBidding<Result>(
  db: Db,
  id: string,
  work: (tx: Db, row: NegotiationRow, bidding: NegotiationView) => Promise<Result>,
): Promise<Result> {
  return db.transaction(async (tx) => {
    const row = onlyRow(
      await tx.select().from(negotiations).where(eq(negotiations.id, id)).for('no key update'),
    );
    return work(tx, row, await readBidding(tx, row));
  });
}

/** Newest first, starting after the negotiation `beforeId`. The views hold no offers. */
export async function listBiddings(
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
  return rows.map((row) => foldBidding(row.request, streams.get(row.id) ?? []));
}
