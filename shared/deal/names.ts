import type { Actor, Party } from './events.ts';

const NAMES: Partial<Record<Actor, string>> = {
  buyer: 'The buyer',
  seller: 'The seller',
  operator: "Underbid's operator",
};

/** For the start of a sentence. A null reader is neither party. */
export function nameOf(actor: Actor, reader: Party | null): string {
  return actor === reader ? 'You' : (NAMES[actor] ?? 'Someone');
}

/** For the middle of one. */
export function whom(party: Party, reader: Party | null): string {
  return party === reader ? 'you' : `the ${party}`;
}

export function sentences(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}
