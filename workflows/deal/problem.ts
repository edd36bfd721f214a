// From delivery to the end. Every wait has a deadline, and says here what silence means.
import type { Finding } from '../../activities/deals/records.ts';
import type { Deal } from '../../shared/deal/deal.ts';
import type { DealStep } from '../../shared/deal/events.ts';
import { isoTime } from '../../shared/events.ts';
import { attempt, type Outcome } from '../calls.ts';
import type { Task, Watch } from './follow.ts';
import { askCourier, awaitCourier, awaitParcel, awaitPerson, isLate, tryAgainLater } from './waiting.ts';

const completed = (cause: string): DealStep => ({ event_type: 'COMPLETED', by: 'deadline', cause });
const refunded = (cause: string, by: 'deadline' | 'courier' = 'deadline'): DealStep => ({
  event_type: 'REFUNDED',
  by,
  cause,
});

function toOperator({ windows }: Watch, cause: string): DealStep {
  return {
    event_type: 'CONTESTED',
    by: 'courier',
    cause,
    expires_at: isoTime(Date.now() + windows.operatorMs),
  };
}

function pickedUp({ windows }: Watch): DealStep {
  return {
    event_type: 'RETURN_PICKED_UP',
    by: 'courier',
    expires_at: isoTime(Date.now() + windows.transitMs),
  };
}

/** The courier refuses once it has the parcel. */
function callOffReturn(deal: Deal): Promise<Outcome<void>> {
  return attempt(askCourier(deal, 'Cancel the return pickup').cancelReturn(deal.id));
}

export const awaitConfirmation: Task = awaitPerson(
  'Wait for the buyer to check the goods',
  completed('No problem was reported in time.'),
);

export const awaitSellersAnswer: Task = awaitPerson(
  "Wait for the seller's answer",
  refunded('The seller did not answer the problem in time.'),
);

export function awaitBuyersAnswer(deal: Deal, watch: Watch): Promise<Finding[]> {
  const cause = 'The offer was not answered in time.';
  const taken: DealStep = {
    event_type: 'COMPLETED',
    by: 'deadline',
    cause,
    part_refund: deal.problem?.offer ?? '0',
  };
  return awaitPerson("Wait for the buyer's answer to the offer", taken)(deal, watch);
}

export async function bookReturn(deal: Deal, watch: Watch): Promise<Finding[]> {
  const booked = await attempt(askCourier(deal, 'Book the return with the courier').bookReturn(deal.id));
  if (booked.ok) {
    const expires_at = isoTime(Date.now() + watch.windows.pickupMs);
    return [{ event_type: 'RETURN_BOOKED', by: 'courier', ...booked.value, expires_at }];
  }
  if (booked.isRefusal) return [toOperator(watch, `The courier refused the return. ${booked.reason}`)];
  return isLate(deal)
    ? [toOperator(watch, 'The return could not be booked in time.')]
    : awaitCourier(deal, watch, booked);
}

/** The seller is paid for goods that were kept only once the courier has agreed not to collect them. */
export async function trackReturn(deal: Deal, watch: Watch): Promise<Finding[]> {
  const isDue = isLate(deal);
  const look = await attempt(
    askCourier(deal, 'Ask the courier where the return is').readReturn(
      deal.problem?.returnBooking?.awb ?? '',
    ),
  );
  const awaitMove = (): Promise<Finding[]> => awaitParcel(deal, watch, look, 'Wait for the return to move');
  if (!look.ok) return isDue ? awaitCourier(deal, watch, look) : awaitMove();
  const isCollected = deal.status === 'RETURN_IN_TRANSIT';
  if (!isCollected && look.value !== 'waiting' && look.value !== 'cancelled') return [pickedUp(watch)];
  if (look.value === 'arrived') return [{ event_type: 'SENT_BACK', by: 'courier' }];
  if (look.value === 'lost') return [refunded('The courier lost or damaged the return.', 'courier')];
  if (look.value === 'back_with_buyer')
    return [toOperator(watch, 'The courier could not deliver the return to the seller.')];
  if (look.value === 'cancelled' && !isDue) return [toOperator(watch, 'The courier cancelled the return.')];
  if (!isDue) return awaitMove();
  if (isCollected) return [refunded('The return did not arrive in the time allowed, so it counts as lost.')];
  return (await callOffReturn(deal)).ok
    ? [
        { event_type: 'RETURN_CALLED_OFF', by: 'courier' },
        completed('The goods were not handed back in time.'),
      ]
    : tryAgainLater(deal, watch, 'courier');
}

export async function awaitRuling(deal: Deal, watch: Watch): Promise<Finding[]> {
  if (!deal.problem?.isReturnAsked)
    return awaitPerson('Wait for the operator to decide', refunded('The operator did not decide in time.'))(
      deal,
      watch,
    );
  const undone = await callOffReturn(deal);
  if (undone.ok) return [{ event_type: 'RETURN_CALLED_OFF', by: 'courier' }];
  return undone.isRefusal && deal.problem.returnBooking
    ? [pickedUp(watch)]
    : awaitCourier(deal, watch, undone);
}
