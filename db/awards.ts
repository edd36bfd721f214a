// From a bid to a deal. The auction's winner and a buyer's own choice both go this way.
import { and, eq } from 'drizzle-orm';
import type { Refusal } from '../shared/deal/decide.ts';
import { refuseHold, stockToAllow, type UnpaidHold } from '../shared/deal/limits.ts';
import { isoTime, keyed } from '../shared/events.ts';
import type { Offer } from '../shared/market/schemas.ts';
import { causeOf, type Absence } from '../shared/negotiation/bidding.ts';
import { choiceEvent, MAX_CHOICES, refuseChoice } from '../shared/negotiation/choice.ts';
import { contractFor } from '../shared/negotiation/contract.ts';
import { looksOf } from '../shared/shop/looks.ts';
import { resultAfterChoice } from '../shared/shop/results.ts';
import { sellerTaxFor } from '../shared/tax/seller.ts';
import { findUser } from './accounts/access.ts';
import type { Db } from './database.ts';
import { findDeals, type StoredDeal } from './deals/read.ts';
import { stepDeal, strike, withDeal, type Origin } from './deals/steps.ts';
import { announceChange, appendEvents } from './events.ts';
import { canBeBought, findItems, stockOfShop, type StockedItem } from './items.ts';
import { withBidding, type NegotiationRow } from './negotiations.ts';
import { lockReservations, unpaidHolds } from './reservations.ts';
import { auctionResults, shops } from './schema/shops.ts';

/** A ticked item as it stands now. */
export interface Entry {
  name: string;
  /** Undefined once its shop has deleted it. */
  stocked: StockedItem | undefined;
  absence: Absence | null;
}

export function absenceOf(
  sellerName: string,
  stocked: StockedItem | undefined,
  quantity: number,
): Absence | null {
  const isOnSale = stocked && canBeBought({ ...stocked, stock: { ...stocked.stock, available: null } });
  if (!isOnSale) return { sellerName, left: null };
  const left = stocked.stock.available ?? Infinity;
  return left < quantity ? { sellerName, left } : null;
}

export async function entriesOf(tx: Db, { request, ownerId }: NegotiationRow): Promise<Entry[]> {
  const found = await findItems(
    tx,
    request.sellers.flatMap((seller) => seller.item_id ?? []),
  );
  return request.sellers.map(({ seller_name: name, item_id }) => {
    const stocked = found.find(({ item }) => item.id === item_id);
    const isOwn = stocked?.shop.ownerId === ownerId;
    return { name, stocked, absence: absenceOf(name, isOwn ? undefined : stocked, request.quantity) };
  });
}

export async function refuseHoldOfItem(
  db: Db,
  unpaid: UnpaidHold[],
  { item, stock }: StockedItem,
): Promise<Refusal | null> {
  const { id: itemId, shopId } = item;
  const enough = stockToAllow(unpaid, shopId);
  const isShort = stock.onHand !== null && stock.onHand < enough;
  const shop = isShort ? { id: shopId, onHand: await stockOfShop(db, shopId, enough) } : undefined;
  return refuseHold(unpaid, { itemId, onHand: stock.onHand, shop });
}

/** Why this buyer may not hold the item, or null. A deal that is about to be given up does not count. */
export async function obstacleTo(
  tx: Db,
  { ownerId, clientAddress }: NegotiationRow,
  wanted: StockedItem,
  givenUpDealId?: string,
): Promise<Refusal | null> {
  if ((await findUser(tx, 'id', ownerId ?? ''))?.suspendedFor)
    return { kind: 'not_yours', reason: 'Your account is suspended.' };
  return refuseHoldOfItem(tx, await unpaidHolds(tx, ownerId ?? '', clientAddress, givenUpDealId), wanted);
}

interface Striking {
  dealId: string;
  offer: Offer;
  /** Null for a simulated seller. */
  won: StockedItem | null;
  by: 'underbid' | 'buyer';
  expiresAt: string;
  createdAt?: Date;
}

