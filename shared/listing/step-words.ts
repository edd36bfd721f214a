import type { ListingStatus, ListingStep } from './states.ts';

/** What the timeline says when a step is taken and its caller has nothing more exact. */
export const STEP_WORDS: Record<ListingStep, string> = {
  analyze: 'Your agent is preparing the draft.',
  draft: 'The draft is ready for you to check.',
  edit: 'You changed the listing.',
  publish: 'You published the listing.',
  haggle: 'A buyer has started to haggle.',
  pause: 'You paused the listing.',
  relist: 'You relisted the item.',
  cancel: 'You took the item off sale.',
  sell_elsewhere: 'You marked the item as sold elsewhere.',
  expire: 'The listing ran out of time. You can relist it.',
};

/** What a deal that has fallen through means for its item. */
const AFTER_DEAL_WORDS: Partial<Record<ListingStatus, string>> = {
  WAITING_FOR_BUYER: 'The item is on sale again, and the other buyers have been told.',
  PAUSED: 'The listing is paused until you relist it.',
};

export function describeAfterDeal(status: ListingStatus, isOnShow: boolean): string | undefined {
  return status === 'WAITING_FOR_BUYER' && !isOnShow
    ? 'The item is no longer held.'
    : AFTER_DEAL_WORDS[status];
}

export const UNDER_THE_FLOOR =
  'The asking price is under the floor. Raise it, or lower the floor, to publish.';

export const DELETED = 'The seller has deleted this listing.';

export function describeMissing(fields: string[]): string {
  return `Publishing still needs: ${fields.join(', ')}.`;
}

export const OFF_SALE_TITLE = 'An item that is off sale';
