// The auditor's checks on what sellers are paid, and on the ledger. Each figure is worked out from the providers' books.
import { formatPaise, toPaise } from '../shared/money.ts';
import { capturedFor, keptOf, label, ordersFor, sum, type Check } from './checks.ts';
import type { Books, Deal, Evidence } from './evidence.ts';

export const COMMISSION_PERCENT = 5;

function transfersFor(books: Books, deal: Deal): Books['transfers'] {
  const paymentIds = capturedFor(books, deal).map(({ id }) => id);
  return books.transfers.filter(({ source, status }) => paymentIds.includes(source) && status !== 'failed');
}

const standingOf = ({ amount, amount_reversed }: Books['transfers'][number]): number =>
  amount - amount_reversed;

/** The courier gives its charge back for a booking that is cancelled. */
function freightFor({ sales, courierOrders, courierReturns }: Evidence, deal: Deal): number {
  const sale = sales.find(({ chats }) => chats.includes(deal));
  const orders = sale && deal.told.buyer?.awb ? ordersFor([...courierOrders, ...courierReturns], sale) : [];
  return sum(orders, ({ status, awb_data }) =>
    /CANCEL/.test(status) ? 0 : toPaise(awb_data.charges.freight_charges),
  );
}

function shareOf(evidence: Evidence, deal: Deal): number {
  const payment = capturedFor(evidence, deal).find(({ id }) => id === deal.view?.settlement?.payment_id);
  if (!payment || !deal.told.seller) return 0;
  const kept = keptOf(evidence, payment);
  return Math.max(
    0,
    kept - Math.round((kept * COMMISSION_PERCENT) / 100) - (payment.fee ?? 0) - freightFor(evidence, deal),
  );
}

function* doubledTransfers(evidence: Evidence): Iterable<string> {
  for (const deal of evidence.deals) {
    const ids = transfersFor(evidence, deal).map(({ id }) => id);
    if (ids.length > 1) yield `${label(deal)} has ${ids.join(' and ')}`;
  }
}

/** Every sale has a seller of its own, so no two share an account. */
function* sellersPaidWrongly(evidence: Evidence): Iterable<string> {
  for (const deal of evidence.deals) {
    const transfers = transfersFor(evidence, deal);
    const [paid, due] = [sum(transfers, standingOf), shareOf(evidence, deal)];
    if (paid !== due) yield `${label(deal)} paid its seller ${formatPaise(paid)}, not ${formatPaise(due)}`;
    for (const transfer of transfers) {
      if (standingOf(transfer) > 0 && (transfer.on_hold || transfer.status === 'pending'))
        yield `${label(deal)} has not released ${transfer.id}`;
      if (
        evidence.transfers.some(
          ({ recipient, source }) => recipient === transfer.recipient && source !== transfer.source,
        )
      )
        yield `${label(deal)} paid another sale's seller`;
    }
  }
}

function* ledgersAgainstBooks(evidence: Evidence): Iterable<string> {
  for (const deal of evidence.deals) {
    const cameIn = sum(
      capturedFor(evidence, deal),
      (payment) => keptOf(evidence, payment) - (payment.fee ?? 0),
    );
    const wentOut = sum(transfersFor(evidence, deal), (transfer) => standingOf(transfer) + transfer.fees);
    const due = { razorpay: cameIn - wentOut, courier: -freightFor(evidence, deal), buyer: 0, seller: 0 };
    for (const [name, paise] of Object.entries(due)) {
      const entered = sum(deal.ledger, ({ account, amount }) => (account === name ? toPaise(amount) : 0));
      if (entered !== paise)
        yield `${label(deal)} has ${formatPaise(entered)} for ${name}, not ${formatPaise(paise)}`;
    }
    if (sum(deal.ledger, ({ amount }) => toPaise(amount)) !== 0) yield `${label(deal)} does not balance`;
  }
}

export const PAYOUT_CHECKS: Record<string, Check> = {
  'doubled transfers': doubledTransfers,
  'sellers paid wrongly': sellersPaidWrongly,
  'ledgers at odds with the books': ledgersAgainstBooks,
};
