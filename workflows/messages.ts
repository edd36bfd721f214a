// Everything that the API may say to a workflow. Nothing here carries personal data.
import { defineQuery, defineSignal, defineUpdate } from '@temporalio/workflow';
import type { Action } from '../shared/conversation/schemas.ts';
import type { SellerStep } from '../shared/listing/states.ts';
import type { Paise } from '../shared/money.ts';
import type { NegotiationView } from '../shared/negotiation/schemas.ts';

interface Timed {
  /** When the API took the request. A click made in time counts even if a worker sees it late. */
  requestedAtMs: number;
}

export interface DealDecision extends Timed {
  dealId: string;
}

export interface Authorization extends DealDecision {
  addressId: string | null;
}

export interface PickupRequest extends Timed {
  pickupId: string;
  slotId: string;
}

export interface Answered {
  action: Action;
  pricePaise: Paise | null;
  /** Null when the agent stayed quiet. */
  messageId: string | null;
}

export type SellerMove =
  | { action: 'accept' | 'counter'; pricePaise: Paise }
  | { action: 'write' | 'overrule'; messageId: string }
  | { action: 'decline' | 'take_over' | 'hand_back' };

// Signals are kept while no worker runs.
export const authorizePayment = defineSignal<[Authorization]>('authorizePayment');
export const declineDeal = defineSignal<[DealDecision]>('declineDeal');
export const confirmHandover = defineSignal<[DealDecision]>('confirmHandover');
export const completeHandover = defineSignal<[DealDecision]>('completeHandover');
export const requestPickup = defineSignal<[PickupRequest]>('requestPickup');
export const cancelShipment = defineSignal('cancelShipment');

// These two only prompt a workflow to ask the provider now. They prove nothing, so they may come twice, late or forged.
export const paymentReported = defineSignal('paymentReported');
export const trackingReported = defineSignal('trackingReported');

// From one workflow to another.
export const listingMoved = defineSignal('listingMoved');
export const parcelBooked = defineSignal('parcelBooked');

// Updates are for when a person waits for an answer, which may be no.
export const sellerStep = defineUpdate<void, [SellerStep]>('sellerStep');
export const buyerMessage = defineUpdate<Answered, [messageId: string]>('buyerMessage');
export const acceptPrice = defineUpdate<{ dealId: string }, [{ pricePaise: Paise; isHandover: boolean }]>(
  'acceptPrice',
);
export const sellerMove = defineUpdate<void, [SellerMove]>('sellerMove');

export const negotiationView = defineQuery<NegotiationView>('view');
export const isAnswering = defineQuery<boolean>('isAnswering');
