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
import type { Windows } from '../shared/windows.ts';
import { askModel, decision, model, records } from './calls.ts';
import { refusal } from './handlers.ts';
import { listingMoved, sellerStep } from './messages.ts';
import { count, showStatus } from './operator.ts';
import { waitUntil } from './waits.ts';

export interface ListingInput {
  listingId: string;
  hasVision: boolean;
  windows: Pick<Windows, 'visionMs' | 'listingMs'>;
  /** Carried over by Continue-As-New. */
  expiresAtMs?: number;
}

/**
 * An item, from its photos until it is sold or taken down. Its state is stock and so lives in Postgres, where
 * conversations move it too; this workflow drafts it, takes the seller's steps and keeps its deadline.
 * Relisting an item starts a new run.
 */
export async function listing(input: ListingInput): Promise<ListingStatus> {
  const { listingId, hasVision, windows } = input;
  let hasMoved = false;
  let expiresAtMs = input.expiresAtMs ?? Date.now() + windows.listingMs;
  const take = (step: ListingStep): Promise<string | null> =>
    decision(`Move the listing on: ${step.replace('_', ' ')}`).takeListingStep(listingId, step, {
      key: uuid4(),
      atMs: Date.now(),
    });

  setHandler(listingMoved, () => void (hasMoved = true));
  setHandler(sellerStep, async (step) => {
    const refused = await take(step);
    hasMoved = true;
    if (refused !== null) throw refusal(refused);
    if (step === 'publish' || step === 'relist') expiresAtMs = Date.now() + windows.listingMs;
  });

  for (;;) {
    if (workflowInfo().continueAsNewSuggested && allHandlersFinished())
      await continueAsNew({ ...input, expiresAtMs });
    hasMoved = false;
    const status = await records("Read the listing's state").syncListing(listingId, expiresAtMs);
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
      // A deal holds the item, and has deadlines of its own.
      await condition(() => hasMoved);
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
