import { toPaise } from '../money.ts';
import { openAuction } from './auction.ts';
import type { Offer } from './schemas.ts';
import { scoreOf } from './score.ts';
import type { Auction, Bid, Market } from './types.ts';

function toBid({ buyer, quantity = 1 }: Market, offer: Offer): Bid {
  const quote = {
    pricePaise: toPaise(offer.price) / quantity,
    deliveryDays: offer.delivery_days,
    warrantyMonths: offer.warranty_months,
    addons: offer.addons,
  };
  return {
    ...quote,
    sellerName: offer.seller_name,
    roundNumber: offer.round_number,
    violations: offer.violations,
    score: offer.utility_score ?? scoreOf(buyer, quote),
    choice: { tactic: offer.strategy_action, rationale: offer.strategy_rationale },
    source: offer.strategy_source,
  };
}

/** An auction as far as it has been shown. The stored offers are taken as they are, and never worked out again. */
export function resumeAuction(
  market: Market,
  offers: Offer[],
  allWalked: { seller_name: string; round_number: number }[],
): Auction {
  const walked = allWalked.filter((walk) =>
    market.sellers.some((seller) => seller.name === walk.seller_name),
  );
  return {
    ...openAuction(market),
    roundsPlayed: Math.max(0, ...[...offers, ...walked].map((move) => move.round_number)),
    bids: offers.map((offer) => toBid(market, offer)),
    walkedSellerNames: walked.map((walk) => walk.seller_name),
  };
}
