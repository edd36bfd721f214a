// A sale with no tax invoice has a receipt. It is in no series, and is worked out from the deal whenever it is asked for.
import type { Address } from '../address.ts';
import type { Deal } from '../deal/deal.ts';
import type { RefundNews } from '../deal/events.ts';
import { givenBackPaise, refundedPaise, refundOf } from '../deal/money.ts';
import type { DealRecord } from '../deal/view.ts';
import { referenceOf } from '../deal/words.ts';
import { addressLine } from '../tax/seller.ts';
import { goodsOf } from './due.ts';
import { amountWords, dateWords, unitPriceWords, type Line, type Sheet } from './sheet.ts';

const REFUND_WORDS: Record<RefundNews['status'], string> = {
  started: 'Refund on its way',
  completed: 'Refunded',
  failed: 'Refund delayed',
};

function givenBack(deal: Deal): Line[] {
  const refund = refundOf(deal, deal.payment?.id);
  const refundPaise = refundedPaise(deal);
  const chargedBackPaise = givenBackPaise(deal) - refundPaise;
  const lines: Line[] = [];
  if (refund)
    lines.push([`${REFUND_WORDS[refund.status]}, ${dateWords(refund.at)}`, amountWords(-refundPaise)]);
  if (chargedBackPaise > 0) lines.push(["Taken back by the buyer's bank", amountWords(-chargedBackPaise)]);
  if (lines.length > 0)
    lines.push(['Paid, less what is given back', amountWords(deal.amountPaise - givenBackPaise(deal))]);
  return lines;
}

/** Null until it is paid, online or in person. */
export function paidAt({ events, deal }: DealRecord): string | null {
  return deal.payment?.at ?? events.find(({ event_type }) => event_type === 'HANDOVER_COMPLETED')?.at ?? null;
}

export function receiptFor({ contract, deal }: DealRecord, address: Address | null, issuedAt: string): Sheet {
  const { amountPaise, quantity, handling } = contract;
  const isInPerson = handling === 'in_person';
  return {
    title: 'Receipt',
    issuedAt,
    warning: isInPerson || contract.isLive ? null : 'TEST: no real money moved.',
    seller: {
      name: contract.sellerName,
      lines: [handling === 'simulated' ? 'A simulated seller' : 'Sold through Underbid'],
    },
    facts: [
      ['Order', referenceOf(deal.id)],
      ['Paid on', dateWords(issuedAt)],
      ['Payment', deal.payment?.id ?? 'In person'],
    ],
    parties: [
      { heading: 'Sold to', lines: address ? [address.name, addressLine(address)] : [contract.buyerName] },
    ],
    goods: {
      ...goodsOf(contract),
      columns: [
        ['Quantity', String(quantity)],
        ['Unit price', unitPriceWords(amountPaise, quantity)],
        ['Amount', amountWords(amountPaise)],
      ],
    },
    sums: [],
    total: ['Total paid', amountWords(amountPaise)],
    afterwards: givenBack(deal),
    notes: [
      ...(isInPerson ? ['The seller recorded this hand-over. Underbid did not handle the money.'] : []),
      'This is not a tax invoice.',
    ],
  };
}
