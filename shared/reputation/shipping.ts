import { indianDate, slotOf } from '../deal/slots.ts';
import { STATES, STEPS } from '../deal/states.ts';
import type { DealRecord } from '../deal/view.ts';
import { HOUR_MS } from '../time.ts';

/** A scan can be an hour old before we see it. */
const SCAN_LAG_MS = HOUR_MS;

/** Whether the courier had the parcel by the end of the chosen day. Null while that is open, or if it was not up to the seller. */
export function wasShippedOnTime({ deal: { pickup, ending }, events }: DealRecord): boolean | null {
  if (ending?.event_type === 'CANCELLED') return ending.by === 'seller' ? false : null;
  if (ending?.event_type === 'PICKUP_MISSED') return ending.by === 'deadline' ? false : null;
  const collected = events.find(
    ({ event_type }) => STATES[STEPS[event_type].to ?? 'PAID'].stock === 'collected',
  );
  if (!pickup || !collected) return null;
  return (
    indianDate(Date.parse(collected.at) - SCAN_LAG_MS) <=
    indianDate(Date.parse(slotOf(pickup.slotId).starts_at))
  );
}
