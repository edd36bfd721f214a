import type { Draft } from '../listing/draft.ts';
import type { Availability } from '../listing/states.ts';
import { toPaise, type Paise } from '../money.ts';
import { readMessage } from '../reader/read-message.ts';
import type { Reading } from '../reader/types.ts';
import { standingPrice, type Haggle } from './haggle.ts';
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
  isTakenOver: boolean;
  escalation: { offerPaise: Paise; deadlineMs: number } | null;
  escalations: number;
}

export function situationFrom(
  { details, lessons }: Pick<Draft, 'details' | 'lessons'>,
  { haggle, isAgreed, isTakenOver, escalation, escalations }: ConversationState,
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
    isTakenOver,
    escalation: escalation && {
      offerPaise: toPaise(escalation.offer),
      deadlineMs: Date.parse(escalation.expires_at),
    },
    escalations,
  };
}

/** Reads a message by the talk so far, which gives "yes", "500 more" and "the middle" their meaning. */
export function readInChat(text: string, terms: Terms, { haggle, choices }: ConversationState): Reading {
  const highest = choices.at(-1);
  const askedAboutPaise = highest === undefined ? null : toPaise(highest);
  const message = {
    text,
    askingPaise: terms.askingPaise,
    lastCounterPaise: haggle.quotedPaise === null ? null : standingPrice(terms, haggle),
    lastOfferPaise: (choices.length === 1 ? askedAboutPaise : haggle.offer?.paise) ?? null,
  };
  const reading = readMessage({ ...message, askedAboutPaise });
  // A yes to "this or that?" chooses neither, so the agent asks about one.
  const isBareYes = choices.length > 1 && reading.offerPaise !== readMessage(message).offerPaise;
  return isBareYes && askedAboutPaise !== null
    ? { ...reading, intent: 'offer', offerPaise: null, unclearPaise: [askedAboutPaise] }
    : reading;
}
