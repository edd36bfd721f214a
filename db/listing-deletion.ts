import { and, eq } from 'drizzle-orm';
import { allows } from '../shared/listing/states.ts';
import type { Db } from './database.ts';
import { announceChange } from './events.ts';
import { stepListing } from './listing-steps.ts';
import { updateListing, withListing, type Stamp } from './listings.ts';
import { dropUnusedPhotos } from './photos.ts';
import { deals } from './schema/deals.ts';

/** The row stays, marked, since deals and chats are read through it. Returns why it was refused, or null. */
export function deleteListing(db: Db, id: string, stamp: Stamp): Promise<string | null> {
  return withListing(db, id, async (tx, listing) => {
    if ((await tx.$count(deals, and(eq(deals.listingId, id), eq(deals.isOpen, true)))) > 0)
      return 'The listing cannot be deleted while a deal on it is open. Finish the deal or call it off first.';
    if (allows(listing.status, 'cancel'))
      await stepListing(tx, listing, { ...stamp, step: 'cancel', text: 'You deleted the listing.' });
    await updateListing(tx, id, { draft: { ...listing.draft, isDeleted: true }, photoIds: [] });
    await dropUnusedPhotos(tx, listing.photoIds);
    await announceChange(tx, listing.ownerId);
    return null;
  });
}
