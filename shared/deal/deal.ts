import type { Paise } from '../money.ts';
import { isoTime } from '../events.ts';
import { DAY_MS } from '../time.ts';
import type { Contract, Handling } from './contract.ts';
import type { Actor, CourierStop, DealEvent, Provider } from './events.ts';
import { givenBackPaise, moneyAfter, NO_MONEY, type Money } from './money.ts';
import { problemAfter, type Problem } from './problem.ts';
import { STATES, STEPS, type DealStatus } from './states.ts';

export interface Pickup {
  id: string;
  slotId: string;
}

/** Where a deal stands, folded from its stream. It holds no names or addresses, so workflows may read it. */
export interface Deal extends Money {
  id: string;
  negotiationId: string | null;
  conversationId: string | null;
  listingId: string | null;
  handling: Handling;
  isLive: boolean;
  amountPaise: Paise;
  /** As the seller promised. */
  deliveryDays: number | null;
  seq: number;
  status: DealStatus;
  /** When it reached this state. */
  since: string;
  /** The deadline of this state. */
  dueAt: string | null;
  isAuthorized: boolean;
  addressId: string | null;
  /** An address that the courier has yet to judge. */
  newAddressId: string | null;
  addressProblem: string | null;
  orderId: string | null;
  link: { id: string; url: string } | null;
  /** A payment that Razorpay has signed for, and has yet to confirm or deny. */
  reportedPaymentId: string | null;
  lastFailure: { payment_id: string; reason: string } | null;
  shipment: { id: string; openedAt: string; slotBy: string; pickupBy: string; deliverBy: string } | null;
  pickup: Pickup | null;
  /** Takes the place of `pickup`, once the courier has let go of that one. */
  newPickup: Pickup | null;
  pickupProblem: string | null;
  booking: { awb: string; courierName: string | null } | null;
  /** Why the courier last fell silent, if that was the operator's to mend. */
  courierStop: CourierStop | null;
  cancelAskedBy: Actor | null;
  problem: Problem | null;
  /** By who gave them. */
  stars: Partial<Record<Actor, number>>;
  /** Since when a provider has owed an answer that someone is waiting for. */
  silentSince: Partial<Record<Provider, string>>;
  wasDelayed: boolean;
  /** Razorpay refuses the site's keys, which is no fault of the buyer's. */
  arePaymentsStopped: boolean;
  needsOperator: boolean;
  ending: DealEvent | null;
}

function blankDeal(contract: Contract): Deal {
  const { id, negotiationId, conversationId, listingId, handling, isLive, amountPaise } = contract;
  return {
    ...NO_MONEY,
    id,
    negotiationId,
    conversationId,
    listingId,
    handling,
    isLive,
    amountPaise,
    deliveryDays: contract.promises.deliveryDays,
    seq: 0,
    status: 'DEAL_FOUND',
    since: '',
    dueAt: null,
    isAuthorized: false,
    addressId: null,
    newAddressId: null,
    addressProblem: null,
    orderId: null,
    link: null,
    reportedPaymentId: null,
    lastFailure: null,
    shipment: null,
    pickup: null,
    newPickup: null,
    pickupProblem: null,
    booking: null,
    courierStop: null,
    cancelAskedBy: null,
    problem: null,
    stars: {},
    silentSince: {},
    wasDelayed: false,
    arePaymentsStopped: false,
    needsOperator: false,
    ending: null,
  };
}

/** A refusal can come late, so the seller gets a day to answer it, within the time for the pickup itself. */
function dueAfterRefusal({ shipment }: Deal, at: string): string | null {
  if (!shipment) return null;
  const withGraceMs = Math.max(Date.parse(shipment.slotBy), Date.parse(at) + DAY_MS);
  return isoTime(Math.min(withGraceMs, Date.parse(shipment.pickupBy)));
}

