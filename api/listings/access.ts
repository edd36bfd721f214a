import { findListing, type ListingRow } from '../../db/listings.ts';
import type { Caller } from '../accounts/caller.ts';
import type { ApiContext } from '../context.ts';
import { notFound } from '../http/problem.ts';

export async function ownListing({ db }: ApiContext, caller: Caller, id: string): Promise<ListingRow> {
  const listing = await findListing(db, id);
  if (listing?.ownerId !== caller.userId) throw notFound('listing');
  return listing;
}

/** A draft is its owner's alone. */
export async function visibleListing({ db }: ApiContext, caller: Caller, id: string): Promise<ListingRow> {
  const listing = await findListing(db, id);
  if (!listing || (listing.publishedAt === null && listing.ownerId !== caller.userId))
    throw notFound('listing');
  return listing;
}
