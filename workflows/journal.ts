import { keyed, type KeyedEvent, type Stamped } from '../shared/events.ts';
import { decision, records } from './calls.ts';

/** A workflow's pen for its event stream. `occasion` tells an event from others of its type. */
export interface Journal<Body extends { event_type: string }> {
  /** Keeps an event for the next write, so that a burst of them costs one step. */
  note: (body: Body, occasion?: string) => void;
  /** A local write would hold back the activities scheduled beside it, so this one is a regular activity. */
  flushAlongside: () => Promise<void>;
  record: (body: Body, occasion?: string) => Promise<void>;
}

/** `onStored` runs after the write, so a query never shows what the socket cannot yet send. */
export function openJournal<Body extends { event_type: string }>(
  streamId: string,
  onStored?: (event: Stamped<Body>) => void,
): Journal<Body> {
  const unwritten: KeyedEvent<Stamped<Body>>[] = [];

  function note(body: Body, occasion = ''): void {
    unwritten.push(keyed(body, occasion, Date.now()));
  }

  async function flush(call: typeof records | typeof decision): Promise<void> {
    const batch = unwritten.splice(0);
    const last = batch.at(-1);
    if (!last) return;
    const earlier = batch.length > 1 ? ` and ${batch.length - 1} before it` : '';
    await call(`Record ${last.event.event_type}${earlier}`).recordEvents(streamId, batch);
    for (const { event } of batch) onStored?.(event);
  }

  return {
    note,
    flushAlongside: () => flush(decision),
    record(body, occasion) {
      note(body, occasion);
      return flush(records);
    },
  };
}
