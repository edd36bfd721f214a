// Everything that the API may say to a workflow. Nothing here carries personal data.
import { defineQuery, defineSignal } from '@temporalio/workflow';
import type { NegotiationView } from '../shared/negotiation/schemas.ts';

export interface BuyerDecision {
  dealId: string;
  /** When the API took the request. A click made in time counts even if a worker sees it late. */
  requestedAtMs: number;
}

// Signals, so that they are kept while no worker runs.
export const authorizePayment = defineSignal<[BuyerDecision]>('authorizePayment');
export const declineDeal = defineSignal<[BuyerDecision]>('declineDeal');
/** Only a prompt to ask the provider now. It proves nothing, so it may come twice, late or forged. */
export const paymentReported = defineSignal('paymentReported');

export const negotiationView = defineQuery<NegotiationView>('view');
export const isAnswering = defineQuery<boolean>('isAnswering');
