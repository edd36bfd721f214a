import type { Draft } from '../listing/draft.ts';
import type { Availability } from '../listing/states.ts';
import { toPaise, type Paise } from '../money.ts';
import type { Haggle } from './haggle.ts';
import type { Terms } from './pace.ts';
import type { ConversationState } from './state.ts';

/** All that the policy knows. It goes into workflow history, so it holds no text. */
export interface Situation {
  terms: Terms;
  /** `yours` while this conversation's own deal holds the item. */
  availability: Availability | 'yours';
  /** The deal that makes it `yours`. */
  dealId: string | null;
  allowsCollection: boolean;
  allowsCourier: boolean;
  haggle: Haggle;
  isAgreed: boolean;
  isOfferOpen: boolean;
  /** The seller has granted a condition at the price that stands. */
  hasGrant: boolean;
  collects: boolean;
  isTakenOver: boolean;
  escalation: { offerPaise: Paise; deadlineMs: number } | null;
  escalations: number;
}

export function situationFrom(
  { details, lessons }: Pick<Draft, 'details' | 'lessons'>,
  {
    haggle,
    isAgreed,
    isOfferOpen,
    grantedIds,
    collects,
    isTakenOver,
    escalation,
    escalations,
  }: ConversationState,
  { daysOnSale, ...item }: Pick<Situation, 'availability' | 'dealId'> & { daysOnSale: number },
): Situation {
  return {
    ...item,
    terms: {
      askingPaise: details.asking_price ?? 0,
      floorPaise: details.floor_price ?? 0,
      closingRatio: lessons.closingRatio,
      pace: details.pace ?? 'balanced',
      daysOnSale,
    },
    allowsCollection: details.allows_handover,
    allowsCourier: details.allows_courier ?? true,
    haggle,
    isAgreed,
    isOfferOpen,
    hasGrant: grantedIds.length > 0,
    collects,
    isTakenOver,
    escalation: escalation && {
      offerPaise: toPaise(escalation.offer),
      deadlineMs: Date.parse(escalation.expires_at),
    },
    escalations,
  };
}
