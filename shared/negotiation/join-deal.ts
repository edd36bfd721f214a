import { settlementOf, settlementStatusOf } from '../deal/summaries.ts';
import { dealCard, type DealRecord } from '../deal/view.ts';
import { refuseChoice } from './choice.ts';
import type { NegotiationView } from './schemas.ts';

/** From its deal on, a negotiation's status is the deal's to say. */
export function joinDeal(
  bidding: NegotiationView,
  record: DealRecord | undefined,
  nowMs: number,
): NegotiationView {
  if (!record) return bidding;
  return {
    ...bidding,
    status: settlementStatusOf(record.deal),
    can_take_bid: bidding.final_bids.length > 1 && refuseChoice(record.deal, nowMs) === null,
    deal: dealCard(record, 'buyer', nowMs),
    settlement: settlementOf(record.deal, 'buyer'),
    shipment_id: record.deal.shipment?.id ?? null,
  };
}
