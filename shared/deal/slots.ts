import { isoTime } from '../events.ts';
import { DAY_MS, HOUR_MS } from '../time.ts';
import type { Windows } from '../windows.ts';
import type { Contract } from './contract.ts';
import type { Deal } from './deal.ts';

export interface Slot {
  slot_id: string;
  starts_at: string;
  ends_at: string;
}

const INDIA_OFFSET_MS = 5.5 * HOUR_MS;
const STARTING_HOURS = ['09', '12', '15'];
const SLOT_MS = 3 * HOUR_MS;
const USUAL_DAYS = 3;
/** The least notice that a courier is given. */
const LEAD_MS = 2 * HOUR_MS;

/** The date in India, as yyyy-mm-dd. */
export function indianDate(timeMs: number): string {
  return isoTime(timeMs + INDIA_OFFSET_MS).slice(0, 10);
}

/** An id is the Indian date and the starting hour. */
export function slotOf(slot_id: string): Slot {
  const startMs = Date.parse(`${slot_id.slice(0, 10)}T${slot_id.slice(11)}:00:00+05:30`);
  return { slot_id, starts_at: isoTime(startMs), ends_at: isoTime(startMs + SLOT_MS) };
}

function slotsOn(fromMs: number, days: number[]): Slot[] {
  return days.flatMap((day) =>
    STARTING_HOURS.map((hour) => slotOf(`${indianDate(fromMs + day * DAY_MS)}-${hour}`)),
  );
}

const startOf = (slot: Slot): number => Date.parse(slot.starts_at);

/** The Indian date by which the seller promised delivery. It counts from the payment. */
export function promisedDate({ promises }: Contract, { payment }: Deal): string | null {
  if (promises.deliveryDays === null || !payment) return null;
  return indianDate(Date.parse(payment.at) + promises.deliveryDays * DAY_MS);
}

/**
 * A parcel that has not even been collected when its promised date ends is refunded then. A promise of one day gets a
 * second, since its last slot may be on the first. The time to choose ends while a slot is still to be had.
 */
export function parcelDeadlines(
  openedMs: number,
  deliveryDays: number | null,
  { slotMs, pickupMs, transitMs }: Windows,
): Record<'slot_by' | 'pickup_by' | 'deliver_by', string> {
  const lastDay = deliveryDays === null ? null : indianDate(openedMs + Math.max(2, deliveryDays) * DAY_MS);
  const orBy = (hour: number, windowMs: number): string =>
    isoTime(
      Math.min(
        openedMs + windowMs,
        lastDay ? Date.parse(lastDay) - INDIA_OFFSET_MS + hour * HOUR_MS : Infinity,
      ),
    );
  return {
    slot_by: orBy(Number(STARTING_HOURS.at(-1)), slotMs),
    pickup_by: orBy(24, pickupMs),
    deliver_by: isoTime(openedMs + pickupMs + transitMs),
  };
}

/**
 * Morning, midday and afternoon on each of the next three days. Under a promise of delivery they start today, and
 * stop in time to keep it. Once all have begun, the earliest that are left take their place.
 */
export function pickupSlots(
  { promises: { deliveryDays } }: Contract,
  { shipment }: Deal,
  nowMs: number,
): Slot[] {
  if (!shipment) return [];
  const openedMs = Date.parse(shipment.openedAt);
  const lastStartMs = openedMs + Math.max(1, (deliveryDays ?? Infinity) - 1) * DAY_MS;
  const days = Array.from({ length: USUAL_DAYS + 1 }, (_, day) => day).slice(deliveryDays === null ? 1 : 0);
  const usual = slotsOn(openedMs, days).filter(
    (slot) => startOf(slot) >= openedMs + LEAD_MS && startOf(slot) <= lastStartMs,
  );
  if (usual.some((slot) => startOf(slot) > nowMs)) return usual;
  const left = slotsOn(nowMs, [0, 1]).filter(
    (slot) => startOf(slot) > nowMs && slot.starts_at < shipment.pickupBy,
  );
  return left.slice(0, STARTING_HOURS.length);
}
