import { randomUUID } from 'node:crypto';
import type { Db } from '../../db/database.ts';
import { stepListing } from '../../db/listing-steps.ts';
import { redraftWithMemory, updateListing, withListing } from '../../db/listings.ts';
import { claimPhotos, dropUnusedPhotos } from '../../db/photos.ts';
import { saveProfile } from '../../db/profiles.ts';
import type { Fault } from '../../shared/faults.ts';
import { withEdit } from '../../shared/listing/draft.ts';
import { faultsInDelivery, faultsInPrices, keepingTitle } from '../../shared/listing/edit.ts';
import type { ListingEdit } from '../../shared/listing/schemas.ts';
import { allows, describeRefusal } from '../../shared/listing/states.ts';
import { faulty, invalid, Problem } from '../http/problem.ts';

export async function checkPhotos(db: Db, ownerId: string, ids: string[]): Promise<void> {
  if (!(await claimPhotos(db, ownerId, ids)))
    throw invalid('photo_ids', 'must name photos that you uploaded');
}

/** Blames the fields that were sent, so that the caller can send the others again without them. */
function refuse(faults: Fault[], edit: ListingEdit): Problem {
  const sent = faults.filter(({ field }) => field in edit);
  const errors = sent.length > 0 ? sent : faults;
  return faulty(errors);
}

/** An edit changes a record and starts nothing, so it needs no workflow, and its text stays out of history. */
export async function editListing(db: Db, id: string, edit: ListingEdit): Promise<void> {
  const stamp = { key: randomUUID(), atMs: Date.now() };
  const refusal = await withListing(db, id, async (tx, listing) => {
    if (!allows(listing.status, 'edit')) return describeRefusal(listing.status, 'edit');

    const { photo_ids: photoIds = listing.photoIds, ...details } = edit;
    if (edit.photo_ids) await checkPhotos(tx, listing.ownerId, photoIds);
    const isOnSale = listing.publishedAt !== null;
    const redrafted = await redraftWithMemory(tx, listing, withEdit(listing.draft, details));
    const before = listing.draft.details;
    const draft = keepingTitle(redrafted, listing.draft, isOnSale);
    const { seller_name: name, city } = draft.details;
    // A draft's prices are typed one at a time, so they may cross until it is published.
    const faults = [...(isOnSale ? faultsInPrices(draft) : []), ...faultsInDelivery(draft)];
    if (faults.length > 0) throw refuse(faults, edit);

    const fields = Object.keys(edit).map((field) => field.replace('_ids', 's').replaceAll('_', ' '));
    // A draft is saved as it is typed, which would fill the timeline.
    if (!isOnSale) await updateListing(tx, id, { draft, photoIds });
    else if (fields.length > 0)
      await stepListing(tx, listing, {
        ...stamp,
        step: 'edit',
        changes: { draft, photoIds },
        text: `You changed: ${fields.join(', ')}.`,
      });
    if (edit.photo_ids) await dropUnusedPhotos(tx, listing.photoIds);
    if (name !== before.seller_name || city !== before.city)
      await saveProfile(tx, listing.ownerId, { name, city });
    return null;
  });
  if (refusal !== null) throw new Problem(409, refusal);
}
