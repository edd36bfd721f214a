// Who bids in a negotiation: three simulated sellers, or the shops whose items the buyer ticked. Never both.
import { randomUUID } from 'node:crypto';
import type { Db } from '../../db/database.ts';
import { refuseHold } from '../../db/holds.ts';
import { canBeBought, findWares, type Ware } from '../../db/items.ts';
import type { NegotiationRow } from '../../db/negotiations.ts';
import { priceAt } from '../../shared/catalog/sale.ts';
import { drawSellers } from '../../shared/market/simulated-sellers.ts';
import type { Market } from '../../shared/market/types.ts';
import { toRupees, type Paise } from '../../shared/money.ts';
import type { Bidder, NegotiationRequest } from '../../shared/negotiation/schemas.ts';
import { buyerOf } from '../../shared/negotiation/view.ts';
import { asSeller } from '../../shared/shop/terms.ts';
import { DAY_MS } from '../../shared/time.ts';
import { requireUser, type Caller } from '../accounts/caller.ts';
import { spend } from '../http/limits.ts';
import { invalid, Problem } from '../http/problem.ts';

const refusal = 'One of these items has been in too many of your auctions today. Try again tomorrow.';
/** Each auction shows a little of where a shop stops, so nobody gets to run many for one item. */
const AUCTIONS_FOR_AN_ITEM = {
  byUser: { max: 10, windowMs: DAY_MS, refusal },
  byAddress: { max: 60, windowMs: DAY_MS, refusal },
};

export function simulatedBidders(seed: string, referencePricePaise: Paise): Bidder[] {
  return drawSellers(seed, referencePricePaise).map(({ name }) => ({
    seller_name: name,
    item_id: null,
    item_title: null,
    list_price: null,
    is_demo: false,
  }));
}

async function othersWares(db: Db, buyerId: string | null, itemIds: string[]): Promise<Ware[]> {
  const wares = await findWares(db, itemIds);
  if (wares.length < itemIds.length) throw invalid('item_ids', 'must name items that exist');
  if (wares.some(({ shop }) => shop.ownerId === buyerId))
    throw invalid('item_ids', "must not name your own shop's items");
  return wares;
}

export async function shopBidders(db: Db, caller: Caller, ticked: string[]): Promise<Bidder[]> {
  const buyerId = requireUser(caller);
  const wares = await othersWares(db, buyerId, [...new Set(ticked.map((id) => id.toLowerCase()))]);
  if (new Set(wares.map(({ shop }) => shop.id)).size < wares.length)
    throw invalid('item_ids', 'must name at most one item from each shop');
  const inStock = wares.filter(canBeBought);
  if (inStock.length === 0) throw new Problem(409, 'None of these items is in stock now.');

  const itemIds = inStock.map(({ item }) => item.id);
  const tooManyHolds = await refuseHold(db, { ownerId: buyerId, clientAddress: caller.address }, itemIds);
  if (tooManyHolds) throw new Problem(429, tooManyHolds);
  await spend(db, AUCTIONS_FOR_AN_ITEM.byUser, ...itemIds.map((id) => `auctions/${id}/${buyerId}`));
  await spend(db, AUCTIONS_FOR_AN_ITEM.byAddress, ...itemIds.map((id) => `auctions/${id}/${caller.address}`));
  return inStock.map(({ item, shop }) => ({
    seller_name: shop.settings.name,
    is_demo: shop.settings.is_demo === true,
    item_id: item.id,
    item_title: item.title,
    list_price: toRupees(priceAt(item, Date.now())),
  }));
}

function itemIdsOf({ sellers }: NegotiationRequest): string[] {
  return sellers.flatMap((seller) => seller.item_id ?? []);
}

/** Prices and floors as they are at the start. The workflow keeps this snapshot to the end. */
export async function marketFor(db: Db, { request, ownerId }: NegotiationRow): Promise<Market> {
  const buyer = buyerOf(request);
  if (request.seed !== null)
    return { seed: request.seed, buyer, sellers: drawSellers(request.seed, buyer.referencePricePaise) };
  const wares = await othersWares(db, ownerId, itemIdsOf(request));
  const sellers = wares.map(({ item, shop }, index) =>
    asSeller(request.sellers[index]?.seller_name ?? '', item, shop.settings, Date.now()),
  );
  // The seed sets how far above its floor each shop stops, so the buyer must not know it.
  return { seed: randomUUID(), buyer, sellers };
}
