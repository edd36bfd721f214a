// The rules run here and not in the workflow, so a bid is worked out once. A replay or a restart reads it back.
import { randomUUID } from 'node:crypto';
import type { Db } from '../db/database.ts';
import { strike } from '../db/deals/steps.ts';
import { announceChange, appendEvents } from '../db/events.ts';
import { canBeBought, findItems, type StockedItem } from '../db/items.ts';
import { updateNegotiation, withBidding, type NegotiationRow } from '../db/negotiations.ts';
import { lockReservations, unpaidHolds } from '../db/reservations.ts';
import { insertAuctionResult } from '../db/shops.ts';
import { refuseHold } from '../shared/deal/limits.ts';
import { isoTime, keyed, type KeyedEvent } from '../shared/events.ts';
import { isOver, lastOffers, playRound, type Auction } from '../shared/market/auction.ts';
import { briefsFor, type TacticBrief } from '../shared/market/brief.ts';
import { resumeAuction } from '../shared/market/resume.ts';
import type { Offer } from '../shared/market/schemas.ts';
import type { TacticChoice } from '../shared/market/types.ts';
import { marketFor } from '../shared/negotiation/bidders.ts';
import { bestOffers, resultOf, roundEvents, roundStarted } from '../shared/negotiation/bidding.ts';
import { contractFor } from '../shared/negotiation/contract.ts';
import { listBids } from '../shared/negotiation/list-bids.ts';
import type { NegotiationView } from '../shared/negotiation/schemas.ts';
import { resultFor } from '../shared/shop/results.ts';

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
}

const offersOf = ({ rounds }: NegotiationView): Offer[] => rounds.flatMap((round) => round.offers);
const isDecided = ({ status }: NegotiationView): boolean => status === 'NO_DEAL' || status === 'DEAL_FOUND';

function tickedItems(tx: Db, { request }: NegotiationRow): Promise<StockedItem[]> {
  return findItems(
    tx,
    request.sellers.flatMap((seller) => seller.item_id ?? []),
  );
}

async function auctionSoFar(
  tx: Db,
  row: NegotiationRow,
  bidding: NegotiationView,
  atMs: number,
): Promise<Auction> {
  const market = row.market ?? marketFor(row.request, await tickedItems(tx, row), randomUUID(), atMs);
  return resumeAuction(market, offersOf(bidding), bidding.walked);
}

interface Award {
  winner: Offer | null;
  won: StockedItem | null;
  obstacle: string | null;
}

/** The best offer whose item can still be had, and what each shop learns of the auction. */
async function awardToShop(tx: Db, row: NegotiationRow, auction: Auction, best: Offer[]): Promise<Award> {
  const { id: negotiationId, request, ownerId, clientAddress } = row;
  await lockReservations(tx);
  const stocked = await tickedItems(tx, row);
  const itemOf = (name: string): StockedItem | undefined =>
    stocked.find(
      ({ item }) => item.id === request.sellers.find((seller) => seller.seller_name === name)?.item_id,
    );
  const first = best.find((offer) => {
    const entry = itemOf(offer.seller_name);
    return entry && canBeBought(entry) && entry.shop.ownerId !== ownerId;
  });
  const wanted = (first && itemOf(first.seller_name)) ?? null;
  const obstacle =
    wanted &&
    refuseHold(await unpaidHolds(tx, ownerId ?? '', clientAddress, [wanted.item.id]), [wanted.item.id]);
  const award =
    first && obstacle === null
      ? { winner: first, won: wanted, obstacle }
      : { winner: null, won: null, obstacle };

  const standings = { best, last: lastOffers(auction), winner: award.winner };
  for (const { seller_name } of request.sellers) {
    const entry = itemOf(seller_name);
    if (entry)
      await insertAuctionResult(tx, {
        negotiationId,
        shopId: entry.shop.id,
        itemTitle: entry.item.title,
        result: resultFor(seller_name, standings),
      });
  }
  await announceChange(tx, ...stocked.map(({ shop }) => shop.ownerId));
  return award;
}

export function auctionActivities(db: Db): AuctionActivities {
  return {
    playRound: (id, choices, atMs) =>
      withBidding(db, id, async (tx, row, bidding) => {
        if (isDecided(bidding)) return null;
        const before = await auctionSoFar(tx, row, bidding, atMs);
        const { seed, buyer, sellers } = before;
        if (row.market === null) await updateNegotiation(tx, id, { market: { seed, buyer, sellers } });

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

    closeAuction: (id, atMs, authorizeMs) =>
      withBidding(db, id, async (tx, row, bidding) => {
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
        const { winner, won, obstacle } =
          row.request.seed === null
            ? await awardToShop(tx, row, auction, best)
            : { winner: best[0] ?? null, won: null, obstacle: null };
        const result = resultOf(auction, best, winner, obstacle);
        await appendEvents(tx, id, [...events, keyed(result, '', atMs)]);
        await updateNegotiation(tx, id, { isBidding: false, market: null });
        if (!winner) {
          await announceChange(tx, row.ownerId);
          return { bids: listBids(offers), noDeal: result.explanation };
        }
        await strike(
          tx,
          {
            ...contractFor(row.request, winner, won?.item ?? null),
            buyerId: row.ownerId,
            sellerId: won?.shop.ownerId ?? null,
          },
          won && {
            sourceId: won.shop.id,
            stockKey: won.item.stockKey,
            itemId: won.item.id,
            clientAddress: row.clientAddress,
          },
          {
            event_type: 'DEAL_FOUND',
            by: 'underbid',
            amount: winner.price,
            expires_at: isoTime(atMs + authorizeMs),
          },
          { atMs },
        );
        return { bids: listBids(offers), noDeal: null };
      }),
  };
}
