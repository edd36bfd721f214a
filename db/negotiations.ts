import { and, desc, eq, isNull, not, notExists, or, sql } from 'drizzle-orm';
import type { KeyedEvent } from '../shared/events.ts';
import type { NegotiationView } from '../shared/negotiation/schemas.ts';
import { foldBidding, type NegotiationEvent } from '../shared/negotiation/view.ts';
import { builtOnce, builtOnceToWrite, onlyRow, type Db, type Slots } from './database.ts';
import { readEvents, readStreams, TELLING } from './events.ts';
import { olderThan } from './paging.ts';
import { negotiations } from './schema/negotiations.ts';
import { events } from './schema/system.ts';

export type NegotiationRow = typeof negotiations.$inferSelect;

const ID = sql.placeholder('id');
const finding = builtOnce((db) => db.select().from(negotiations).where(eq(negotiations.id, ID)));
const locking = builtOnce((db) =>
  db.select().from(negotiations).where(eq(negotiations.id, ID)).for('no key update'),
);
const inserting = builtOnce((db) =>
  db
    .insert(negotiations)
    .values({
      id: ID,
      ownerId: sql.placeholder('ownerId'),
      clientAddress: sql.placeholder('clientAddress'),
      request: sql.placeholder('request'),
      createdAt: sql.placeholder('createdAt'),
    })
    .onConflictDoNothing(),
);
const marking = builtOnce((db) => {
  const isTheirs = or(isNull(negotiations.ownerId), eq(negotiations.ownerId, sql.placeholder('userId')));
  // One that waited for the row's lock would not see the events written meanwhile, so a marked row is passed over.
  const isNew = and(
    not(negotiations.isBidding),
    notExists(db.select().from(events).where(eq(events.streamId, ID))),
  );
  return db
    .update(negotiations)
    .set({ isBidding: true })
    .where(and(eq(negotiations.id, ID), isTheirs, isNew))
    .returning({ request: negotiations.request });
});

const recording = builtOnceToWrite(negotiations, (db, changes: Slots<Partial<NegotiationRow>>) =>
  db.update(negotiations).set(changes).where(eq(negotiations.id, ID)).returning(TELLING),
);

/** Asking twice with one id makes one. */
export async function insertNegotiation(
  db: Db,
  row: Pick<NegotiationRow, 'request' | 'ownerId' | 'clientAddress'>,
): Promise<void> {
  await inserting(db).execute({
    ...row,
    id: row.request.negotiation_id,
    createdAt: new Date(row.request.created_at),
  });
}

export async function findNegotiation(db: Db, id: string): Promise<NegotiationRow | undefined> {
  const [row] = await finding(db).execute({ id });
  return row;
}

export async function updateNegotiation(db: Db, id: string, changes: Partial<NegotiationRow>): Promise<void> {
  await db.update(negotiations).set(changes).where(eq(negotiations.id, id));
}

/** Adds to the auction's stream and changes its row. Call it inside `withBidding`. */
export async function recordBidding(
  tx: Db,
  id: string,
  batch: KeyedEvent[],
  changes: Partial<NegotiationRow>,
): Promise<void> {
  await recording(tx, changes, { id, batches: { [id]: batch }, wakes: [] });
}

/** Returns its request, or nothing if it is not this user's to start or has been marked before. */
export async function markBidding(
  db: Db,
  id: string,
  userId: string | null,
): Promise<NegotiationRow['request'] | undefined> {
  const [marked] = await marking(db).execute({ id, userId });
  return marked?.request;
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
    const row = onlyRow(await locking(tx).execute({ id }));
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
