// One deal as the operator sees it: both sides, in words that are neither's.
import { STEPS } from '../deal/states.ts';
import { keptPaise } from '../deal/money.ts';
import { possibleRulings } from '../deal/operator.ts';
import { payoutStatus } from '../deal/payout.ts';
import { dealCard, dealView, type DealRecord, type Particulars } from '../deal/view.ts';
import { describeEvent } from '../deal/words.ts';
import { toRupees } from '../money.ts';
import { needsOf } from './attention.ts';
import type { Case, CaseCard } from './schemas.ts';

export function caseCard(record: DealRecord, nowMs: number): CaseCard {
  const { deal_id, title, amount, label, tone, created_at } = dealCard(record, 'seller', nowMs);
  return { deal_id, title, amount, label, tone, created_at, needs: needsOf(record.deal) };
}

export function caseView(
  record: DealRecord,
  known: Particulars,
  nowMs: number,
): Omit<Case, 'buyer' | 'seller' | 'ledger' | 'workflows_url'> {
  const { deal, events } = record;
  const view = dealView(record, known, 'seller', nowMs);
  const { description, photo_url, condition, defects, awb, problem, messages } = view;
  const { sku, quantity, delivery_days, warranty_months, addons, listing_id, delivery_address } = view;
  return {
    ...caseCard(record, nowMs),
    description,
    photo_url,
    condition,
    defects,
    sku,
    quantity,
    delivery_days,
    warranty_months,
    addons,
    listing_id,
    delivery_address,
    awb,
    problem,
    messages,
    payment_id: deal.payment?.id ?? null,
    payout_status: payoutStatus(deal),
    refundable: toRupees(keptPaise(deal)),
    rulings: possibleRulings(deal),
    timeline: events.flatMap((event, index) => {
      const { privateTo = null } = STEPS[event.event_type];
      const text = describeEvent(event, deal, privateTo);
      return text === null
        ? []
        : { seq: index + 1, at: event.at, text: privateTo ? `To the ${privateTo}: ${text}` : text };
    }),
  };
}
