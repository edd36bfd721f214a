import type { Paise } from '../money.ts';
import { ladderOf, type Ladder } from './ladder.ts';
import { quoteKeeping, termsOnOffer } from './pricing.ts';
import { bestQuote, compareEntries, violationsOf, type Entry } from './ranking.ts';
import { stretchTowards } from './stretch.ts';
import type { Market, Quote, Seller, Terms } from './types.ts';

/** Only the auction sees the budget and every floor. These are all the answers that it gives a seller's agent. */
export interface Referee {
  /** The seller's terms that it is willing to bring within the budget. */
  viableTerms: Terms[];
  isWithinLimits(quote: Quote): boolean;
  /** What the seller keeps at its first step that puts viable terms within the budget. */
  stretchFor(terms: Terms): Paise;
  /** Whether a rival has the room to outbid the quote. */
  isBeatable(quote: Quote): boolean;
  /** Whether the seller has the room to outbid every valid offer among these. */
  canStillWin(offers: Entry[]): boolean;
}

export interface Contender {
  seller: Seller;
  ladder: Ladder;
  referee: Referee;
}

export function contendersIn(market: Market): Contender[] {
  const { buyer, sellers, seed } = market;
  const isWithinLimits = (quote: Quote): boolean => violationsOf(buyer, quote).length === 0;
  const beats = (first: Entry, second: Entry): boolean => compareEntries(market, first, second) < 0;

  const field = sellers.map((seller) => {
    const ladder = ladderOf(seller, seed);
    const viableTerms = termsOnOffer(seller, buyer.maxDeliveryDays).filter((terms) =>
      isWithinLimits(quoteKeeping(seller, terms, stretchTowards(buyer.budgetPaise, seller, ladder, terms))),
    );
    const best = bestQuote(
      buyer,
      viableTerms.map((terms) => quoteKeeping(seller, terms, ladder.reservePaise)),
    );
    return { seller, ladder, viableTerms, utmost: best && { ...best, sellerName: seller.name } };
  });

  return field.map(({ seller, ladder, viableTerms, utmost }) => {
    const isRivals = ({ sellerName }: Entry): boolean => sellerName !== seller.name;
    const threats = field.flatMap((each) => each.utmost ?? []).filter(isRivals);
    const referee: Referee = {
      viableTerms,
      isWithinLimits,
      stretchFor: (terms) => stretchTowards(buyer.budgetPaise, seller, ladder, terms),
      isBeatable: (quote) => threats.some((threat) => beats(threat, { ...quote, sellerName: seller.name })),
      canStillWin: (offers) =>
        utmost !== undefined &&
        !offers.some((offer) => isRivals(offer) && isWithinLimits(offer) && beats(offer, utmost)),
    };
    return { seller, ladder, referee };
  });
}
