import type { UseQueryResult } from '@tanstack/react-query';
import type { ListingEditInput, OwnerListing, PublicListing } from '../../shared/listing/schemas.ts';
import { patch } from '../lib/api.ts';
import { queryClient } from '../lib/query-client.ts';
import { useLiveView } from '../lib/use-live-view.ts';

export type Listing = OwnerListing | PublicListing;

export function listingPath(id: string): string {
  return `/api/listings/${encodeURIComponent(id)}`;
}

/** Live for its owner. */
export function useListing(id: string): UseQueryResult<Listing> {
  return useLiveView<Listing>('listings', id, (listing) =>
    listing.is_owner ? (listing.timeline.at(-1)?.seq ?? 0) : null,
  );
}

/** Shows the server's reply to a change, over any older fetch that is still on its way. */
export async function showListing(listing: OwnerListing): Promise<OwnerListing> {
  const queryKey = [listingPath(listing.listing_id)];
  queryClient.setQueryData(queryKey, listing);
  await queryClient.invalidateQueries({ queryKey });
  return listing;
}

export async function editListing(id: string, edit: ListingEditInput): Promise<OwnerListing> {
  return showListing(await patch<OwnerListing>(listingPath(id), edit));
}
