// The whole life of a deal, in two tables: what each state means, and the steps between them.
import type { Happening } from '../events.ts';
import type { ListingStatus } from '../listing/states.ts';
import { PARTIES, STAGES, type DealEvent, type Party, type StepType } from './events.ts';

export const UNPAID = ['DEAL_FOUND', 'AUTHORIZED', 'ORDER_CREATED'] as const;
export const HANDOVER = ['HANDOVER_REQUESTED', 'HANDOVER_CONFIRMED'] as const;
export const UNBOOKED = ['PAID', 'AWAITING_SLOT'] as const;
export const BOOKED = ['BOOKED', 'OUT_FOR_PICKUP'] as const;
const MOVING = ['PICKED_UP', 'IN_TRANSIT', 'OUT_FOR_DELIVERY', 'DELIVERY_FAILED'] as const;
const ARGUED = ['PROBLEM_REPORTED', 'PART_REFUND_OFFERED', 'CONTESTED'] as const;
export const SENDING_BACK = ['RETURN_BOOKING', 'RETURN_BOOKED', 'RETURN_IN_TRANSIT'] as const;
export const TRACKED = [...BOOKED, ...MOVING, 'RETURNING', 'RETURN_BOOKED', 'RETURN_IN_TRANSIT'] as const;
/** The buyer has, or should have, the goods, and the seller is not yet paid. */
export const UNDECIDED = ['DELIVERED', ...ARGUED] as const;

export const SHIPMENT_STATUSES = [
  'AWAITING_SLOT',
  'BOOKING',
  'BOOKED',
  ...STAGES,
  'CANCELLED',
  'PICKUP_MISSED',
] as const;
export const DEAL_STATUSES = [
  ...UNPAID,
  'PAID',
  'DECLINED',
  'EXPIRED',
  ...HANDOVER,
  'HANDED_OVER',
  ...SHIPMENT_STATUSES,
  ...ARGUED,
  ...SENDING_BACK,
  'COMPLETED',
  'REFUNDED',
  'SENT_BACK',
] as const;
export type ShipmentStatus = (typeof SHIPMENT_STATUSES)[number];
export type DealStatus = (typeof DEAL_STATUSES)[number];

/** Reserved and committed units are with the seller, and no other buyer can have them. */
export type ReservationState = 'reserved' | 'committed' | 'collected' | 'returned' | 'released';

interface Meaning {
  label: string;
  stock: ReservationState;
  listing: ListingStatus;
  /** Set for an ending. When the sale is undone, its payment goes back. */
  end?: 'kept' | 'undone';
}

