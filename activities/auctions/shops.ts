// What real shops add to an auction: their prices and stock at its start, and the award at its end.
import { createHmac, randomUUID } from 'node:crypto';
import { entriesOf, obstacleTo, type Entry } from '../../db/awards.ts';
import { buyerRecordOf } from '../../db/buyer-records.ts';
import type { Db } from '../../db/database.ts';
import { announceChange } from '../../db/events.ts';
import type { StockedItem } from '../../db/items.ts';
import { updateNegotiation, type NegotiationRow } from '../../db/negotiations.ts';
import { lockReservations } from '../../db/reservations.ts';
import { insertAuctionResult } from '../../db/shops.ts';
import { priceAt } from '../../shared/catalog/sale.ts';
import { lastOffers, type Auction } from '../../shared/market/auction.ts';
import type { Offer } from '../../shared/market/schemas.ts';
import type { Market, Seller } from '../../shared/market/types.ts';
import { toRupees } from '../../shared/money.ts';
import type { Absence, Award } from '../../shared/negotiation/bidding.ts';
import { buyerOf } from '../../shared/negotiation/view.ts';
import { resultFor } from '../../shared/shop/results.ts';
import { asSeller } from '../../shared/shop/terms.ts';

const absencesAmong = (entries: Entry[]): Absence[] => entries.flatMap(({ absence }) => absence ?? []);

/** Only what can be had now bids, so that no shop gives way to a rival that could not deliver. */
export async function openShopMarket(
  tx: Db,
  row: NegotiationRow,
  secret: string,
  atMs: number,
): Promise<{ market: Market; absent: Absence[] }> {
  const entries = await entriesOf(tx, row);
  const { quantity } = row.request;
  const sellers: Seller[] = [];
  for (const { name, stocked, absence } of entries) {
    if (!stocked || absence) continue;
    const { item, shop } = stocked;
    const privateSeed = createHmac('sha256', secret).update(item.id).digest('hex');
    sellers.push(
      asSeller(name, item, shop.settings, quantity, atMs, {
        privateSeed,
        buyerRecord: await buyerRecordOf(tx, row, item.id, priceAt(item, atMs)),
      }),
    );
  }
  // A saving is shown against the price that the shop bids down from, which may have changed since it was ticked.
  const bidders = row.request.sellers.map((bidder) => {
    const seller = sellers.find(({ name }) => name === bidder.seller_name);
    return { ...bidder, list_price: seller ? toRupees(seller.openingPaise * quantity) : null };
  });
  await updateNegotiation(tx, row.id, { request: { ...row.request, sellers: bidders } });
  // The seed sets how far above its floor each shop stops, so the buyer must not know it.
  return {
    market: { seed: randomUUID(), buyer: buyerOf(row.request), sellers, quantity },
    absent: absencesAmong(entries),
  };
}

/** The best offer whose item can still be had wins, and each shop learns how it did. */
export async function awardToShop(
  tx: Db,
  row: NegotiationRow,
  auction: Auction,
  best: Offer[],
): Promise<Award & { won: StockedItem | null }> {
  await lockReservations(tx);
  const entries = await entriesOf(tx, row);
  const entryOf = (offer: Offer | undefined): Entry | undefined =>
    entries.find(({ name }) => name === offer?.seller_name);
  const first = best.find((offer) => entryOf(offer)?.absence === null);
  const wanted = entryOf(first)?.stocked ?? null;
  const obstacle = wanted && ((await obstacleTo(tx, row, wanted))?.reason ?? null);
  const winner = obstacle === null ? (first ?? null) : null;

  const standings = { best, last: lastOffers(auction), winner };
  for (const { name, stocked } of entries) {
    if (!stocked) continue;
    const seller = auction.sellers.find((each) => each.name === name);
    const listPaise = seller ? seller.openingPaise * auction.quantity : null;
    await insertAuctionResult(tx, {
      negotiationId: row.id,
      shopId: stocked.shop.id,
      sellerName: name,
      itemTitle: stocked.item.title,
      quantity: auction.quantity,
      result: resultFor(name, standings, listPaise),
    });
  }
  await announceChange(tx, ...entries.map(({ stocked }) => stocked?.shop.ownerId ?? null));
  return { winner, won: winner && wanted, obstacle, absent: absencesAmong(entries) };
}
