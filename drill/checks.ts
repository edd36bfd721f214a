// What the auditor's checks have in common.
import { isDeepStrictEqual } from 'node:util';
import type { Books, Deal, Evidence, SaleRecord, Stream } from './evidence.ts';

/** Yields one line for each breach. */
export type Check = (evidence: Evidence) => Iterable<string>;

export const label = ({ resource, story }: Deal): string => `${resource ?? 'a deal never made'} (${story})`;

export function refundsOf({ refunds }: Books, paymentId: string): Books['refunds'] {
  return refunds.filter((refund) => refund.payment_id === paymentId && refund.status !== 'failed');
}

export function sum<Entry>(entries: Entry[], paiseOf: (entry: Entry) => number): number {
  return entries.reduce((total, entry) => total + paiseOf(entry), 0);
}

export function chargedBack({ disputes }: Books, paymentId: string): number {
  return sum(disputes, (dispute) => (dispute.payment_id === paymentId ? dispute.amount_deducted : 0));
}

/** What is left of a payment once its refunds and chargebacks have gone back. */
export function keptOf(books: Books, { id, amount }: Books['payments'][number]): number {
  return amount - sum(refundsOf(books, id), (refund) => refund.amount) - chargedBack(books, id);
}

export function capturedFor(books: Books, deal: Deal): Books['payments'] {
  const orderId = orderIdOf(books, deal);
  return books.payments.filter((payment) => payment.captured && payment.order_id === orderId);
}

export function ordersFor(orders: Books['courierOrders'], { title }: SaleRecord): Books['courierOrders'] {
  return orders.filter((order) => order.products.some(({ name }) => name === title));
}

/** A link makes an order of its own, which only the provider's books name. */
export function orderIdOf({ links }: Books, { view }: Deal): string | undefined {
  return view?.settlement?.order_id ?? links.find((link) => link.id === view?.settlement?.link_id)?.order_id;
}

export function* gapsIn(
  name: string,
  { events, heard, view }: Stream<{ seq?: number | undefined }>,
): Iterable<string> {
  const misplaced = events.findIndex((event, index) => event.seq !== index + 1);
  if (misplaced >= 0) yield `${name} has event ${events[misplaced]?.seq} in place ${misplaced + 1}`;
  if (events.length < (view?.seq ?? 0)) yield `${name} sent ${events.length} of its ${view?.seq} events`;
  if (!isDeepStrictEqual(heard, events.slice(0, heard.length)))
    yield `${name} sent other events live than it has stored`;
}
