// The auditor. It shares no rule with the product, so that one mistake cannot hide in both.
import { formatPaise, toPaise } from '../shared/money.ts';
import { chargedBack, gapsIn, label, orderIdOf, refundsOf, sum, type Check } from './checks.ts';
import { DEAL_CHECKS } from './deal-audit.ts';
import type { Deal, Evidence } from './evidence.ts';
import { PAYOUT_CHECKS } from './payout-audit.ts';
import { SALE_CHECKS } from './sales/audit.ts';

const ENDED_BY: Record<string, string> = {
  NO_DEAL: 'NO_DEAL',
  PAID: 'PAYMENT_VERIFIED',
  DECLINED: 'DEAL_DECLINED',
  EXPIRED: 'DEAL_EXPIRED',
  REFUNDED: 'DEAL_REFUNDED',
};
const AT_MOST_ONCE = [
  'DEAL_FOUND',
  'PAYMENT_AUTHORIZED',
  'PAYMENT_ORDER_CREATED',
  'PAYMENT_LINK_CREATED',
  'SHIPMENT_OPENED',
  ...Object.values(ENDED_BY),
];

const timesRecorded = ({ events }: Deal, type: string): number =>
  events.filter((event) => event.event_type === type).length;

/** The one fair reason for another ending: an outage kept the buyer, or the making of their checkout, past a deadline. */
function missedItsWindow({ events, view, authorizedAtMs, chargedAtMs }: Deal): boolean {
  const expiry = events.find((event) => event.event_type === 'DEAL_EXPIRED');
  const lastStep = events.findLast((event) => event.expires_at !== undefined);
  const deadlineMs = Date.parse(lastStep?.expires_at ?? '');
  if (!expiry || !lastStep || Date.parse(expiry.at) < deadlineMs) return false;
  if (view?.settlement?.end_cause?.startsWith('The payment provider could not be reached')) return true;
  return ((lastStep.event_type === 'DEAL_FOUND' ? authorizedAtMs : chargedAtMs[0]) ?? Infinity) >= deadlineMs;
}

function* lostDeals({ deals }: Evidence): Iterable<string> {
  for (const deal of deals) {
    const status = deal.view?.status;
    // Only a parcel that did not arrive, or a claim after it did, undoes a payment, and its story says whether it should have.
    const isUndelivered = deal.view?.settlement?.refunds.some(({ reason }) => reason === 'undelivered');
    if (deal.error !== null) yield `${label(deal)} broke off: ${deal.error}`;
    else if (status === undefined) yield `${label(deal)} is gone`;
    else if (deal.wasToldPaid && status !== 'PAID' && !isUndelivered && deal.claimedPaise === 0)
      yield `${label(deal)} was PAID and is now ${status}`;
    else if (status !== deal.intendedStatus && !missedItsWindow(deal))
      yield `${label(deal)} is ${status}, not ${deal.intendedStatus}`;
  }
}

function* secondOrders({ deals, orders }: Evidence): Iterable<string> {
  for (const deal of deals) {
    const { deal_id: dealId, order_id: orderId } = deal.view?.settlement ?? {};
    const inBooks = orders.filter((order) => order.receipt === dealId).map((order) => order.id);
    const ids = new Set([...inBooks, ...deal.orderIds, ...(orderId ? [orderId] : [])]);
    if (ids.size > 1) yield `${label(deal)} has ${[...ids].join(' and ')}`;
  }
  const dealIds = new Set(deals.map((deal) => deal.view?.settlement?.deal_id));
  for (const { id, receipt } of orders) if (!dealIds.has(receipt ?? '')) yield `${id} belongs to no deal`;
}

function* doubleRefunds(evidence: Evidence): Iterable<string> {
  for (const { id } of evidence.payments) {
    const { length } = refundsOf(evidence, id);
    if (length > 1) yield `${id} was refunded ${length} times`;
  }
}

function* eventGaps({ deals, sales }: Evidence): Iterable<string> {
  for (const { title, listing, shipments } of sales)
    for (const stream of [listing, ...shipments]) yield* gapsIn(`${stream.resource} (${title})`, stream);
  for (const deal of deals) {
    yield* gapsIn(label(deal), deal);
    for (const type of AT_MOST_ONCE)
      if (timesRecorded(deal, type) > 1) yield `${label(deal)} has ${type} more than once`;
    const ending = ENDED_BY[deal.view?.status ?? ''];
    if (ending && timesRecorded(deal, ending) === 0) yield `${label(deal)} lacks ${ending}`;
  }
}

