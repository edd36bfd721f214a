import { isoTime } from '../events.ts';
import { DAY_MS, HOUR_MS } from '../time.ts';
import type { Slot } from './states.ts';

const INDIA_OFFSET_MS = 5.5 * HOUR_MS;
const DAYS_AHEAD = [1, 2, 3];
const STARTING_HOURS = [9, 12, 15];
const SLOT_HOURS = 3;

/** The date in India, as yyyy-mm-dd. */
export function indianDate(timeMs: number): string {
  return isoTime(timeMs + INDIA_OFFSET_MS).slice(0, 10);
}

/** Morning, midday and afternoon on each of the next three days, Indian time. */
export function pickupSlots(nowMs: number): Slot[] {
  const midnightMs = Date.parse(indianDate(nowMs)) - INDIA_OFFSET_MS;
  return DAYS_AHEAD.flatMap((day) =>
    STARTING_HOURS.map((hour) => {
      const startMs = midnightMs + day * DAY_MS + hour * HOUR_MS;
      const slot_id = `${indianDate(startMs)}-${String(hour).padStart(2, '0')}`;
      return { slot_id, starts_at: isoTime(startMs), ends_at: isoTime(startMs + SLOT_HOURS * HOUR_MS) };
    }),
  );
}
