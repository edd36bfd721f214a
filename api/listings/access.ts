import { findListing, isPublic, type ListingRow } from '../../db/listings.ts';
import { DELETED } from '../../shared/listing/step-words.ts';
import type { Caller } from '../accounts/caller.ts';
import type { ApiContext } from '../context.ts';
import { notFound, Problem } from '../http/problem.ts';

function unlessDeleted(listing: ListingRow): ListingRow {
  if (listing.draft.isDeleted) throw new Problem(410, DELETED);
  return listing;
}

export async function ownListingOrDeleted(
  { db }: ApiContext,
  caller: Caller,
  id: string,
): Promise<ListingRow> {
  const listing = await findListing(db, id);
  if (listing?.ownerId !== caller.userId) throw notFound('listing');
  return listing;
}

export async function ownListing(context: ApiContext, caller: Caller, id: string): Promise<ListingRow> {
  return unlessDeleted(await ownListingOrDeleted(context, caller, id));
}

/** A draft, and whatever is off show, is its owner's alone. */
export async function visibleListing({ db }: ApiContext, caller: Caller, id: string): Promise<ListingRow> {
  const listing = await findListing(db, id);
  const isOwn = listing?.ownerId === caller.userId && !caller.isAgent;
  if (!listing || (!isOwn && !isPublic(listing))) throw notFound('listing');
  return unlessDeleted(listing);
}
