// A deal as a negotiation, a chat, a shop's desk and a shipment each tell it. None keeps a state of its own.
import type { Happening, Numbered } from '../events.ts';
import { toRupees } from '../money.ts';
import { isOpen, isRefunded, type Deal } from './deal.ts';
import type { DealEvent, Party } from './events.ts';
import type { Handover, Settlement, SettlementStatus } from './payment-schemas.ts';
import { isDealEvent, isOneOf, SHIPMENT_STATUSES, STEPS, UNPAID, type ShipmentStatus } from './states.ts';
import { describeEvent } from './words.ts';

const CHECKING_ADDRESS =
  'The courier has not confirmed your address yet. We keep asking, so you need do nothing.';

export function settlementStatusOf(deal: Deal): SettlementStatus {
  if (isRefunded(deal)) return 'REFUNDED';
  return isOneOf([...UNPAID, 'DECLINED', 'EXPIRED'], deal.status) ? deal.status : 'PAID';
}

export function settlementOf(deal: Deal, reader: Party): Settlement | null {
  if (deal.handling === 'in_person') return null;
  const { ending, silentSince } = deal;
  const forBuyer = <Value>(value: Value): Value | null => (reader === 'buyer' ? value : null);
  const isUnpaid = isOneOf(UNPAID, deal.status);
  return {
    deal_id: deal.id,
    status: settlementStatusOf(deal),
    amount: toRupees(deal.amountPaise),
    expires_at: isUnpaid ? deal.dueAt : null,
    is_provider_delayed: silentSince.razorpay !== undefined,
    address_problem: forBuyer(
      deal.newAddressId && silentSince.courier ? CHECKING_ADDRESS : deal.addressProblem,
    ),
    order_id: forBuyer(deal.orderId),
    link_id: forBuyer(deal.link?.id ?? null),
    link_url: forBuyer(deal.link?.url ?? null),
    last_failure: forBuyer(deal.lastFailure),
    payment_id: deal.payment?.id ?? null,
    paid_at: deal.payment?.at ?? null,
    end_cause: ending?.event_type === 'DEAL_EXPIRED' ? ending.cause : null,
    refunds: deal.refunds,
  };
}

export function handoverOf(deal: Deal, reader: Party): Handover | null {
  if (deal.handling !== 'in_person') return null;
  const { status, ending } = deal;
  const whileOpen = status === 'HANDOVER_REQUESTED' ? 'REQUESTED' : 'CONFIRMED';
  const hasFallenThrough = ending !== null && status !== 'HANDED_OVER';
  const cause =
    ending?.event_type === 'DEAL_EXPIRED' ? ending.cause : ending && describeEvent(ending, deal, reader);
  return {
    deal_id: deal.id,
    status: isOpen(deal) ? whileOpen : hasFallenThrough ? 'ENDED' : 'COMPLETED',
    amount: toRupees(deal.amountPaise),
    expires_at: deal.dueAt,
    end_cause: hasFallenThrough ? cause : null,
  };
}

/** What became of a shop's win. */
export function paymentOfWin(deal: Deal): 'awaited' | 'paid' | 'unpaid' | 'refunded' {
  if (!deal.payment) return isOpen(deal) ? 'awaited' : 'unpaid';
  return isRefunded(deal) ? 'refunded' : 'paid';
}

/** Each state that the parcel has reached since its shipment was opened. */
export function parcelMoves(events: DealEvent[]): { status: ShipmentStatus; at: string }[] {
  const opened = events.findIndex((event) => event.event_type === 'SHIPMENT_OPENED');
  return events.slice(opened + 1).flatMap(({ event_type, at }) => {
    const status = STEPS[event_type].to;
    return status && isOneOf(SHIPMENT_STATUSES, status) ? { status, at } : [];
  });
}

/** What a shipment's own stream is told of an event, with the deal as that event left it. */
export function shipmentNews(event: DealEvent, { pickup, booking, dueAt }: Deal): Happening | null {
  const status = STEPS[event.event_type].to;
  if (!status || !isOneOf(SHIPMENT_STATUSES, status)) return null;
  const move =
    event.event_type === 'SHIPMENT_OPENED'
      ? { event_type: 'SHIPMENT_NOTED' }
      : { event_type: 'SHIPMENT_MOVED', status };
  const slot_id = status === 'AWAITING_SLOT' ? null : (pickup?.slotId ?? null);
  const facts = {
    slot_id,
    awb: booking?.awb ?? null,
    courier_name: booking?.courierName ?? null,
    expires_at: status === 'DELIVERED' ? null : dueAt,
  };
  return { ...move, ...facts, at: event.at };
}

/** An event of any stream as this reader may have it. The numbers must have no gaps, so none is left out. */
export function redactFor(reader: Party, event: Numbered): Numbered {
  const { seq, event_type, at } = event;
  const owner = (isDealEvent(event) && STEPS[event.event_type].privateTo) || reader;
  if (owner !== reader) return { seq, event_type, at };
  // The courier's charge is a line of the seller's statement.
  const { charge: _sellers, ...forBuyer } = { charge: null, ...event };
  return reader === 'buyer' ? forBuyer : event;
}
