import { and, eq, sql, type SQL } from 'drizzle-orm';
import {
  contractFor,
  openingFor,
  refuseAcceptance,
  type Acceptance,
} from '../shared/conversation/acceptance.ts';
import type { Refusal } from '../shared/deal/decide.ts';
import { LISTINGS_TO_COUNT, refuseHold } from '../shared/deal/limits.ts';
import { publicDetails } from '../shared/listing/contacts.ts';
import { maskContacts } from '../shared/reader/contacts.ts';
import type { Windows } from '../shared/windows.ts';
import { buyerLabel, getMessage, situationOf, withChat } from './conversations.ts';
import type { Db } from './database.ts';
import { findDeal, type StoredDeal } from './deals/read.ts';
import { strike } from './deals/steps.ts';
import { updateListing } from './listings.ts';
import { ON_SHOW } from './moderation/bars.ts';
import { lockReservations, unpaidHolds } from './reservations.ts';
import { listings } from './schema/listings.ts';

function countOnSale(tx: Db, which?: SQL): Promise<number> {
  const onSale = tx
    .select({ id: listings.id })
    .from(listings)
    .where(and(sql`status in ('WAITING_FOR_BUYER', 'NEGOTIATING')`, ON_SHOW.listing, which))
    .limit(LISTINGS_TO_COUNT);
  return tx.$count(sql`${onSale} on_sale`);
}

/**
 * Strikes the deal of a chat, or returns the one that an equal acceptance struck. It runs under the listing's lock,
 * so of twenty buyers one gets the item, and the seller cannot raise the floor between the check and the deal.
 */
export function acceptPrice(
  db: Db,
  conversationId: string,
  acceptance: Acceptance,
  { clientAddress, windows }: { clientAddress: string; windows: Windows },
): Promise<StoredDeal | Refusal> {
  return withChat(db, conversationId, async (tx, chat) => {
    const { conversation, listing } = chat;
    const { dealId, pricePaise, phone, atMs } = acceptance;
    const isHeldAlready = listing.heldBy === conversationId && listing.dealPaise === pricePaise;
    const earlier = await findDeal(tx, 'id', (isHeldAlready && listing.dealId) || dealId);
    if (earlier) return earlier;

    const reason = refuseAcceptance(situationOf(chat), pricePaise);
    if (reason !== null) return { kind: 'out_of_order', reason };
    if (conversation.hasUnseenChange) {
      const reason =
        'The seller has changed the listing. Read what is new in the chat, and then accept again.';
      return { kind: 'out_of_order', reason };
    }
    await lockReservations(tx);
    const handOver =
      phone === null
        ? undefined
        : {
            sellerId: listing.ownerId,
            sellerHas: await countOnSale(tx, eq(listings.ownerId, listing.ownerId)),
            siteHas: await countOnSale(tx),
          };
    const overLimit = refuseHold(await unpaidHolds(tx, conversation.buyerId ?? '', clientAddress), {
      itemId: listing.id,
      onHand: 1,
      handOver,
    });
    if (overLimit) return overLimit;

    const granted: string[] = [];
    for (const id of chat.state.grantedIds) granted.push(maskContacts((await getMessage(tx, id)).text));
    const haggled = {
      conversationId,
      listingId: listing.id,
      buyerName: buyerLabel(conversation),
      details: publicDetails(listing.draft.details),
      photoIds: listing.photoIds,
      granted,
    };
    await updateListing(tx, listing.id, { heldBy: conversationId, dealId, dealPaise: pricePaise });
    return strike(
      tx,
      {
        ...contractFor(haggled, acceptance),
        buyerId: conversation.buyerId,
        sellerId: listing.ownerId,
        buyerPhone: phone,
      },
      { sourceId: listing.id, itemId: listing.id, stockKey: '', clientAddress },
      openingFor(acceptance, windows),
      { atMs, requestId: dealId },
    );
  });
}
