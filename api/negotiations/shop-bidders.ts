import { absenceOf, refuseHoldOfItem } from '../../db/awards.ts';
import type { Db } from '../../db/database.ts';
import { findItems, isBarred } from '../../db/items.ts';
import { unpaidHolds } from '../../db/reservations.ts';
import { faultInChoice, shopBidder } from '../../shared/negotiation/bidders.ts';
import type { Bidder } from '../../shared/negotiation/schemas.ts';
import { DAY_MS } from '../../shared/time.ts';
import { requireUser, type Caller } from '../accounts/caller.ts';
import { refusalProblem } from '../deals/steps.ts';
import { holdersOf, spend, type Limit } from '../http/limits.ts';
import { invalid, Problem } from '../http/problem.ts';

/** Each auction shows a little of where a shop stops. After a few from one address, its agent shows no more. */
const AUCTIONS: Limit = {
  of: 'auctions of one item a day',
  windowMs: DAY_MS,
  max: { person: 10, address: 900 },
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
  for (const wanted of inStock) {
    const refusal = await refuseHoldOfItem(db, unpaid, wanted);
    if (refusal) throw refusalProblem(refusal);
  }
  await spend(db, AUCTIONS, holdersOf(caller), tickedIds);
  return found
    .filter((entry) => !isBarred(entry))
    .map((entry) => shopBidder(entry, quantity, inStock.includes(entry), Date.now()));
}
