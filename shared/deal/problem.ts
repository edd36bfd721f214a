// What has been said and tried since a buyer reported a problem, folded from the deal's stream.
import type { Rupees } from '../money.ts';
import type { DealEvent, ProblemReason } from './events.ts';

export interface Problem {
  reason: ProblemReason;
  /** The part refund that the seller offered. */
  offer: Rupees | null;
  /** A return pickup that the courier has been asked for, and has not let go of. */
  isReturnAsked: boolean;
  returnBooking: { awb: string; courierName: string | null } | null;
}

const NOTHING_TRIED = { offer: null, isReturnAsked: false, returnBooking: null };

export function problemAfter(problem: Problem | null, event: DealEvent): Problem | null {
  switch (event.event_type) {
    case 'NOT_ARRIVED':
      return { ...NOTHING_TRIED, reason: 'not_received' };
    // The delivery answers a report that the parcel has not come. The buyer then has the whole window for another.
    case 'DELIVERED':
      return null;
    case 'PROBLEM_REPORTED':
      return { ...NOTHING_TRIED, reason: event.reason };
    case 'PART_REFUND_OFFERED':
      return problem && { ...problem, offer: event.amount };
    case 'RETURN_ASKED':
      return problem && { ...problem, isReturnAsked: true };
    case 'RETURN_BOOKED':
      return problem && { ...problem, returnBooking: { awb: event.awb, courierName: event.courier_name } };
    case 'RETURN_PICKED_UP':
      return problem && { ...problem, isReturnAsked: false };
    case 'RETURN_CALLED_OFF':
      return problem && { ...problem, isReturnAsked: false, returnBooking: null };
    default:
      return problem;
  }
}
