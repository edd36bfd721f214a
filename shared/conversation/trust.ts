import { riskInConversation } from '../reader/risk.ts';
import type { Reading, Risk, Trick } from '../reader/types.ts';
import type { ChatReading } from './read-in-chat.ts';
import { withSecondReading, type SecondReading } from './second-reading.ts';

export interface Trust {
  earlierWarnings: number;
  /** What the seller has let through. Null until they have let this buyer back. */
  allowedTricks: Trick[] | null;
  /** Their deal is paid or its hand-over confirmed, so using each other's contacts is no trick. */
  maySeeContacts: boolean;
}

/** A buyer whom the seller has let back is blocked only for a clear scam of a new kind. */
export function riskFor(
  { risk, tricks }: Reading,
  { earlierWarnings, allowedTricks, maySeeContacts }: Trust,
): Risk {
  if (maySeeContacts && tricks.join() === 'off_platform') return 'none';
  if (allowedTricks === null) return riskInConversation(risk, earlierWarnings);
  return risk === 'block' && tricks.every((trick) => allowedTricks.includes(trick)) ? 'warn' : risk;
}

/** What the agent acts on, from the rules' reading and any model's. */
export function finalReading(
  { reading, trust }: { reading: ChatReading; trust: Trust },
  second: SecondReading | undefined,
  isOverruled: boolean,
): ChatReading {
  const merged = second ? withSecondReading(reading, second) : reading;
  return { ...merged, risk: isOverruled ? 'warn' : riskFor(merged, trust) };
}
