// The rules run here and not in the workflow, so a bid is worked out once. A replay or a restart reads it back.
import { strikeBid } from '../../db/awards.ts';
import type { Db } from '../../db/database.ts';
import { findDeal } from '../../db/deals/read.ts';
import { announceChange, appendEvents } from '../../db/events.ts';
import { recordBidding, withBidding, type NegotiationRow } from '../../db/negotiations.ts';
import { sharedSecret } from '../../db/secrets.ts';
import type { Deal } from '../../shared/deal/deal.ts';
import { isoTime, keyed, type KeyedEvent } from '../../shared/events.ts';
import { isOver, playRound, type Auction } from '../../shared/market/auction.ts';
import { briefsFor, type TacticBrief } from '../../shared/market/brief.ts';
import { resumeAuction } from '../../shared/market/resume.ts';
import type { Offer } from '../../shared/market/schemas.ts';
import { drawSellers } from '../../shared/market/simulated-sellers.ts';
import type { TacticChoice } from '../../shared/market/types.ts';
import {
  absenceEvents,
  bestOffers,
  resultOf,
  roundEvents,
  roundStarted,
} from '../../shared/negotiation/bidding.ts';
import { listBids } from '../../shared/negotiation/list-bids.ts';
import type { NegotiationView } from '../../shared/negotiation/schemas.ts';
import { buyerOf } from '../../shared/negotiation/view.ts';
import { awardToShop, openShopMarket } from './shops.ts';

export interface OpenRound {
  number: number;
  briefs: TacticBrief[];
}

export interface Choices {
  round: number;
  bySeller: Record<string, TacticChoice | undefined>;
}

export interface AuctionResult {
  /** As Markdown, for the operator. */
  bids: string;
  /** Why there is no deal, or null when one was struck. */
  noDeal: string | null;
  /** The deal, if this very call struck it. */
  struck?: Deal;
}

export interface AuctionActivities {
  /**
   * Places the bids of the round that `choices` are for, unless they are stored already, and opens the next. With
   * `rules` it plays every round that is left. After the last it strikes the deal, all in one transaction.
   */
  playAuction(
    negotiationId: string,
    choices: Choices | 'rules',
    atMs: number,
    authorizeMs: number,
  ): Promise<OpenRound | AuctionResult>;
  /** Another than the first once the buyer has taken another bid. */
  latestDealId(negotiationId: string): Promise<string>;
}

const offersOf = ({ rounds }: NegotiationView): Offer[] => rounds.flatMap((round) => round.offers);
const isDecided = ({ status }: NegotiationView): boolean => status === 'NO_DEAL' || status === 'DEAL_FOUND';

export function auctionActivities(db: Db): AuctionActivities {
  let secret: string | undefined;

  async function auctionSoFar(
    tx: Db,
    row: NegotiationRow,
    bidding: NegotiationView,
    atMs: number,
  ): Promise<Auction> {
    const { seed, quantity } = row.request;
    const buyer = buyerOf(row.request);
    let market =
      row.market ??
      (seed === null
        ? null
        : { seed, buyer, quantity, sellers: drawSellers(seed, buyer.referencePricePaise) });
    if (!market) {
      const opened = await openShopMarket(tx, row, secret ?? '', atMs);
      if (opened.absent.length > 0) await appendEvents(tx, row.id, absenceEvents(opened.absent, atMs));
      market = opened.market;
    }
    return resumeAuction(market, offersOf(bidding), bidding.walked);
  }

  async function close(
    tx: Db,
    row: NegotiationRow,
    auction: Auction,
    { events, bids }: { events: KeyedEvent[]; bids: string },
    atMs: number,
    authorizeMs: number,
  ): Promise<AuctionResult> {
    const best = bestOffers(auction);
    const { won, ...award } =
      row.request.seed === null
        ? await awardToShop(tx, row, auction, best)
        : { winner: best[0] ?? null, won: null, obstacle: null, absent: [] };
    const { winner } = award;
    const result = resultOf(row.request, auction, best, award);
    await recordBidding(tx, row.id, [...events, keyed(result, '', atMs)], { isBidding: false, market: null });
    if (!winner) {
      await announceChange(tx, row.ownerId);
      return { bids, noDeal: result.explanation };
    }
    // A negotiation's first deal shares its id.
    const expiresAt = isoTime(atMs + authorizeMs);
    const striking = { dealId: row.id, offer: winner, won, by: 'underbid', expiresAt } as const;
    return { bids, noDeal: null, struck: (await strikeBid(tx, row, striking, { atMs })).deal };
  }

  return {
    async playAuction(id, choices, atMs, authorizeMs) {
      // Read outside the transaction, so that a rollback cannot leave one in use that was never stored.
      secret ??= await sharedSecret(db, 'auctions');
      return withBidding(db, id, async (tx, row, bidding) => {
        const [offers, events]: [Offer[], KeyedEvent[]] = [offersOf(bidding), []];
        if (isDecided(bidding))
          return { bids: listBids(offers), noDeal: bidding.winning_offer ? null : bidding.explanation };

        let auction = await auctionSoFar(tx, row, bidding, atMs);
        while (!isOver(auction) && (choices === 'rules' || choices.round === auction.roundsPlayed + 1)) {
          const played = playRound(auction, choices === 'rules' ? {} : choices.bySeller);
          auction = played.auction;
          offers.push(...played.round.offers);
          events.push(...roundEvents(played.round, atMs));
        }
        if (isOver(auction))
          return close(tx, row, auction, { events, bids: listBids(offers) }, atMs, authorizeMs);

        const { seed, buyer, sellers, quantity, roundsPlayed } = auction;
        events.push(roundStarted(roundsPlayed + 1, atMs));
        if (row.market) await appendEvents(tx, id, events);
        else await recordBidding(tx, id, events, { market: { seed, buyer, sellers, quantity } });
        return { number: roundsPlayed + 1, briefs: briefsFor(auction) };
      });
    },

    latestDealId: async (id) => (await findDeal(db, 'negotiationId', id))?.deal.id ?? id,
  };
}
