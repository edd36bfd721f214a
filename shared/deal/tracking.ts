// What the courier's answers mean for a deal.
import type { Deal } from './deal.ts';
import type { DealStep, Stage } from './events.ts';
import { allows, STATES, STEPS, type DealStatus } from './states.ts';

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

/** The courier's reason for each failed delivery among the scans, and how many of them the deal has been told of. */
interface Failures {
  reasons: string[];
  known: number;
}

/** Where the news begins. A parcel can come back to the same stage, with a failed delivery in between. */
function firstUnseen({ status }: Deal, scans: Scan[], known: number): number {
  const failures = scans.flatMap((scan, index) => (scan === 'DELIVERY_FAILED' ? index : []));
  const newFailure = STEPS.DELIVERY_FAILED.from.includes(status) ? failures[known] : undefined;
  const place = scans.slice(0, newFailure).findLastIndex((scan) => scan === status);
  return place < 0 && status !== 'BOOKED' ? (newFailure ?? Math.max(0, scans.length - 1)) : place + 1;
}

/** `scans` is every stage so far, oldest first. Those after the deal's own stage are news. */
export function stepsFromScans(
  deal: Deal,
  scans: Scan[],
  problemsUntil: string,
  { reasons, known }: Failures = { reasons: [], known: 0 },
): DealStep[] {
  const first = firstUnseen(deal, scans, known);
  const unseen = scans.slice(first);
  let attempt = scans.slice(0, first).filter((scan) => scan === 'DELIVERY_FAILED').length;
  const steps: DealStep[] = [];
  let status: DealStatus = deal.status;
  // A courier may collect a parcel whose pickup it has cancelled.
  const lastCollected = unseen.findLastIndex(
    (scan) => STATES[scan].stock !== 'committed' && scan !== 'CANCELLED',
  );
  for (const [index, scan] of unseen.entries()) {
    if (scan === 'DELIVERY_FAILED') attempt++;
    // To fail again it must have set out again, scanned or not.
    if (scan === 'DELIVERY_FAILED' && status === scan)
      steps.push({ event_type: 'OUT_FOR_DELIVERY', by: 'courier' });
    else if (!allows(status, scan) || (scan === 'CANCELLED' && index < lastCollected)) continue;
    if (scan === 'CANCELLED') steps.push(stepAfterUndo(deal, 'courier'));
    else if (scan === 'DELIVERED') steps.push({ event_type: scan, by: 'courier', expires_at: problemsUntil });
    else if (scan !== 'DELIVERY_FAILED') steps.push({ event_type: scan, by: 'courier' });
    else steps.push({ event_type: scan, by: 'courier', attempt, courier_reason: reasons[attempt - 1] ?? '' });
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

export function isReturnNews(status: DealStatus, standing: ReturnStanding): boolean {
  return standing !== 'waiting' && (standing !== 'moving' || status === 'RETURN_BOOKED');
}
