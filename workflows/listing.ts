import {
  allHandlersFinished,
  condition,
  continueAsNew,
  setHandler,
  uuid4,
  workflowInfo,
} from '@temporalio/workflow';
import { isoTime } from '../shared/events.ts';
import type { Appraisal } from '../shared/listing/draft.ts';
import { allows, isOver, type ListingStatus, type ListingStep } from '../shared/listing/states.ts';
import type { ListingInput } from '../shared/runs.ts';
import { DAY_MS } from '../shared/time.ts';
import { askModel, decision, model, records } from './calls.ts';
import { refusal } from './handlers.ts';
import { listingMoved, sellerStep } from './messages.ts';
import { count, showStatus } from './operator.ts';
import { waitUntil } from './waits.ts';

/**
 * An item, from its photos until it is sold or taken down. Its state is in Postgres, where a deal moves it too;
 * this workflow drafts it, takes the seller's steps and keeps its deadline. Relisting an item starts a new run.
 */
export async function listing(input: ListingInput): Promise<ListingStatus> {
  const { listingId, hasVision, windows } = input;
  let hasMoved = false;
  const take = (step: ListingStep, key = uuid4()): Promise<string | null> =>
    decision(`Move the listing on: ${step.replace('_', ' ')}`).takeListingStep(
      listingId,
      step,
      { key, atMs: Date.now() },
      windows.listingMs,
    );

  setHandler(listingMoved, () => void (hasMoved = true));
  setHandler(sellerStep, async ({ step, requestId }) => {
    const refused = await take(step, requestId);
    hasMoved = true;
    if (refused !== null) throw refusal(refused);
  });

  for (;;) {
    if (workflowInfo().continueAsNewSuggested && allHandlersFinished())
      await continueAsNew<typeof listing>(input);
    hasMoved = false;
    const { status, expiresAtMs } = await records("Read the listing's state").readListing(listingId);
    const canExpire = allows(status, 'expire');
    showStatus(status, canExpire ? `It runs out at ${isoTime(expiresAtMs)}.` : '');

    if (status === 'IDLE') {
      await take('analyze');
    } else if (status === 'ANALYZING') {
      const shortfall = hasVision ? await lookAtPhotos(listingId, windows.visionMs) : 'no_model';
      await decision('Write and price the draft').draftListing(listingId, shortfall, {
        key: uuid4(),
        atMs: Date.now(),
      });
    } else if (isOver(status)) {
      await condition(allHandlersFinished);
      if (hasMoved) continue;
      count('outcomes', { outcome: status });
      return status;
    } else if (canExpire) {
      const summary = status === 'LISTING' ? 'Wait for the seller to publish' : 'Wait for a buyer';
      if (!(await waitUntil(() => hasMoved, expiresAtMs, summary))) await take('expire');
    } else {
      // A deal holds the item, and has deadlines of its own. The timer is for a signal that was lost.
      await waitUntil(() => hasMoved, Math.max(expiresAtMs, Date.now() + DAY_MS), 'Wait for the deal');
    }
  }
}

async function lookAtPhotos(listingId: string, waitMs: number): Promise<Appraisal['shortfall']> {
  const seen = await askModel(
    'appraisal',
    model('Look at the photos', waitMs).appraisePhotos(listingId, waitMs),
  );
  return seen === undefined ? 'outage' : seen;
}
