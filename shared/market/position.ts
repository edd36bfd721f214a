import { openingQuote, quoteAt } from './pricing.ts';
import { isValid, rankValidBids } from './ranking.ts';
import type { Auction, Bid, Quote, ScoringRule, Seller } from './types.ts';

export type Standing = 'opening' | 'leading' | 'trailing' | 'over_budget';

/** Where the offers so far leave a seller. Rationales and briefs are made from this, so the budget cannot reach them. */
export interface Position {
  seller: Seller;
  rule: ScoringRule;
  roundNumber: number;
  standing: Standing;
  /** Whether the best valid offer so far is one of its own. */
  leads: boolean;
  /** Its last offer or, in round 1, its opening price and terms. */
  current: Quote;
  ownBids: Bid[];
  /** Each rival's latest offer, without its name or whether it was valid. */
  rivalQuotes: Quote[];
}

function standingOf(lastBid: Bid | undefined, leads: boolean): Standing {
  if (!lastBid) return 'opening';
  if (!isValid(lastBid)) return 'over_budget';
  return leads ? 'leading' : 'trailing';
}

/** Null for a seller that cannot meet the delivery limit. */
export function positionOf(auction: Auction, seller: Seller): Position | null {
  const { referencePricePaise, maxDeliveryDays, weights } = auction.buyer;
  const latestBids = new Map(auction.bids.map((bid) => [bid.sellerName, bid]));
  const lastBid = latestBids.get(seller.name);
  const current = lastBid ? quoteAt(lastBid, lastBid.pricePaise) : openingQuote(seller, maxDeliveryDays);
  if (!current) return null;
  const leads = rankValidBids(auction)[0]?.sellerName === seller.name;
  return {
    seller,
    rule: { referencePricePaise, maxDeliveryDays, weights },
    roundNumber: auction.roundsPlayed + 1,
    standing: standingOf(lastBid, leads),
    leads,
    current,
    ownBids: auction.bids.filter((bid) => bid.sellerName === seller.name),
    rivalQuotes: [...latestBids.values()]
      .filter((bid) => bid !== lastBid)
      .map((bid) => quoteAt(bid, bid.pricePaise)),
  };
}
