import { buyerLabel, conversationsOfListing } from '../../db/conversations.ts';
import { findDeal } from '../../db/deals/read.ts';
import { readLatestEvents } from '../../db/events.ts';
import { availabilityNow, detailsOnOffer, isPublic, type ListingRow } from '../../db/listings.ts';
import { waitingNotices } from '../../db/notices.ts';
import { dealCard } from '../../shared/deal/view.ts';
import { maskedFields, maskListingText, publicDetails } from '../../shared/listing/contacts.ts';
import { factsRequest, missingFields, type Details } from '../../shared/listing/draft.ts';
import { faultsInPrices } from '../../shared/listing/edit.ts';
import { doubtfulWords, inStep } from '../../shared/listing/in-step.ts';
import { photoView } from '../../shared/listing/photos.ts';
import { writePosts } from '../../shared/listing/posts.ts';
import type { ListingCard, ListingPage, OwnerListing, PublicListing } from '../../shared/listing/schemas.ts';
import { allows, SELLER_STEPS } from '../../shared/listing/states.ts';
import { OFF_SALE_TITLE } from '../../shared/listing/step-words.ts';
import type { TimelineEvent } from '../../shared/listing/timeline.ts';
import { showingOf } from '../../shared/moderation/bars.ts';
import { toRupeesOrNull } from '../../shared/money.ts';
import { explainRisk } from '../../shared/reader/trick-words.ts';
import type { ApiContext } from '../context.ts';
import { pageOf } from '../http/paging.ts';

export const PAGE_SIZE = 24;
const TIMELINE_LENGTH = 200;

export function listingCard(listing: ListingRow): ListingCard {
  const { id, status, photoIds, isSample } = listing;
  const { details, isDeleted } = listing.draft;
  const { category, condition } = details;
  return {
    listing_id: id,
    status,
    availability: availabilityNow(listing),
    title: maskListingText(inStep(details).title),
    category,
    condition,
    city: maskListingText(details.city),
    asking_price: toRupeesOrNull(details.asking_price),
    photos: photoIds.map(photoView),
    is_sample: isSample,
    is_deleted: isDeleted ?? false,
  };
}

/** A relisted item is a draft again, and its earlier buyers see neither a draft nor what is off show. */
export function cardForBuyer(listing: ListingRow): ListingCard {
  const hidden = {
    title: OFF_SALE_TITLE,
    category: null,
    condition: null,
    city: '',
    asking_price: null,
    photos: [],
  };
  return { ...listingCard(listing), ...(isPublic(listing) ? {} : hidden) };
}

export function cardForSeller(listing: ListingRow): ListingCard {
  const { bars, lacks, draft } = listing;
  return { ...listingCard(listing), ...showingOf(bars, draft.details.allows_courier === false ? [] : lacks) };
}

export function listingPage(rows: ListingRow[], cardOf = listingCard): ListingPage {
  const { page, next } = pageOf(rows, PAGE_SIZE, (row) => row.id);
  return { listings: page.map(cardOf), next };
}

type Words = Pick<
  PublicListing,
  'title' | 'description' | 'tags' | 'brand' | 'model' | 'defects' | 'city' | 'seller_name' | 'facts'
>;

function wordsOf(details: Details): Words {
  const { title, description, tags, brand, model, defects, city, seller_name, facts = {} } = details;
  return { title, description, tags, brand, model, defects, city, seller_name, facts };
}

export async function publicView(
  { db }: ApiContext,
  listing: ListingRow,
  viewerId: string | null,
): Promise<PublicListing> {
  const { allows_handover, allows_courier = true } = detailsOnOffer(listing);
  const held =
    listing.dealId === null || viewerId === null
      ? undefined
      : (await findDeal(db, 'id', listing.dealId))?.contract;
  return {
    ...listingCard(listing),
    is_owner: false,
    ...wordsOf(publicDetails(listing.draft.details)),
    allows_handover,
    allows_courier,
    published_at: listing.publishedAt?.toISOString() ?? null,
    shipment_id: held && (viewerId === held.sellerId || viewerId === held.buyerId) ? held.shipmentId : null,
  };
}

export async function ownerView(context: ApiContext, listing: ListingRow): Promise<OwnerListing> {
  const { id, status, draft } = listing;
  const chatUrl = `${context.site.public_url}/items/${id}/chat`;
  const chats = await conversationsOfListing(context.db, id);
  const waiting = await waitingNotices(context.db, listing.ownerId);
  const asking = new Set(
    waiting.flatMap(({ kind, conversationId }) => (kind === 'question' ? [conversationId] : [])),
  );
  const latest = await findDeal(context.db, 'listingId', id);
  return {
    ...(await publicView(context, listing, listing.ownerId)),
    ...cardForSeller(listing),
    ...wordsOf(inStep(draft.details)),
    is_owner: true,
    allows_courier: draft.details.allows_courier ?? true,
    notes: listing.notes,
    pace: draft.details.pace ?? 'balanced',
    answers: draft.details.answers ?? [],
    original_price: toRupeesOrNull(draft.details.original_price),
    estimated_price: toRupeesOrNull(draft.estimatePaise),
    floor_price: toRupeesOrNull(draft.details.floor_price),
    final_price: toRupeesOrNull(listing.dealPaise),
    expires_at: allows(status, 'expire') ? (listing.expiresAt?.toISOString() ?? null) : null,
    facts_request: factsRequest(draft),
    pricing_notes: draft.pricingNotes,
    missing: missingFields(draft),
    faults: faultsInPrices(draft),
    masked_fields: maskedFields(draft.details),
    doubtful_words: doubtfulWords(inStep(draft.details)),
    steps: (['edit', ...SELLER_STEPS] as const).filter((step) => allows(status, step)),
    chat_url: chatUrl,
    posts: writePosts(draft, chatUrl),
    deal: latest ? dealCard(latest, 'seller', context.now()) : null,
    held_by: listing.heldBy,
    conversations: chats.map((conversation) => ({
      conversation_id: conversation.id,
      buyer_label: buyerLabel(conversation),
      platform: conversation.platform,
      is_demo: conversation.buyerId === null,
      needs_seller: conversation.escalatedUntil !== null || asking.has(conversation.id),
      was_blocked: conversation.wasBlocked,
      warnings: conversation.tricks.length > 0 ? explainRisk(conversation.tricks) : [],
      is_unread: conversation.isUnreadBySeller,
      best_offer: toRupeesOrNull(conversation.bestOfferPaise),
      updated_at: conversation.updatedAt.toISOString(),
    })),
    timeline: await readLatestEvents<TimelineEvent>(context.db, id, TIMELINE_LENGTH),
  };
}
