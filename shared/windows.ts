import type { PaymentWindows } from './settlement/settlement.ts';
import { MINUTE_MS, SECOND_MS } from './time.ts';

/** Every duration that a workflow uses. They are its input, so changing one leaves workflows in flight alone. */
export interface Windows extends PaymentWindows {
  /** How long a round or a message waits for the model before the rules decide. */
  modelMs: number;
}

export const DEFAULT_WINDOWS: Windows = {
  authorizeMs: 30 * MINUTE_MS,
  paymentMs: 30 * MINUTE_MS,
  // The server notices a time-out up to a second late, and no round may wait more than five.
  modelMs: 3.5 * SECOND_MS,
};
