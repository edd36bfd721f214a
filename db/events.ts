import { and, eq, gt, inArray, max, notInArray, sql } from 'drizzle-orm';
import type { Happening, KeyedEvent, Numbered } from '../shared/events.ts';
import { CHANGES_CHANNEL, type Db } from './database.ts';
import { events } from './schema/system.ts';

/** Numbers the new events, drops repeated keys and wakes readers, all in one statement (see the migration). */
export async function appendEvents(db: Db, streamId: string, batch: KeyedEvent[]): Promise<void> {
  await db.execute(sql`select append_events(${streamId}, ${JSON.stringify(batch)}::text::jsonb)`);
}

/** The caller names the kind of event, since it knows what kind of stream it holds the id of. */
export async function readEvents<Event extends Happening>(
  db: Db,
  streamId: string,
  afterSeq = 0,
): Promise<Numbered<Event>[]> {
  const rows = await db
    .select({ seq: events.seq, event: sql<Event>`${events.event}` })
    .from(events)
    .where(and(eq(events.streamId, streamId), gt(events.seq, afterSeq)))
    .orderBy(events.seq);
  return rows.map(({ seq, event }) => ({ seq, ...event }));
}

/** Several streams in one query, without the types of event that a summary has no use for. */
export async function readStreams<Event extends Happening>(
  db: Db,
  streamIds: string[],
  without: Event['event_type'][],
): Promise<Map<string, Event[]>> {
  const rows = await db
    .select({ streamId: events.streamId, event: sql<Event>`${events.event}` })
    .from(events)
    .where(
      and(inArray(events.streamId, streamIds), notInArray(sql`split_part(${events.key}, '/', 1)`, without)),
    )
    .orderBy(events.streamId, events.seq);
  const streams = new Map(streamIds.map((id): [string, Event[]] => [id, []]));
  for (const { streamId, event } of rows) streams.get(streamId)?.push(event);
  return streams;
}

/** The event stored under one of these keys, for a step that must give the same answer when it is repeated. */
export async function findEvent<Event extends Happening>(
  db: Db,
  streamId: string,
  keys: string[],
): Promise<Event | undefined> {
  const [row] = await db
    .select({ event: sql<Event>`${events.event}` })
    .from(events)
    .where(and(eq(events.streamId, streamId), inArray(events.key, keys)));
  return row?.event;
}

export async function readLatestEvents<Event extends Happening>(
  db: Db,
  streamId: string,
  count: number,
): Promise<Numbered<Event>[]> {
  const [latest] = await db
    .select({ seq: max(events.seq) })
    .from(events)
    .where(eq(events.streamId, streamId));
  return readEvents(db, streamId, (latest?.seq ?? 0) - count);
}

/** Wakes whoever watches `id` without adding to any stream. */
export async function announceChange(db: Db, id: string): Promise<void> {
  await db.execute(sql`select pg_notify(${CHANGES_CHANNEL}, ${id})`);
}
