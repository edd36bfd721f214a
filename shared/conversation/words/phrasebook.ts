import type { Condition } from '../../listing/kinds.ts';
import type { Topic } from '../../reader/types.ts';
import type { Phrase } from '../turn.ts';

/** What a sentence may mention. It has no floor, so no sentence can quote one. */
export interface Mentions {
  price: string;
  choices: string[];
  name: string;
  condition: string;
  defects: string;
  city: string;
  allowsHandover: boolean;
}

type Sentence = string | ((mentions: Mentions) => string);

/** Questions that only the seller's own description can answer. */
export type UnlistedTopic = Extract<Topic, 'age' | 'bill_warranty' | 'accessories' | 'reason_for_selling'>;

export interface Phrasebook {
  phrases: Record<Phrase, Sentence> & { seller_answers: string };
  topics: Record<Exclude<Topic, UnlistedTopic>, Sentence>;
  conditions: Record<Condition, string>;
  readAs: (offer: string) => string;
  fromListing: (sentences: string) => string;
  notInListing: string;
  noMoreInListing: string;
  quickReplies: string[];
}