export function strikeBid(
  tx: Db,
  row: NegotiationRow,
  { dealId, offer, won, by, expiresAt, createdAt }: Striking,
  origin: Origin,
): Promise<StoredDeal> {
  return strike(
    tx,
    {
      ...contractFor(
        dealId,
        row.request,
        offer,
        won && { ...won.item, imageUrl: looksOf(won.item).image_url },
      ),
      tax: won && sellerTaxFor(won.shop.settings, won.item),
      buyerId: row.ownerId,
      sellerId: won?.shop.ownerId ?? null,
      createdAt,
    },
    won && {
      sourceId: won.shop.id,
      stockKey: won.item.stockKey,
      itemId: won.item.id,
      clientAddress: row.clientAddress,
    },
    { event_type: 'DEAL_FOUND', by, amount: offer.price, expires_at: expiresAt },
    origin,
  );
}

async function correctResults(tx: Db, negotiationId: string, bids: Offer[], taken: Offer): Promise<void> {
  const rows = await tx
    .select({ row: auctionResults, ownerId: shops.ownerId })
    .from(auctionResults)
    .innerJoin(
      shops,
      and(eq(shops.id, auctionResults.shopId), eq(auctionResults.negotiationId, negotiationId)),
    );
  for (const { row } of rows) {
    const ours = bids.find((bid) => bid.seller_name === row.sellerName);
    const result = resultAfterChoice(row.result, ours, taken);
    await tx.update(auctionResults).set({ result }).where(eq(auctionResults.id, row.id));
  }
  await announceChange(tx, ...rows.map(({ ownerId }) => ownerId));
}

const outOfOrder = (reason: string): Refusal => ({ kind: 'out_of_order', reason });

/**
 * Ends the deal that stands and strikes one on this seller's final bid, or does neither. The new deal is named by
 * `requestId` and keeps the old one's deadline, so a repeat stores nothing and changing one's mind holds nothing longer.
 */
export function takeBid(
  db: Db,
  negotiationId: string,
  sellerName: string,
  { requestId, atMs }: { requestId: string; atMs: number },
): Promise<StoredDeal | Refusal> {
  return withBidding(db, negotiationId, async (tx, row, { final_bids: bids, winning_offer: left }) => {
    const struck = await findDeals(tx, 'negotiationId', [negotiationId]);
    const [latest] = struck;
    if (!latest || !left) return outOfOrder('There are no final bids to choose from.');
    const offer = bids.find((bid) => bid.seller_name === sellerName);
    if (!offer)
      return { kind: 'bad_input', field: 'seller_name', reason: 'must name a seller with a valid final bid' };
    const isMet = left.seller_name === sellerName && !latest.deal.ending;
    if (isMet || struck.some(({ deal }) => deal.id === requestId)) return latest;
    if (struck.length > MAX_CHOICES)
      return outOfOrder(
        `This negotiation has reached its limit of ${MAX_CHOICES} changes, and takes no more.`,
      );

    // Before the deal's lock, which is the order that an import keeps.
    await lockReservations(tx);
    return withDeal(tx, latest.deal.id, async (inner, standing) => {
      const { id, dueAt } = standing.deal;
      const tooLate = refuseChoice(standing.deal, atMs);
      if (tooLate) return outOfOrder(tooLate);
      const entries = row.request.seed === null ? await entriesOf(inner, row) : [];
      const { stocked: won = null, absence = null } = entries.find(({ name }) => name === sellerName) ?? {};
      if (absence) return outOfOrder(`That bid cannot be taken: ${causeOf(absence)}. Your deal stands.`);
      const obstacle = won && (await obstacleTo(inner, row, won, id));
      if (obstacle) return obstacle;

      await stepDeal(
        inner,
        standing,
        { event_type: 'DEAL_DECLINED', by: 'buyer', is_for_other_bid: true },
        { atMs },
      );
      await appendEvents(inner, negotiationId, [keyed(choiceEvent(offer, left), requestId, atMs)]);
      await correctResults(inner, negotiationId, bids, offer);
      // The latest deal is the one that stands, whatever the clocks say.
      const createdAt = new Date(Math.max(Date.now(), standing.contract.createdAt.getTime() + 1));
      const expiresAt = dueAt ?? isoTime(atMs);
      return strikeBid(
        inner,
        row,
        { dealId: requestId, offer, won, by: 'buyer', expiresAt, createdAt },
        { atMs, requestId },
      );
    });
  });
}
