export const DOUBT_KINDS = [
  'counterfeit',
  'outside_payment',
  'forbidden',
  'scam',
  'passing_off',
  'repeat',
] as const;
export type DoubtKind = (typeof DOUBT_KINDS)[number];

/** Something that the screen noticed in one passage of a seller's text. */
export interface Doubt {
  kind: DoubtKind;
  /** The whole passage, by which a later edit tells that it has not changed. */
  passage: string;
  words: string;
}

const READINGS: Record<DoubtKind, string> = {
  counterfeit: 'reads as a counterfeit',
  outside_payment: 'reads as asking for an advance, or for payment outside Underbid',
  forbidden: 'reads as something that may not be sold online',
  scam: 'reads like a known scam',
  passing_off: 'could be taken for a well-known brand, or for Underbid',
  repeat: 'is the title of a listing that was taken down',
};

export function describeDoubts(doubts: Doubt[]): string[] {
  return [...new Set(doubts.map(({ kind, words }) => `“${words}” ${READINGS[kind]}.`))];
}
