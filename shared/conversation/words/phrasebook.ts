import type { Setting } from '../../answers/statements.ts';
import type { Condition } from '../../listing/kinds.ts';
import type { Phrase } from '../turn.ts';

/** What a sentence may mention. It has no floor, so no sentence can quote one. */
export interface Mentions {
  price: string;
  /** The price, and that it includes delivery where it does. */
  fullPrice: string;
  /** The button that takes the price. */
  button: string;
  choices: string[];
  condition: string;
  city: string;
  allowsCourier: boolean;
  allowsHandover: boolean;
  isFirm: boolean;
  isBrandNew: boolean;
  /** A price has been named in this chat. */
  isQuoted: boolean;
}

export type Sentence = string | ((mentions: Mentions) => string);

export interface Phrasebook {
  phrases: Record<Phrase, Sentence> & { seller_answers: string };
  settings: Record<Setting, Sentence>;
  conditions: Record<Condition, string>;
  withDelivery: (price: string) => string;
  readAs: (offer: string) => string;
  fromListing: (sentences: string) => string;
  defects: (list: string) => string;
  keptAnswer: (question: string, answer: string) => string;
  noDefectsListed: string;
  grantEnded: string;
  /** The first when the listing says nothing on it, and the second when it says too little. */
  passed: string;
  passedRest: string;
  quickReplies: string[];
}
