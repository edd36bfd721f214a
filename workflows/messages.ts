// What the API may say to a workflow, beside a deal's signals (see shared/runs.ts). Nothing here carries personal data.
import { defineQuery, defineSignal, defineUpdate } from '@temporalio/workflow';
import type { Deal } from '../shared/deal/deal.ts';
import type { SellerStep } from '../shared/listing/states.ts';
import type { Paise } from '../shared/money.ts';

export type SellerMove =
  | { action: 'accept' | 'counter'; pricePaise: Paise; grantsCondition: boolean }
  | { action: 'write' | 'overrule'; messageId: string }
  | { action: 'answer'; messageId: string; questionId: string; keep: boolean }
  | { action: 'decline' | 'take_over' | 'hand_back' };

// Updates are for when a person waits for an answer, which may be no. Each names its request, and takes effect once
// however often it is sent or, after a reset, applied again.
export const sellerStep = defineUpdate<void, [{ step: SellerStep; requestId: string }]>('sellerStep');
export const sellerMove = defineUpdate<void, [SellerMove & { requestId: string }]>('sellerMove');

/** The message itself is in the chat's rows already. */
export const buyerWrote = defineSignal('buyerWrote');
export const listingMoved = defineSignal('listingMoved');

/** The deal as its workflow last read it. */
export const dealQuery = defineQuery<Deal | undefined>('deal');
export const isAnswering = defineQuery<boolean>('isAnswering');
