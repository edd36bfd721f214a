// The auditor's checks on links, items and parcels. Those on money are the same for both doors.
import { keptOf, label, orderIdOf, ordersFor, type Check } from '../checks.ts';
import type { Deal, Evidence, SaleRecord } from '../evidence.ts';

const OPEN_DEAL = ['DEAL_FOUND', 'AUTHORIZED', 'ORDER_CREATED'];
const LETS_GO = ['DEAL_DECLINED', 'DEAL_EXPIRED', 'DEAL_REFUNDED'];
const HELD_UNPAID = ['DEAL_CONFIRMED', 'AWAITING_PAYMENT'];
const BEING_SENT = ['PAYMENT_CONFIRMED', 'SCHEDULING', 'SHIPPING'];

/** What the courier's books must say of a shipment that has ended. */
const COURIER_SAYS: Record<string, string> = {
  DELIVERED: 'DELIVERED',
  CANCELLED: 'CANCELED',
  PICKUP_MISSED: 'CANCELED',
  LOST: 'LOST',
  RETURNED: 'RTO DELIVERED',
};
const AFTER_DELIVERY = ['COMPLETED', 'REFUNDED', 'SENT_BACK'];
const NEVER_ARRIVES = ['CANCELED', 'LOST', 'RTO DELIVERED'];

function holderOf({ listing, chats }: SaleRecord): Deal | undefined {
  return chats.find((chat) => chat.resource === `conversations/${listing.view?.held_by}`);
}

function timeOf({ events }: Deal, types: string[]): number {
  const event = events.find((each) => types.includes(each.event_type));
  return event ? Date.parse(event.at) : Infinity;
}

function* secondLinks({ deals, links }: Evidence): Iterable<string> {
  for (const deal of deals) {
    const { deal_id: dealId, link_id: linkId } = deal.view?.settlement ?? {};
    const inBooks = links.filter((link) => link.reference_id === dealId).map((link) => link.id);
    const ids = new Set([...inBooks, ...deal.linkIds, ...(linkId ? [linkId] : [])]);
    if (ids.size > 1) yield `${label(deal)} has ${[...ids].join(' and ')}`;
  }
  const dealIds = new Set(deals.map((deal) => deal.view?.settlement?.deal_id));
  for (const link of links) if (!dealIds.has(link.reference_id)) yield `${link.id} belongs to no deal`;
}

function* itemsSoldTwice({ sales }: Evidence): Iterable<string> {
  for (const sale of sales) {
    const holds = sale.chats
      .map((chat) => ({ fromMs: timeOf(chat, ['DEAL_FOUND']), untilMs: timeOf(chat, LETS_GO) }))
      .filter(({ fromMs }) => fromMs !== Infinity);
    if (holds.some((a) => holds.some((b) => a !== b && a.fromMs <= b.fromMs && b.fromMs < a.untilMs)))
      yield `${sale.title} was held for two buyers at once`;
    for (const chat of sale.chats)
      if (chat.view?.status === 'PAID' && chat !== holderOf(sale))
        yield `${label(chat)} paid for ${sale.title}, which is not kept for them`;
  }
}

function* parcelsBookedTwice(evidence: Evidence): Iterable<string> {
  for (const sale of evidence.sales) {
    const { length } = ordersFor(evidence.courierOrders, sale);
    if (length > 1) yield `${sale.title} has ${length} orders with the courier`;
    const returns = ordersFor(evidence.courierReturns, sale).length;
    if (returns > 1) yield `${sale.title} has ${returns} returns with the courier`;
  }
}

/** A parcel needs a payment, and one that arrives, or still may, needs that payment to have been kept. */
function* unpaidParcels(evidence: Evidence): Iterable<string> {
  const unclaimed = new Set(evidence.courierOrders);
  for (const sale of evidence.sales) {
    const payers = sale.chats.filter((chat) => timeOf(chat, ['PAYMENT_VERIFIED']) !== Infinity);
    const orderIds = payers.map((chat) => orderIdOf(evidence, chat));
    const captured = evidence.payments.filter((each) => each.captured && orderIds.includes(each.order_id));
    const isKept = captured.some((payment) => keptOf(evidence, payment) > 0);
    const isClaimed = payers.some(({ claimedPaise }) => claimedPaise > 0);
    for (const order of ordersFor(evidence.courierOrders, sale)) {
      unclaimed.delete(order);
      if (captured.length === 0) yield `${sale.title} was booked and never paid for`;
      else if (!isKept && !isClaimed && !NEVER_ARRIVES.includes(order.status))
        yield `${sale.title} was refunded, and its parcel is ${order.status}`;
    }
  }
  for (const { id } of unclaimed) yield `the courier's order ${id} belongs to no sale`;
}

/** Each shipment has ended, and as the courier's books say. */
function* strayShipments(evidence: Evidence): Iterable<string> {
  for (const sale of evidence.sales) {
    for (const { resource, view } of sale.shipments) {
      const what = `${resource} (${sale.title}) is ${view?.status ?? 'gone'}`;
      const expected = COURIER_SAYS[view?.status ?? ''];
      const order = ordersFor(evidence.courierOrders, sale).find(({ shipments }) =>
        shipments.some(({ awb }) => awb === view?.awb),
      );
      const isNeverBooked = view?.awb === null && expected === 'CANCELED';
      const deal = sale.chats.find(({ told }) => `shipments/${told.buyer?.shipment_id}` === resource)?.told
        .buyer;
      if (expected === undefined) yield what;
      else if (!(view?.status === 'DELIVERED' ? AFTER_DELIVERY : [view?.status]).includes(deal?.status ?? ''))
        yield `${what}, and its deal is ${deal?.status ?? 'gone'}`;
      else if (!isNeverBooked && order?.status !== expected)
        yield `${what}, and the courier says ${order?.status ?? 'nothing'}`;
    }
  }
}

function isRightlyHeld(sale: SaleRecord, status: string): boolean {
  const deal = holderOf(sale)?.view?.status ?? '';
  const parcels = sale.shipments.map(({ view }) => view?.status ?? '');
  if (HELD_UNPAID.includes(status)) return OPEN_DEAL.includes(deal);
  if (BEING_SENT.includes(status)) return deal === 'PAID' && parcels.some((each) => !(each in COURIER_SAYS));
  if (status === 'DELIVERED')
    return holderOf(sale)?.told.seller?.status === 'COMPLETED' && parcels.includes('DELIVERED');
  return sale.listing.view?.held_by === null;
}

function* stuckListings({ sales }: Evidence): Iterable<string> {
  for (const sale of sales) {
    const { view } = sale.listing;
    if (view === null) yield `${sale.title} is gone`;
    else if (!isRightlyHeld(sale, view.status)) yield `${sale.title} is ${view.status} with no live deal`;
  }
}

function* itemsHeldTooLong({ sales }: Evidence): Iterable<string> {
  for (const sale of sales) {
    const deal = holderOf(sale)?.told.seller;
    if (deal?.ending && deal.status !== 'COMPLETED')
      yield `${sale.title} is held for a deal that is ${deal.status}`;
  }
}

export const SALE_CHECKS: Record<string, Check> = {
  'second links': secondLinks,
  'items sold twice': itemsSoldTwice,
  'parcels booked twice': parcelsBookedTwice,
  'unpaid parcels': unpaidParcels,
  'shipments at odds with the courier': strayShipments,
  'items held after their deal': itemsHeldTooLong,
  'stuck listings': stuckListings,
};
