import type { Paise } from '../money.ts';
import { higherRisk } from '../reader/risk.ts';
import type { Reading, Risk, Trick } from '../reader/types.ts';

/** What a model makes of a message. */
export interface SecondReading {
  risk: Risk;
  trick: Trick | null;
  offerPaise: Paise | null;
}

/** The model may raise the risk, and pick one of the amounts that the rules could not choose between. Nothing else. */
export function withSecondReading(first: Reading, second: SecondReading): Reading {
  const isSettled = second.offerPaise !== null && first.unclearPaise.includes(second.offerPaise);
  const amount = isSettled ? { offerPaise: second.offerPaise, unclearPaise: [] } : {};
  const named = second.risk === 'none' || second.trick === null ? [] : [second.trick];
  return {
    ...first,
    ...amount,
    risk: higherRisk(first.risk, second.risk),
    tricks: [...new Set([...first.tricks, ...named])],
  };
}