/** Each captured payment either pays for its deal or has gone back in full, and the deal says the same. */
function* unaccountedPayments(evidence: Evidence): Iterable<string> {
  const { deals, payments } = evidence;
  const captured = payments.filter((payment) => payment.captured);
  for (const { id, amount, order_id: orderId } of captured) {
    const { view, claimedPaise = 0 } = deals.find((each) => orderIdOf(evidence, each) === orderId) ?? {};
    const deal = view?.settlement;
    const paidOut = refundsOf(evidence, id).filter((refund) => refund.status === 'processed');
    const backPaise = sum(paidOut, (refund) => refund.amount) + chargedBack(evidence, id);
    const what = `${id} (${formatPaise(amount)})`;
    if (deal?.status === 'PAID' && deal.payment_id === id) {
      if (amount !== toPaise(deal.amount)) yield `${what} pays for a deal of ${deal.amount}`;
      if (backPaise !== claimedPaise)
        yield `${what} pays for a deal, and ${formatPaise(backPaise)} went back`;
    } else if (backPaise !== amount) yield `${what} is neither in a paid deal nor refunded in full`;
    else if (
      paidOut.length > 0 &&
      !deal?.refunds.some((refund) => refund.payment_id === id && refund.status === 'completed')
    )
      yield `${what} was refunded, and its deal does not show it`;
  }
  for (const deal of deals) {
    const { status, payment_id: paymentId, refunds = [] } = deal.view?.settlement ?? {};
    const orderId = orderIdOf(evidence, deal);
    const claimed = [...(status === 'PAID' ? [paymentId] : []), ...refunds.map((each) => each.payment_id)];
    for (const id of claimed)
      if (!captured.some((payment) => payment.id === id && payment.order_id === orderId))
        yield `${label(deal)} names ${id}, which was never captured on its order`;
  }
}

/** Each request was sent with one key, however often, so it took effect once. */
function* repeatedSteps({ deals, sales }: Evidence): Iterable<string> {
  for (const deal of deals) {
    const offers = deal.view?.lines.filter(({ author }) => author === 'buyer').length ?? 0;
    if (offers > deal.offers) yield `${label(deal)} has ${offers} offers, of ${deal.offers} made`;
    if (deal.opened > 1) yield `${label(deal)} was opened ${deal.opened} times`;
  }
  for (const { title, listed } of sales) if (listed > 1) yield `${title} was listed ${listed} times`;
}

function* brokenImports({ catalogue }: Evidence): Iterable<string> {
  if (catalogue === null) return;
  const { imports, isImporting, expected, found } = catalogue;
  if (isImporting) yield `import ${imports} never ended`;
  else if (found.items !== expected.items || found.prices.some((price) => price !== expected.price))
    yield `import ${imports} left ${found.items} items, at ${found.prices.join(' and ')}`;
}

/** Deals that all missed their windows would pass every other check, and prove nothing. */
function* reasonsToDoubt({ deals, sales, blows }: Evidence): Iterable<string> {
  if (blows.length > 0 && blows.every((blow) => blow.workflowId === null))
    yield 'no workflow was terminated or reset';
  const holds = sales.flatMap(({ chats }) => chats.filter((chat) => chat.intendedStatus !== 'NO_HOLD'));
  for (const [name, all] of Object.entries({ deals, sales: holds })) {
    const missed = all.filter((deal) => deal.view?.status !== deal.intendedStatus && missedItsWindow(deal));
    if (missed.length > all.length / 2) yield `${missed.length} of ${all.length} ${name} missed a window`;
  }
}

const CHECKS: Record<string, Check> = {
  'lost deals': lostDeals,
  'second orders': secondOrders,
  'double refunds': doubleRefunds,
  'gaps or repeats in events': eventGaps,
  'unaccounted payments': unaccountedPayments,
  'steps taken twice': repeatedSteps,
  ...DEAL_CHECKS,
  ...SALE_CHECKS,
  ...PAYOUT_CHECKS,
  'broken imports': brokenImports,
  'reasons to doubt the drill': reasonsToDoubt,
};

export interface Verdict {
  check: string;
  findings: string[];
}

export function audit(evidence: Evidence): Verdict[] {
  return Object.entries(CHECKS).map(([check, find]) => ({ check, findings: [...find(evidence)] }));
}

export function isClean(verdicts: Verdict[]): boolean {
  return verdicts.every(({ findings }) => findings.length === 0);
}
