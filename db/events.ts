import { and, eq, gt, inArray, max, notInArray, sql, type SQL } from 'drizzle-orm';
import type { Happening, KeyedEvent, Numbered } from '../shared/events.ts';
import { builtOnce, CHANGES_CHANNEL, type Db } from './database.ts';
import { events } from './schema/system.ts';

/** Numbers the new events, drops repeated keys and wakes readers, all in one call (see the migration). */
export function appending(streamId: string, batch: KeyedEvent[]): SQL {
  return sql`append_events(${streamId}, ${JSON.stringify(batch)}::text::jsonb)`;
}

export async function appendEvents(db: Db, streamId: string, batch: KeyedEvent[]): Promise<void> {
  await db.execute(sql`select ${appending(streamId, batch)}`);
}

const BATCHES = sql.param(sql.placeholder('batches'), { mapToDriverValue: JSON.stringify });

/**
 * For the `returning` of a write that is built once, so that telling of it takes no further trip. It adds `batches`
 * to the streams that they are keyed by, and wakes whoever watches one of the ids in `wakes`.
 * A write that matches no row tells nothing.
 */
export const TELLING = {
  appended: sql`(select count(append_events(key::uuid, value::jsonb)) from json_each(${BATCHES}::text::json))`,
  woken: sql`(select count(pg_notify(${CHANGES_CHANNEL}, woken))
    from unnest(${sql.placeholder('wakes')}::text[]) woken where woken is not null)`,
};

const eventsAfter = builtOnce((db) =>
  db
    .select({ seq: events.seq, event: sql`${events.event}` })
    .from(events)
    .where(and(eq(events.streamId, sql.placeholder('streamId')), gt(events.seq, sql.placeholder('afterSeq'))))
    .orderBy(events.seq),
);

/** The caller names the kind of event, since it knows what kind of stream it holds the id of. */
export async function readEvents<Event extends Happening>(
  db: Db,
  streamId: string,
  afterSeq = 0,
): Promise<Numbered<Event>[]> {
  const rows = await eventsAfter(db).execute({ streamId, afterSeq });
  return rows.map(({ seq, event }) => ({ seq, ...(event as Event) }));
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

export async function hasEvent(db: Db, streamId: string, key: string): Promise<boolean> {
  return (await db.$count(events, and(eq(events.streamId, streamId), eq(events.key, key)))) > 0;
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

/** Wakes whoever watches one of these ids, without adding to any stream. */
export function announcing(...ids: (string | null)[]): SQL[] {
  return ids.flatMap((id) => (id === null ? [] : sql`pg_notify(${CHANGES_CHANNEL}, ${id})`));
}

export async function announceChange(db: Db, ...ids: (string | null)[]): Promise<void> {
  const calls = announcing(...ids);
  if (calls.length > 0) await db.execute(sql`select ${sql.join(calls, sql`, `)}`);
}
