import type { ListingStep } from './states.ts';

/** What the timeline says when a step is taken and its caller has nothing more exact. */
export const STEP_WORDS: Record<ListingStep, string> = {
  analyze: 'Your agent is preparing the draft.',
  draft: 'The draft is ready for you to check.',
  edit: 'You changed the listing.',
  publish: 'You published the listing.',
  haggle: 'A buyer has started to haggle.',
  hold: 'A buyer accepted, and the item is held for them.',
  await_payment: 'Waiting for the buyer to pay.',
  release: 'The deal fell through, so the item is on sale again and the other buyers have been told.',
  pay: 'The buyer paid. It was a test payment: no money moved, so hand nothing over.',
  hand_over: 'You marked the item as paid and handed over.',
  schedule: 'Choose a time for the courier to pick it up.',
  ship: 'The courier is booked.',
  deliver: 'The item was delivered.',
  take_back: 'The item did not reach the buyer, who is being refunded. It is paused until you relist it.',
  lose: 'The courier lost or damaged the parcel, and the buyer is being refunded. Make a claim with the courier.',
  pause: 'You paused the listing.',
  relist: 'You relisted the item.',
  cancel: 'You took the item off sale.',
  sell_elsewhere: 'You marked the item as sold elsewhere.',
  expire: 'The listing ran out of time. You can relist it.',
};
