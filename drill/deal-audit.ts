// The auditor's checks on what each party is told of a deal.
import { isDeepStrictEqual } from 'node:util';
import type { DealView } from '../shared/deal/schemas.ts';
import { toPaise } from '../shared/money.ts';
import { capturedFor, keptOf, label, orderIdOf, refundsOf, type Check } from './checks.ts';
import type { Evidence } from './evidence.ts';

const TERMS = ['title', 'quantity', 'amount', 'delivery_days', 'warranty_months', 'addons'] as const;
const PROGRESS = ['deal_id', 'status', 'shipment_id', 'awb', 'pickup_slot', 'seq'] as const;
const BUYERS_OWN = { order_id: null, link_id: null, link_url: null, last_failure: null };
/** The states in which the buyer has, or will have, nothing to show for a payment. */
const UNDONE = [
  'DECLINED',
  'EXPIRED',
  'CANCELLED',
  'PICKUP_MISSED',
  'RETURNED',
  'LOST',
  'REFUNDED',
  'SENT_BACK',
];
const REFUND_IN_BOOKS = { started: 'pending', completed: 'processed', failed: undefined };

/** All that must not depend on who is reading. */
function factsOf(view: DealView): Record<string, unknown> {
  const { next_step: next, ending, refunds, settlement } = view;
  return {
    ...Object.fromEntries([...TERMS, ...PROGRESS].map((name) => [name, view[name]])),
    next_step: next && [next.actor, next.action, next.due_at],
    ending: ending && [ending.by, ending.at],
    refunds: refunds.map(({ text: _inTheirWords, ...refund }) => refund),
    settlement: settlement && { ...settlement, ...BUYERS_OWN, address_problem: null },
  };
}

function* viewsAtOdds({ deals }: Evidence): Iterable<string> {
  for (const deal of deals) {
    const { buyer, seller } = deal.told;
    if (!deal.view?.settlement) continue;
    if (!buyer || seller === null) {
      yield `${label(deal)} is hidden from its ${buyer ? 'seller' : 'buyer'}`;
      continue;
    }
    if (!isDeepStrictEqual(buyer.settlement, deal.view.settlement))
      yield `${label(deal)} has another settlement than its deal`;
    const by = buyer.ending?.by;
    if (by && ['DECLINED', 'CANCELLED'].includes(buyer.status) && by !== deal.calledOffBy)
      yield `${label(deal)} was ended by the ${by}, and ${deal.calledOffBy ?? 'nobody'} asked`;
    if (buyer.next_step) yield `${label(deal)} still waits: ${buyer.next_step.text}`;
    if (!seller) continue;
    const [ours, theirs] = [factsOf(buyer), factsOf(seller)];
    for (const name of Object.keys(ours))
      if (!isDeepStrictEqual(ours[name], theirs[name])) yield `${label(deal)} has two versions of ${name}`;
    if (!isDeepStrictEqual(seller.settlement, { ...seller.settlement, ...BUYERS_OWN }))
      yield `${label(deal)} shows its seller the buyer's checkout`;
  }
}

function* viewsAgainstBooks(evidence: Evidence): Iterable<string> {
  for (const deal of evidence.deals) {
    const captured = capturedFor(evidence, deal);
    const inBooks = captured.flatMap(({ id }) => refundsOf(evidence, id));
    const order = evidence.orders.find(({ id }) => id === orderIdOf(evidence, deal));
    for (const view of [deal.told.buyer, deal.told.seller]) {
      if (!view) continue;
      const what = `${label(deal)} tells its ${view.role}`;
      if (order && order.amount !== toPaise(view.amount)) yield `${what} ${view.amount}, unlike ${order.id}`;
      const shown = view.refunds.map((each) => [
        each.payment_id,
        toPaise(each.amount),
        REFUND_IN_BOOKS[each.status],
      ]);
      const booked = inBooks.map((each) => [each.payment_id, each.amount, each.status]);
      if (!isDeepStrictEqual(shown.map(String).toSorted(), booked.map(String).toSorted()))
        yield `${what} of other refunds than Razorpay has`;
      const kept = captured.filter((payment) => keptOf(evidence, payment) > 0).length;
      const isPaidFor =
        view.settlement?.payment_id &&
        !UNDONE.includes(view.status) &&
        deal.claimedPaise < toPaise(view.amount);
      if (kept !== (isPaidFor ? 1 : 0)) yield `${what} ${view.status}, and Razorpay keeps ${kept} payments`;
      const awbs = evidence.courierOrders.flatMap(({ shipments }) => shipments.map(({ awb }) => awb));
      if (view.awb !== null && !awbs.includes(view.awb)) yield `${what} ${view.awb}, unknown to the courier`;
    }
  }
}

/** A first payment made by the deadline, for a deal that nobody called off, goes back only with its goods. */
function* goodPaymentsRefunded(evidence: Evidence): Iterable<string> {
  for (const deal of evidence.deals) {
    const checkout = deal.events.findLast(({ event_type }) =>
      /^PAYMENT_(ORDER|LINK)_CREATED$/.test(event_type),
    );
    const isInTime = (deal.chargedAtMs[0] ?? Infinity) < Date.parse(checkout?.expires_at ?? '');
    const captured = capturedFor(evidence, deal);
    const isKept = captured.some((payment) => keptOf(evidence, payment) > 0);
    const isUndelivered = ['LOST', 'RETURNED'].includes(deal.told.buyer?.status ?? '');
    if (
      isInTime &&
      captured.length > 0 &&
      !isKept &&
      !isUndelivered &&
      deal.claimedPaise === 0 &&
      deal.calledOffBy === null
    )
      yield `${label(deal)} was paid in time, and refunded`;
  }
}

export const DEAL_CHECKS: Record<string, Check> = {
  'views at odds with each other': viewsAtOdds,
  'views at odds with the books': viewsAgainstBooks,
  'good payments refunded': goodPaymentsRefunded,
};
