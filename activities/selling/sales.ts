import { buyerLabel, getChat, situationOf, withChat, liveDealAt } from '../../db/conversations.ts';
import type { Db } from '../../db/database.ts';
import { stepListing } from '../../db/listing-steps.ts';
import { insertShipment } from '../../db/shipments.ts';
import { refuseAcceptance } from '../../shared/conversation/turn.ts';
import { formatPaise, type Paise } from '../../shared/money.ts';
import { USUAL_PARCELS } from '../../shared/shipment/parcels.ts';

export interface Sale {
  dealId: string;
  amountPaise: Paise;
  isHandover: boolean;
}

export interface SaleActivities {
  /** Returns the deal that holds the item for this buyer: this one, or the one of an earlier, equal acceptance. */
  holdItem(
    conversationId: string,
    sale: Sale,
    atMs: number,
  ): Promise<{ dealId: string } | { refusal: string }>;
  openListingShipment(conversationId: string, shipmentId: string): Promise<void>;
}

export function saleActivities(db: Db): SaleActivities {
  return {
    holdItem: (conversationId, { dealId, amountPaise, isHandover }, atMs) =>
      withChat(db, conversationId, async (tx, chat) => {
        const { conversation, listing } = chat;
        const ownDealId = liveDealAt(chat, amountPaise);
        if (ownDealId !== null) return { dealId: ownDealId };

        // Checked under the lock, so the seller cannot raise the floor between the check and the hold.
        const refusal = refuseAcceptance(situationOf(chat), amountPaise);
        const way = isHandover
          ? 'to collect in person, and waits for you to confirm'
          : 'and the item is held while they pay';
        const refused = await stepListing(tx, listing, {
          step: 'hold',
          key: dealId,
          atMs,
          refusal:
            refusal &&
            `${buyerLabel(conversation)} tried to accept ${formatPaise(amountPaise)}, which no longer stands.`,
          changes: { heldBy: conversationId, dealId, dealPaise: amountPaise, heldAt: new Date(atMs) },
          text: `${buyerLabel(conversation)} accepted ${formatPaise(amountPaise)}, ${way}.`,
        });
        return refused === null ? { dealId } : { refusal: refusal ?? 'That price no longer stands.' };
      }),

    async openListingShipment(conversationId, shipmentId) {
      const { conversation, listing } = await getChat(db, conversationId);
      const { dealId, dealPaise, ownerId, draft } = listing;
      if (dealId === null || dealPaise === null || conversation.buyerId === null)
        throw new Error(`Listing ${listing.id} is not held`);
      await insertShipment(db, {
        id: shipmentId,
        dealId,
        sellerId: ownerId,
        buyerId: conversation.buyerId,
        title: draft.details.title,
        amountPaise: dealPaise,
        parcel: USUAL_PARCELS[draft.details.category ?? 'other'],
      });
    },
  };
}