function changesFrom(deal: Deal, event: DealEvent): Partial<Deal> {
  switch (event.event_type) {
    case 'ADDRESS_GIVEN':
      return { newAddressId: event.address_id, addressProblem: null };
    case 'ADDRESS_ACCEPTED':
      return { addressId: event.address_id, newAddressId: null, addressProblem: null };
    case 'ADDRESS_NOTED':
      return { newAddressId: null, addressProblem: event.problem };
    case 'PAYMENT_AUTHORIZED':
      return { isAuthorized: true };
    case 'PAYMENT_ORDER_CREATED':
      return { orderId: event.order_id };
    case 'PAYMENT_LINK_CREATED':
      return { link: { id: event.link_id, url: event.link_url } };
    case 'PAYMENT_REPORTED':
      return { reportedPaymentId: event.payment_id, lastFailure: null };
    case 'PAYMENT_FAILED':
      return { reportedPaymentId: null, lastFailure: { payment_id: event.payment_id, reason: event.reason } };
    case 'PAYMENT_VERIFIED':
      return {
        reportedPaymentId: null,
        lastFailure: null,
        dueAt: null,
      };
    case 'SHIPMENT_OPENED': {
      const {
        shipment_id: id,
        at: openedAt,
        slot_by: slotBy,
        pickup_by: pickupBy,
        deliver_by: deliverBy,
      } = event;
      return { shipment: { id, openedAt, slotBy, pickupBy, deliverBy }, dueAt: slotBy };
    }
    case 'PICKUP_CHOSEN':
      return {
        pickup: { id: event.pickup_id, slotId: event.slot_id },
        pickupProblem: null,
        dueAt: deal.shipment?.pickupBy ?? null,
      };
    case 'PICKUP_CHANGE_ASKED':
      return { newPickup: { id: event.pickup_id, slotId: event.slot_id }, pickupProblem: null };
    case 'PICKUP_CHANGE_REFUSED':
      return { newPickup: null, pickupProblem: event.problem };
    case 'PICKUP_MOVED':
      return { pickup: deal.newPickup, newPickup: null, booking: null };
    case 'PICKUP_REFUSED':
      return { pickupProblem: event.problem, dueAt: dueAfterRefusal(deal, event.at) };
    case 'PICKUP_BOOKED':
      return { booking: { awb: event.awb, courierName: event.courier_name } };
    case 'CANCEL_ASKED':
      return { cancelAskedBy: event.by };
    case 'RATED':
      return { stars: { ...deal.stars, [event.by]: event.stars } };
    case 'CANCEL_REFUSED':
      return { cancelAskedBy: null };
    case 'PAYMENT_PROVIDER_DELAYED':
      return { silentSince: { ...deal.silentSince, razorpay: event.at }, wasDelayed: true };
    case 'PAYMENTS_STOPPED': {
      const silentSince = { razorpay: event.at, ...deal.silentSince };
      return { arePaymentsStopped: true, needsOperator: true, wasDelayed: true, silentSince };
    }
    case 'PAYMENTS_RESUMED':
      return { arePaymentsStopped: false, dueAt: event.expires_at };
    case 'COURIER_DELAYED':
      return {
        silentSince: { ...deal.silentSince, courier: event.at },
        wasDelayed: true,
        courierStop: event.stop ?? null,
      };
    case 'OPERATOR_ALERTED':
      return { needsOperator: true };
    case 'REFUND_STARTED':
      return deal.reportedPaymentId === event.refund.payment_id ? { reportedPaymentId: null } : {};
    default:
      return {};
  }
}

export function applyDealEvent(before: Deal, event: DealEvent): Deal {
  const { to } = STEPS[event.event_type];
  const deal = {
    ...before,
    ...changesFrom(before, event),
    ...moneyAfter(before, event),
    problem: problemAfter(before.problem, event),
    status: to ?? before.status,
    seq: before.seq + 1,
  };
  if ((event.by === 'razorpay' || event.by === 'courier') && deal.silentSince[event.by] !== undefined) {
    const { [event.by]: _answered, ...stillSilent } = deal.silentSince;
    Object.assign(deal, { silentSince: stillSilent, needsOperator: false });
  }
  if (!to) return deal;
  deal.since = event.at;
  if (STATES[to].stock === 'collected')
    Object.assign(deal, { dueAt: deal.shipment?.deliverBy ?? null, newPickup: null, pickupProblem: null });
  if ('expires_at' in event) deal.dueAt = event.expires_at;
  // The courier owes no answer while people decide.
  if (to === 'CONTESTED') Object.assign(deal, { silentSince: {}, needsOperator: false });
  const settled = { dueAt: null, silentSince: {}, needsOperator: false, newAddressId: null, newPickup: null };
  return STATES[to].end ? { ...deal, ...settled, ending: event } : deal;
}

export function foldDeal(contract: Contract, events: DealEvent[]): Deal {
  return events.reduce(applyDealEvent, blankDeal(contract));
}

/** A simulated seller sends nothing, so its deal stops at the payment. */
export function isOpen({ status, handling }: Deal): boolean {
  return !STATES[status].end && !(status === 'PAID' && handling === 'simulated');
}

/** Real money is never taken for a simulated seller. */
export function isOnlyForShow({ handling, isLive }: Deal): boolean {
  return isLive && handling === 'simulated';
}

export function isOverdue({ dueAt }: Deal, nowMs: number): boolean {
  return dueAt !== null && nowMs >= Date.parse(dueAt);
}

/** The sale is undone, and the buyer has had every payment back. A second payment's refund does not undo it. */
export function isRefunded(deal: Deal): boolean {
  const isUndone = deal.payment
    ? givenBackPaise(deal) === deal.amountPaise
    : STATES[deal.status].end === 'undone' && deal.refunds.length > 0;
  return isUndone && deal.refunds.every((refund) => refund.status === 'completed');
}

/** Striking a deal costs a buyer nothing, so contacts stay hidden until they have paid or the seller confirms them. */
export function maySeeContacts(deal: Deal): boolean {
  return ['committed', 'collected'].includes(STATES[deal.status].stock) && deal.status !== 'LOST';
}
