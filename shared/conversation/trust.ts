import { riskInConversation } from '../reader/risk.ts';
import type { Reading, Risk, Trick } from '../reader/types.ts';

export interface Trust {
  earlierWarnings: number;
  /** What the seller has let through. Null until they have let this buyer back. */
  allowedTricks: Trick[] | null;
}

/** A buyer whom the seller has let back is blocked only for a clear scam of a new kind. */
export function riskFor({ risk, tricks }: Reading, { earlierWarnings, allowedTricks }: Trust): Risk {
  if (allowedTricks === null) return riskInConversation(risk, earlierWarnings);
  return risk === 'block' && tricks.every((trick) => allowedTricks.includes(trick)) ? 'warn' : risk;
}
