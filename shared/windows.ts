import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from './time.ts';

/** Every duration that a workflow uses. They are its input, and a deadline is stored with the step that sets it. */
export interface Windows {
  authorizeMs: number;
  paymentMs: number;
  /** From payment until the seller has chosen a pickup slot. */
  slotMs: number;
  /** From payment until the courier has the parcel. It covers the last slot and a day's grace. */
  pickupMs: number;
  /** From pickup until a parcel that has not arrived counts as lost. */
  transitMs: number;
  /** From delivery until the seller is paid, unless the buyer confirms or reports a problem first. */
  returnMs: number;
  /** How long a party has for each answer about a problem. */
  answerMs: number;
  /** How long the operator has to decide a contested problem. */
  operatorMs: number;
  /** How long Razorpay is given to list a transfer or a reversal whose reply was lost. */
  listLagMs: number;
  /** The gap between looks at the tracking. */
  trackEveryMs: number;
  /** The longest gap between tries at a provider that is down, and how long a payout waits before it says so. */
  patienceMs: number;
  /** How long a round or a message waits for the model before the rules decide. */
  modelMs: number;
  visionMs: number;
  /** How long a draft, or an item on sale, lasts. */
  listingMs: number;
  /** How long a seller has to answer an escalation or to confirm a hand-over. */
  sellerMs: number;
  handoverMs: number;
  /** After this much silence a conversation's workflow ends. The next message starts it again. */
  silenceMs: number;
  demoPauseMs: number;
}

export const DEFAULT_WINDOWS: Windows = {
  authorizeMs: 30 * MINUTE_MS,
  paymentMs: 30 * MINUTE_MS,
  // The server notices a time-out up to a second late, and no round may wait more than five.
  modelMs: 3.5 * SECOND_MS,
  visionMs: 25 * SECOND_MS,
  listingMs: 60 * DAY_MS,
  sellerMs: 24 * HOUR_MS,
  handoverMs: 72 * HOUR_MS,
  silenceMs: 7 * DAY_MS,
  demoPauseMs: 2 * SECOND_MS,
  slotMs: 48 * HOUR_MS,
  pickupMs: 5 * DAY_MS,
  transitMs: 30 * DAY_MS,
  returnMs: 72 * HOUR_MS,
  answerMs: 72 * HOUR_MS,
  // The E-Commerce Rules give a month to resolve a complaint.
  operatorMs: 21 * DAY_MS,
  listLagMs: MINUTE_MS,
  trackEveryMs: HOUR_MS,
  patienceMs: HOUR_MS,
};
