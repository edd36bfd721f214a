import { absenceOf } from '../../db/awards.ts';
import type { Db } from '../../db/database.ts';
import { findItems, isBarred } from '../../db/items.ts';
import { unpaidHolds } from '../../db/reservations.ts';
import { refuseHold } from '../../shared/deal/limits.ts';
import { faultInChoice, shopBidder } from '../../shared/negotiation/bidders.ts';
import type { Bidder } from '../../shared/negotiation/schemas.ts';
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

/** An item that cannot be had stays among the bidders, so that the buyer is told why it did not bid, unless its words may not be shown. */
export async function shopBidders(
  db: Db,
  caller: Caller,
  ticked: string[],
  quantity: number,
): Promise<Bidder[]> {
  const buyerId = requireUser(caller);
  const tickedIds = [...new Set(ticked.map((id) => id.toLowerCase()))];
  const found = await findItems(db, tickedIds);
  const fault = faultInChoice(tickedIds, found, buyerId);
  if (fault) throw invalid('item_ids', fault);
  const inStock = found.filter((entry) => absenceOf(entry.shop.settings.name, entry, quantity) === null);
  if (inStock.length === 0)
    throw new Problem(
      409,
      quantity === 1
        ? 'None of these items is in stock now.'
        : `None of these shops has ${quantity} in stock now.`,
    );

  const unpaid = await unpaidHolds(db, buyerId, caller.address);
  for (const { item, stock } of inStock) {
    const overLimit = refuseHold(unpaid, { itemId: item.id, onHand: stock.onHand });
    if (overLimit) throw new Problem(429, overLimit);
  }
  await spend(db, AUCTIONS_FOR_AN_ITEM.byUser, ...tickedIds.map((id) => `auctions/${id}/${buyerId}`));
  await spend(
    db,
    AUCTIONS_FOR_AN_ITEM.byAddress,
    ...tickedIds.map((id) => `auctions/${id}/${caller.address}`),
  );
  return found
    .filter((entry) => !isBarred(entry))
    .map((entry) => shopBidder(entry, quantity, inStock.includes(entry), Date.now()));
}