export const STATES: Record<DealStatus, Meaning> = {
  DEAL_FOUND: { label: 'Agreed, not yet paid', stock: 'reserved', listing: 'DEAL_CONFIRMED' },
  AUTHORIZED: { label: 'Preparing the payment', stock: 'reserved', listing: 'DEAL_CONFIRMED' },
  ORDER_CREATED: { label: 'Waiting for payment', stock: 'reserved', listing: 'AWAITING_PAYMENT' },
  PAID: { label: 'Paid', stock: 'committed', listing: 'PAYMENT_CONFIRMED' },
  AWAITING_SLOT: { label: 'Paid, pickup to choose', stock: 'committed', listing: 'SCHEDULING' },
  BOOKING: { label: 'Booking the courier', stock: 'committed', listing: 'SCHEDULING' },
  BOOKED: { label: 'Courier booked', stock: 'committed', listing: 'SHIPPING' },
  OUT_FOR_PICKUP: { label: 'Out for pickup', stock: 'committed', listing: 'SHIPPING' },
  PICKED_UP: { label: 'Picked up', stock: 'collected', listing: 'SHIPPING' },
  IN_TRANSIT: { label: 'In transit', stock: 'collected', listing: 'SHIPPING' },
  OUT_FOR_DELIVERY: { label: 'Out for delivery', stock: 'collected', listing: 'SHIPPING' },
  DELIVERY_FAILED: { label: 'Delivery missed', stock: 'collected', listing: 'SHIPPING' },
  RETURNING: { label: 'Going back', stock: 'collected', listing: 'SHIPPING' },
  HANDOVER_REQUESTED: { label: 'Hand-over to confirm', stock: 'reserved', listing: 'DEAL_CONFIRMED' },
  HANDOVER_CONFIRMED: { label: 'Hand-over confirmed', stock: 'committed', listing: 'AWAITING_PAYMENT' },
  DELIVERED: { label: 'Delivered', stock: 'collected', listing: 'DELIVERED' },
  PROBLEM_REPORTED: { label: 'Problem reported', stock: 'collected', listing: 'DELIVERED' },
  PART_REFUND_OFFERED: { label: 'Part refund offered', stock: 'collected', listing: 'DELIVERED' },
  CONTESTED: { label: 'With the operator', stock: 'collected', listing: 'DELIVERED' },
  RETURN_BOOKING: { label: 'Booking the return', stock: 'collected', listing: 'DELIVERED' },
  RETURN_BOOKED: { label: 'Return booked', stock: 'collected', listing: 'DELIVERED' },
  RETURN_IN_TRANSIT: { label: 'Return on its way', stock: 'collected', listing: 'DELIVERED' },

  COMPLETED: { end: 'kept', label: 'Completed', stock: 'collected', listing: 'DELIVERED' },
  HANDED_OVER: { end: 'kept', label: 'Handed over', stock: 'collected', listing: 'DELIVERED' },
  DECLINED: { end: 'undone', label: 'Called off', stock: 'released', listing: 'WAITING_FOR_BUYER' },
  EXPIRED: { end: 'undone', label: 'Expired', stock: 'released', listing: 'WAITING_FOR_BUYER' },
  CANCELLED: { end: 'undone', label: 'Cancelled', stock: 'released', listing: 'WAITING_FOR_BUYER' },
  // Paused, since the seller may not have the item to hand.
  PICKUP_MISSED: { end: 'undone', label: 'Not picked up', stock: 'released', listing: 'PAUSED' },
  RETURNED: { end: 'undone', label: 'Returned', stock: 'returned', listing: 'PAUSED' },
  LOST: { end: 'undone', label: 'Lost or damaged', stock: 'collected', listing: 'CANCELLED' },
  REFUNDED: { end: 'undone', label: 'Closed', stock: 'collected', listing: 'CANCELLED' },
  // Goods that were complained of go on sale again only when the seller has seen them.
  SENT_BACK: { end: 'undone', label: 'Sent back', stock: 'collected', listing: 'CANCELLED' },
};

interface Rule {
  from: readonly DealStatus[];
  to?: DealStatus;
  /** Who gets a notice, unless they took the step themselves. */
  tells?: readonly Party[];
  /** Whose step it is, when it is one party's alone. */
  only?: Party;
  /** The other party learns that it happened, and none of its details. */
  privateTo?: Party;
  /** It counts only before the deal's deadline. */
  isTimed?: true;
  /** Not repeated in the stream of the deal's negotiation or conversation. */
  isQuiet?: true;
}

const ANY = DEAL_STATUSES;
const OPEN = ANY.filter((status) => !STATES[status].end);
const BEFORE_BOOKING = [...UNPAID, ...UNBOOKED] as const;
const AT_COURIER = ['BOOKING', ...BOOKED] as const;
const SCANNED = [...BOOKED, ...MOVING] as const;
const [BUYER, SELLER, BOTH] = [['buyer'], ['seller'], PARTIES] as const;
const FOR_SELLER = { from: ANY, privateTo: 'seller', isQuiet: true } as const;

