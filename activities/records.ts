import type { Db } from '../db/database.ts';
import { appendEvents } from '../db/events.ts';
import type { KeyedEvent } from '../shared/events.ts';

export interface RecordActivities {
  recordEvents(streamId: string, batch: KeyedEvent[]): Promise<void>;
}

export function recordActivities(db: Db): RecordActivities {
  return { recordEvents: (streamId, batch) => appendEvents(db, streamId, batch) };
}
