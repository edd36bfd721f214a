import { randomUUID } from 'node:crypto';
import type { Db } from '../../db/database.ts';
import { stepListing } from '../../db/listing-steps.ts';
import { redraftWithMemory, updateListing, withListing } from '../../db/listings.ts';
import { saveProfile } from '../../db/profiles.ts';
import { withEdit } from '../../shared/listing/draft.ts';
import { faultInDelivery, faultInFloor, keepingTitle } from '../../shared/listing/edit.ts';
import type { ListingEdit } from '../../shared/listing/schemas.ts';
import { allows, describeRefusal } from '../../shared/listing/states.ts';
import { invalid, Problem } from '../http/problem.ts';

/** An edit changes a record and starts nothing, so it needs no workflow, and its text stays out of history. */
export async function editListing(db: Db, id: string, edit: ListingEdit): Promise<void> {
  const stamp = { key: randomUUID(), atMs: Date.now() };
  const refusal = await withListing(db, id, async (tx, listing) => {
    if (!allows(listing.status, 'edit')) return describeRefusal(listing.status, 'edit');

    const redrafted = await redraftWithMemory(tx, listing, withEdit(listing.draft, edit));
    const before = listing.draft.details;
    const draft = keepingTitle(redrafted, listing.draft, listing.publishedAt !== null);
    const { seller_name: name, city } = draft.details;
    const fault = faultInFloor(draft);
    if (fault) throw invalid('floor_price', fault);
    const noWay = faultInDelivery(draft);
    if (noWay) throw invalid('allows_courier', noWay);

    const fields = Object.keys(edit).map((field) => field.replaceAll('_', ' '));
    // A draft is saved as it is typed, which would fill the timeline.
    if (listing.publishedAt === null) await updateListing(tx, id, { draft });
    else if (fields.length > 0)
      await stepListing(tx, listing, {
        ...stamp,
        step: 'edit',
        changes: { draft },
        text: `You changed: ${fields.join(', ')}.`,
      });
    if (name !== before.seller_name || city !== before.city)
      await saveProfile(tx, listing.ownerId, { name, city });
    return null;
  });
  if (refusal !== null) throw new Problem(409, refusal);
}
