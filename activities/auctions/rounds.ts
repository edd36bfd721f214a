// The rules run here and not in the workflow, so a bid is worked out once. A replay or a restart reads it back.
import { strikeBid } from '../../db/awards.ts';
import type { Db } from '../../db/database.ts';
import { findDeal } from '../../db/deals/read.ts';
import { announceChange, appendEvents } from '../../db/events.ts';
import { updateNegotiation, withBidding, type NegotiationRow } from '../../db/negotiations.ts';
import { sharedSecret } from '../../db/secrets.ts';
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
}

export interface AuctionActivities {
  /** Places the bids of one round, unless they are stored already, and opens the next. Null after the last. */
  playRound(negotiationId: string, choices: Choices | null, atMs: number): Promise<OpenRound | null>;
  /** Plays any rounds that are left by the rules, and strikes the deal, all in one transaction. */
  closeAuction(negotiationId: string, atMs: number, authorizeMs: number): Promise<AuctionResult>;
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

  /** The secret is read outside the transaction, so that a rollback cannot leave one in use that was never stored. */
  const withAuction: typeof withBidding = async (...given) => {
    secret ??= await sharedSecret(db, 'auctions');
    return withBidding(...given);
  };

  return {
    playRound: (id, choices, atMs) =>
      withAuction(db, id, async (tx, row, bidding) => {
        if (isDecided(bidding)) return null;
        const before = await auctionSoFar(tx, row, bidding, atMs);
        const { seed, buyer, sellers, quantity } = before;
        if (row.market === null)
          await updateNegotiation(tx, id, { market: { seed, buyer, sellers, quantity } });

        const played =
          choices?.round === before.roundsPlayed + 1 ? playRound(before, choices.bySeller) : null;
        const auction = played?.auction ?? before;
        const next = isOver(auction)
          ? null
          : { number: auction.roundsPlayed + 1, briefs: briefsFor(auction) };
        await appendEvents(tx, id, [
          ...(played ? roundEvents(played.round, atMs) : []),
          ...(next ? [roundStarted(next.number, atMs)] : []),
        ]);
        return next;
      }),

    latestDealId: async (id) => (await findDeal(db, 'negotiationId', id))?.deal.id ?? id,

    closeAuction: (id, atMs, authorizeMs) =>
      withAuction(db, id, async (tx, row, bidding) => {
        if (isDecided(bidding))
          return {
            bids: listBids(offersOf(bidding)),
            noDeal: bidding.winning_offer ? null : bidding.explanation,
          };
        let auction = await auctionSoFar(tx, row, bidding, atMs);
        const [offers, events]: [Offer[], KeyedEvent[]] = [offersOf(bidding), []];
        while (!isOver(auction)) {
          const played = playRound(auction, {});
          auction = played.auction;
          offers.push(...played.round.offers);
          events.push(...roundEvents(played.round, atMs));
        }

        const best = bestOffers(auction);
        const { won, ...award } =
          row.request.seed === null
            ? await awardToShop(tx, row, auction, best)
            : { winner: best[0] ?? null, won: null, obstacle: null, absent: [] };
        const { winner } = award;
        const result = resultOf(row.request, auction, best, award);
        await appendEvents(tx, id, [...events, keyed(result, '', atMs)]);
        await updateNegotiation(tx, id, { isBidding: false, market: null });
        if (!winner) {
          await announceChange(tx, row.ownerId);
          return { bids: listBids(offers), noDeal: result.explanation };
        }
        // A negotiation's first deal shares its id.
        const expiresAt = isoTime(atMs + authorizeMs);
        await strikeBid(tx, row, { dealId: id, offer: winner, won, by: 'underbid', expiresAt }, { atMs });
        return { bids: listBids(offers), noDeal: null };
      }),
  };
}
