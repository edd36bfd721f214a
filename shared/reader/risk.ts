import { RISKS, type Risk } from './types.ts';

const WARNINGS_BEFORE_BLOCK = 2;

export function higherRisk(a: Risk, b: Risk): Risk {
  return RISKS.indexOf(a) >= RISKS.indexOf(b) ? a : b;
}

/** A buyer's third risky message is blocked. A harmless one passes whatever came before it. */
export function riskInConversation(risk: Risk, earlierWarnings: number): Risk {
  return risk === 'warn' && earlierWarnings >= WARNINGS_BEFORE_BLOCK ? 'block' : risk;
}
