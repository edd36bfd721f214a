import type { Db } from '../../db/database.ts';
import { announceChange } from '../../db/events.ts';
import { findHold, holdFirstInStock, settleHold } from '../../db/holds.ts';
import { findWares } from '../../db/items.ts';
import { findNegotiation, type NegotiationRow } from '../../db/negotiations.ts';
import { insertShipment } from '../../db/shipments.ts';
import { insertAuctionResult } from '../../db/shops.ts';
import type { Paise } from '../../shared/money.ts';
import { USUAL_PARCELS } from '../../shared/shipment/parcels.ts';
import type { ShopResult } from '../../shared/shop/results.ts';

export interface StockActivities {
  /** `itemIds` are best first. Returns the one that was held, or null with the reason if it is not simply stock. */
  holdStock(
    negotiationId: string,
    itemIds: string[],
  ): Promise<{ itemId: string | null; refusal: string | null }>;
  /** `lapsed` and `returned` undo the hold, and tolerate there being none. */
  settleHold(negotiationId: string, state: 'sold' | 'lapsed' | 'returned'): Promise<void>;
  tellShops(negotiationId: string, results: { itemId: string; result: ShopResult }[]): Promise<void>;
  openShopShipment(negotiationId: string, shipmentId: string, amountPaise: Paise): Promise<void>;
}

export function stockActivities(db: Db): StockActivities {
  async function getNegotiation(id: string): Promise<NegotiationRow> {
    const negotiation = await findNegotiation(db, id);
    if (!negotiation) throw new Error(`There is no negotiation ${id}`);
    return negotiation;
  }

  return {
    holdStock: async (negotiationId, itemIds) =>
      holdFirstInStock(db, await getNegotiation(negotiationId), itemIds),

    settleHold: (negotiationId, state) => settleHold(db, negotiationId, state),

    async tellShops(negotiationId, results) {
      for (const { item, shop } of await findWares(
        db,
        results.map((each) => each.itemId),
      )) {
        const result = results.find((each) => each.itemId === item.id)?.result;
        if (result)
          await insertAuctionResult(db, { negotiationId, shopId: shop.id, itemTitle: item.title, result });
        await announceChange(db, shop.ownerId);
      }
    },

    async openShopShipment(negotiationId, shipmentId, amountPaise) {
      const { ownerId: buyerId, request } = await getNegotiation(negotiationId);
      const hold = await findHold(db, negotiationId);
      const [ware] = await findWares(db, hold ? [hold.itemId] : []);
      if (!ware || buyerId === null) throw new Error(`Negotiation ${negotiationId} holds no item`);
      // The title that the buyer saw, whatever the shop has called it since.
      const title =
        request.sellers.find((seller) => seller.item_id === ware.item.id)?.item_title ?? ware.item.title;
      const { id: shopId, ownerId: sellerId } = ware.shop;
      await insertShipment(db, {
        id: shipmentId,
        dealId: negotiationId,
        sellerId,
        buyerId,
        shopId,
        title,
        amountPaise,
        parcel: USUAL_PARCELS.other,
      });
      await announceChange(db, sellerId);
    },
  };
}
