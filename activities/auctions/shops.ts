// What real shops add to an auction: their prices and stock at its start, and the award at its end.
import { createHmac, randomUUID } from 'node:crypto';
import { buyerRecordOf } from '../../db/buyer-records.ts';
import type { Db } from '../../db/database.ts';
import { announceChange } from '../../db/events.ts';
import { canBeBought, findItems, type StockedItem } from '../../db/items.ts';
import { updateNegotiation, type NegotiationRow } from '../../db/negotiations.ts';
import { lockReservations, unpaidHolds } from '../../db/reservations.ts';
import { insertAuctionResult } from '../../db/shops.ts';
import { priceAt } from '../../shared/catalog/sale.ts';
import { refuseHold } from '../../shared/deal/limits.ts';
import { lastOffers, type Auction } from '../../shared/market/auction.ts';
import type { Offer } from '../../shared/market/schemas.ts';
import type { Market, Seller } from '../../shared/market/types.ts';
import { toRupees } from '../../shared/money.ts';
import type { Absence, Award } from '../../shared/negotiation/bidding.ts';
import { buyerOf } from '../../shared/negotiation/view.ts';
import { resultFor } from '../../shared/shop/results.ts';
import { asSeller } from '../../shared/shop/terms.ts';

interface Entry {
  name: string;
  /** Undefined once its shop has deleted it. */
  stocked: StockedItem | undefined;
  absence: Absence['cause'] | null;
}

async function entriesOf(tx: Db, { request, ownerId }: NegotiationRow): Promise<Entry[]> {
  const found = await findItems(
    tx,
    request.sellers.flatMap((seller) => seller.item_id ?? []),
  );
  return request.sellers.map(({ seller_name: name, item_id }) => {
    const stocked = found.find(({ item }) => item.id === item_id);
    const isOnSale =
      stocked &&
      stocked.shop.ownerId !== ownerId &&
      canBeBought({ ...stocked, stock: { ...stocked.stock, available: null } });
    return {
      name,
      stocked,
      absence: !isOnSale ? 'off_sale' : stocked.stock.available === 0 ? 'sold_out' : null,
    };
  });
}

const absencesAmong = (entries: Entry[]): Absence[] =>
  entries.flatMap(({ name, absence }) => (absence ? { sellerName: name, cause: absence } : []));

/** Only what can be had now bids, so that no shop gives way to a rival that could not deliver. */
export async function openShopMarket(
  tx: Db,
  row: NegotiationRow,
  secret: string,
  atMs: number,
): Promise<{ market: Market; absent: Absence[] }> {
  const entries = await entriesOf(tx, row);
  const sellers: Seller[] = [];
  for (const { name, stocked, absence } of entries) {
    if (!stocked || absence) continue;
    const { item, shop } = stocked;
    const privateSeed = createHmac('sha256', secret).update(item.id).digest('hex');
    sellers.push(
      asSeller(name, item, shop.settings, atMs, {
        privateSeed,
        buyerRecord: await buyerRecordOf(tx, row, item.id, priceAt(item, atMs)),
      }),
    );
  }
  // A saving is shown against the price that the shop bids down from, which may have changed since it was ticked.
  const bidders = row.request.sellers.map((bidder) => {
    const seller = sellers.find(({ name }) => name === bidder.seller_name);
    return seller ? { ...bidder, list_price: toRupees(seller.openingPaise) } : bidder;
  });
  await updateNegotiation(tx, row.id, { request: { ...row.request, sellers: bidders } });
  // The seed sets how far above its floor each shop stops, so the buyer must not know it.
  return {
    market: { seed: randomUUID(), buyer: buyerOf(row.request), sellers },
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
  const obstacle =
    wanted &&
    refuseHold(await unpaidHolds(tx, row.ownerId ?? '', row.clientAddress), {
      itemId: wanted.item.id,
      onHand: wanted.stock.onHand,
    });
  const winner = obstacle === null ? (first ?? null) : null;

  const standings = { best, last: lastOffers(auction), winner };
  for (const { name, stocked } of entries) {
    if (!stocked) continue;
    const listPaise = auction.sellers.find((seller) => seller.name === name)?.openingPaise ?? null;
    await insertAuctionResult(tx, {
      negotiationId: row.id,
      shopId: stocked.shop.id,
      itemTitle: stocked.item.title,
      result: resultFor(name, standings, listPaise),
    });
  }
  await announceChange(tx, ...entries.map(({ stocked }) => stocked?.shop.ownerId ?? null));
  return { winner, won: winner && wanted, obstacle, absent: absencesAmong(entries) };
}
