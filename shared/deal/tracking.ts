// What the courier's answers mean for a deal.
import type { Deal } from './deal.ts';
import type { DealStep, Stage } from './events.ts';
import { allows, STATES, type DealStatus } from './states.ts';

export type Scan = Stage | 'CANCELLED';

/** What follows once the courier has let go of a pickup. */
export function stepAfterUndo(
  { cancelAskedBy, newPickup, booking }: Deal,
  by: 'courier' | 'deadline',
): DealStep {
  if (cancelAskedBy) return { event_type: 'CANCELLED', by: cancelAskedBy };
  if (newPickup) return { event_type: 'PICKUP_MOVED', by: 'courier' };
  const lateness = booking
    ? 'The parcel was not picked up in time.'
    : 'The courier could not be booked in time.';
  const cause = by === 'courier' ? 'The courier cancelled the pickup.' : lateness;
  return { event_type: 'PICKUP_MISSED', by, cause };
}

/** `scans` is every stage so far, oldest first. Those after the deal's own stage are news. */
export function stepsFromScans(deal: Deal, scans: Scan[], problemsUntil: string): DealStep[] {
  const place = scans.findLastIndex((scan) => scan === deal.status);
  const unseen = place < 0 && deal.status !== 'BOOKED' ? scans.slice(-1) : scans.slice(place + 1);
  const steps: DealStep[] = [];
  let status: DealStatus = deal.status;
  // A courier may collect a parcel whose pickup it has cancelled.
  const lastCollected = unseen.findLastIndex(
    (scan) => STATES[scan].stock !== 'committed' && scan !== 'CANCELLED',
  );
  for (const [index, scan] of unseen.entries()) {
    if (!allows(status, scan) || (scan === 'CANCELLED' && index < lastCollected)) continue;
    if (scan === 'CANCELLED') steps.push(stepAfterUndo(deal, 'courier'));
    else if (scan === 'DELIVERED') steps.push({ event_type: scan, by: 'courier', expires_at: problemsUntil });
    else steps.push({ event_type: scan, by: 'courier' });
    status = scan;
  }
  return steps;
}

export type ReturnStanding = 'waiting' | 'cancelled' | 'moving' | 'arrived' | 'lost' | 'back_with_buyer';

const RETURN_ENDINGS: Partial<Record<Scan, ReturnStanding>> = {
  DELIVERED: 'arrived',
  LOST: 'lost',
  RETURNED: 'back_with_buyer',
};

/** Where a parcel that the buyer sends back is. Once it has been collected, a cancellation means nothing. */
export function returnStanding(scans: Scan[]): ReturnStanding {
  const last = scans.findLast((scan) => scan !== 'OUT_FOR_PICKUP' && scan !== 'CANCELLED');
  if (last) return RETURN_ENDINGS[last] ?? 'moving';
  return scans.at(-1) === 'CANCELLED' ? 'cancelled' : 'waiting';
}