// Scans can be missed, so a parcel may skip stages. It never goes back to before its pickup.
export const STEPS: Record<StepType, Rule> = {
  DEAL_FOUND: { from: [], to: 'DEAL_FOUND', tells: BOTH },
  ADDRESS_GIVEN: { from: BEFORE_BOOKING, only: 'buyer', privateTo: 'buyer', isTimed: true, isQuiet: true },
  ADDRESS_ACCEPTED: { from: [...BEFORE_BOOKING, 'BOOKING'], privateTo: 'buyer', isQuiet: true },
  ADDRESS_NOTED: { from: [...BEFORE_BOOKING, 'BOOKING'], privateTo: 'buyer', tells: BUYER },
  ADDRESS_CHANGED: { from: [...UNBOOKED, 'BOOKING'], tells: BOTH, isQuiet: true },
  PAYMENT_AUTHORIZED: { from: ['DEAL_FOUND'], to: 'AUTHORIZED', only: 'buyer', isTimed: true },
  PAYMENT_ORDER_CREATED: { from: ['AUTHORIZED'], to: 'ORDER_CREATED', privateTo: 'buyer' },
  PAYMENT_LINK_CREATED: { from: ['AUTHORIZED'], to: 'ORDER_CREATED', privateTo: 'buyer' },
  PAYMENT_REPORTED: { from: ['ORDER_CREATED'], privateTo: 'buyer', isQuiet: true },
  PAYMENT_FAILED: { from: ['ORDER_CREATED'], privateTo: 'buyer' },
  PAYMENT_VERIFIED: { from: ['AUTHORIZED', 'ORDER_CREATED'], to: 'PAID', tells: BUYER },
  DEAL_DECLINED: { from: [...UNPAID, ...HANDOVER], to: 'DECLINED', tells: BOTH },
  DEAL_EXPIRED: { from: [...UNPAID, ...HANDOVER], to: 'EXPIRED', tells: BOTH },

  HANDOVER_REQUESTED: { from: [], to: 'HANDOVER_REQUESTED', tells: BOTH },
  HANDOVER_CONFIRMED: {
    from: ['HANDOVER_REQUESTED'],
    to: 'HANDOVER_CONFIRMED',
    only: 'seller',
    isTimed: true,
    tells: BOTH,
  },
  HANDOVER_COMPLETED: {
    from: ['HANDOVER_CONFIRMED'],
    to: 'HANDED_OVER',
    only: 'seller',
    isTimed: true,
    tells: BOTH,
  },

  SHIPMENT_OPENED: { from: ['PAID'], to: 'AWAITING_SLOT' },
  PICKUP_ADDRESS_REFUSED: { from: BEFORE_BOOKING, privateTo: 'seller', tells: SELLER, isQuiet: true },
  PICKUP_CHOSEN: { from: ['AWAITING_SLOT'], to: 'BOOKING', only: 'seller', isTimed: true },
  PICKUP_REFUSED: { from: ['BOOKING'], to: 'AWAITING_SLOT', privateTo: 'seller' },
  PICKUP_BOOKED: { from: ['BOOKING'], to: 'BOOKED', tells: BOTH },
  PICKUP_CHANGE_ASKED: { from: AT_COURIER, only: 'seller', isTimed: true, isQuiet: true },
  PICKUP_CHANGE_REFUSED: { from: BOOKED, privateTo: 'seller', tells: SELLER, isQuiet: true },
  PICKUP_MOVED: { from: AT_COURIER, to: 'BOOKING' },
  PICKUP_MISSED: { from: ['AWAITING_SLOT', ...AT_COURIER], to: 'PICKUP_MISSED', tells: BOTH },
  CANCEL_ASKED: { from: AT_COURIER, tells: BOTH },
  CANCEL_REFUSED: { from: STAGES, tells: BOTH },
  CANCELLED: { from: [...UNBOOKED, ...AT_COURIER], to: 'CANCELLED', tells: BOTH },

  OUT_FOR_PICKUP: { from: ['BOOKED'], to: 'OUT_FOR_PICKUP' },
  PICKED_UP: { from: BOOKED, to: 'PICKED_UP', tells: BUYER },
  IN_TRANSIT: { from: SCANNED, to: 'IN_TRANSIT' },
  OUT_FOR_DELIVERY: { from: SCANNED, to: 'OUT_FOR_DELIVERY', tells: BUYER },
  DELIVERY_FAILED: { from: SCANNED, to: 'DELIVERY_FAILED', tells: BOTH },
  RETURNING: { from: SCANNED, to: 'RETURNING', tells: BOTH },
  DELIVERED: { from: [...SCANNED, 'RETURNING'], to: 'DELIVERED', tells: BOTH },
  RETURNED: { from: [...SCANNED, 'RETURNING'], to: 'RETURNED', tells: BOTH },
  LOST: { from: [...SCANNED, 'RETURNING'], to: 'LOST', tells: BOTH },

  NOT_ARRIVED: { from: [...MOVING, 'RETURNING'], only: 'buyer', tells: BOTH },
  PROBLEM_REPORTED: {
    from: ['DELIVERED'],
    to: 'PROBLEM_REPORTED',
    only: 'buyer',
    isTimed: true,
    tells: BOTH,
  },
  PART_REFUND_OFFERED: {
    from: ['PROBLEM_REPORTED'],
    to: 'PART_REFUND_OFFERED',
    only: 'seller',
    isTimed: true,
    tells: BOTH,
  },
  RETURN_ASKED: {
    from: ['PROBLEM_REPORTED'],
    to: 'RETURN_BOOKING',
    only: 'seller',
    isTimed: true,
    tells: BOTH,
  },
  RETURN_BOOKED: { from: ['RETURN_BOOKING'], to: 'RETURN_BOOKED', tells: BOTH },
  RETURN_PICKED_UP: { from: ['RETURN_BOOKED', 'CONTESTED'], to: 'RETURN_IN_TRANSIT', tells: BOTH },
  RETURN_CALLED_OFF: { from: ['RETURN_BOOKED', 'CONTESTED'], tells: BUYER },
  CONTESTED: { from: [...ARGUED, ...SENDING_BACK], to: 'CONTESTED', isTimed: true, tells: BOTH },
  COMPLETED: { from: [...UNDECIDED, 'RETURN_BOOKED'], to: 'COMPLETED', only: 'buyer', tells: BOTH },
  REFUNDED: {
    from: [...MOVING, 'RETURNING', ...UNDECIDED, ...SENDING_BACK],
    to: 'REFUNDED',
    only: 'seller',
    tells: BOTH,
  },
  SENT_BACK: { from: ['RETURN_IN_TRANSIT'], to: 'SENT_BACK', tells: BOTH },

  PAYMENT_PROVIDER_DELAYED: { from: ['AUTHORIZED', 'ORDER_CREATED'] },
  PAYMENTS_STOPPED: { from: ['AUTHORIZED', 'ORDER_CREATED'], tells: BOTH },
  PAYMENTS_RESUMED: { from: ['AUTHORIZED', 'ORDER_CREATED'], tells: BOTH },
  COURIER_DELAYED: { from: OPEN },
  PROVIDER_ANSWERED: { from: OPEN, isQuiet: true },
  OPERATOR_ALERTED: { from: OPEN, tells: BOTH },

  // A refund is about one payment, so it can run beside a deal in any state.
  REFUND_STARTED: { from: ANY, tells: BUYER },
  REFUND_COMPLETED: { from: ANY, tells: BUYER },
  REFUND_FAILED: { from: ANY, tells: BUYER },
  REFUND_REDUCED: { from: ANY, tells: BUYER },
  DEAL_REFUNDED: { from: ANY },
  CHARGEBACK_OPENED: { from: ANY, tells: BOTH },
  CHARGEBACK_WON: { from: ANY, tells: BOTH },
  CHARGEBACK_LOST: { from: ANY, tells: BOTH },

  // So does the seller's share.
  CHARGES_SET: FOR_SELLER,
  PAYOUT_ACCOUNT_NEEDED: FOR_SELLER,
  PAYOUT_ACCOUNT_READY: FOR_SELLER,
  PAYOUT_TRIED: FOR_SELLER,
  PAYOUT_TRY_DROPPED: FOR_SELLER,
  PAYOUT_DELAYED: { ...FOR_SELLER, tells: SELLER },
  DEBT_WRITTEN_OFF: { ...FOR_SELLER, tells: SELLER },
  PAYOUT_FROZEN: { ...FOR_SELLER, tells: SELLER },
  PAYOUT_UNFROZEN: { ...FOR_SELLER, tells: SELLER },
  TRANSFER_PENDING: FOR_SELLER,
  TRANSFER_HELD: FOR_SELLER,
  TRANSFER_FAILED: { ...FOR_SELLER, tells: SELLER },
  TRANSFER_REVERSED: FOR_SELLER,
  TRANSFER_RELEASED: { ...FOR_SELLER, tells: SELLER },
  TRANSFER_SETTLED: FOR_SELLER,

  RATED: { from: ['COMPLETED', 'HANDED_OVER'], tells: BOTH, isQuiet: true },
  MESSAGE_SENT: { from: ANY, tells: BOTH },
};

export function isOneOf<Status extends DealStatus>(
  statuses: readonly Status[],
  status: DealStatus,
): status is Status {
  return statuses.some((each) => each === status);
}

/** A door's stream holds its own events and its deals'. */
export function isDealEvent(event: Happening): event is DealEvent {
  return Object.hasOwn(STEPS, event.event_type);
}

export function allows(status: DealStatus, step: StepType): boolean {
  return STEPS[step].from.includes(status) && step !== status;
}
