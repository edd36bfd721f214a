import type { Position } from './position.ts';
import { MAX_ROUNDS } from './types.ts';

/** The share of its remaining room that a seller gives up when it concedes. */
export function concessionShare({ seller, standing, roundNumber }: Position): number {
  const roundsLeft = MAX_ROUNDS - roundNumber + 1;
  const pace = standing === 'leading' ? 1 / (roundsLeft + 1) : 1 / roundsLeft;
  return Math.min(1, pace + seller.concessionRate);
}
