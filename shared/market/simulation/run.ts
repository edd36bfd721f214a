import { isOver, openAuction, playRound, rankValidOffers, type Auction, type Round } from '../auction.ts';
import type { Offer } from '../schemas.ts';
import type { Market, TacticChoice } from '../types.ts';

export interface NamedMarket extends Market {
  id: number | string;
}

export interface Outcome {
  deal: Offer | null;
  rounds: Round[];
}

/** Stands where the model does in a negotiation. */
export type Chooser = (auction: Auction) => Record<string, TacticChoice | undefined>;

/** Plays a market to its end. With no chooser the rules decide throughout. */
export function runMarket(market: Market, choose?: Chooser): Outcome {
  let auction = openAuction(market);
  const rounds: Round[] = [];
  while (!isOver(auction)) {
    const played = playRound(auction, choose?.(auction) ?? {});
    auction = played.auction;
    rounds.push(played.round);
  }
  return { deal: rankValidOffers(auction)[0] ?? null, rounds };
}
