import type { Scope } from '../answers/questions.ts';
import type { Paise } from '../money.ts';
import type { Action } from './schemas.ts';
import type { Situation } from './situation.ts';

/** The things that the agent can say, in any of its languages. */
export type Phrase =
  | Exclude<Situation['availability'], 'open'>
  | 'agree'
  | 'counter'
  | 'last_price'
  | 'hold'
  | 'reject'
  | 'firm'
  | 'escalate'
  | 'conditional'
  | 'as_listed'
  | 'waiting'
  | 'withdrawn_offer'
  | 'same_if_collected'
  | 'seller_agrees'
  | 'seller_agrees_to_condition'
  | 'seller_counters'
  | 'seller_counters_as_listed'
  | 'seller_declines'
  | 'seller_declines_condition'
  | 'seller_silent'
  | 'seller_answers'
  | 'blocked'
  | 'unclear'
  | 'greeting'
  | 'small_talk'
  | 'no_hurry'
  | 'invite'
  | 'goodbye';

export interface Turn {
  action: Action;
  offerPaise: Paise | null;
  /** The offer depends on something that only the seller can grant. */
  isConditional: boolean;
  /** The buyer's earlier offer is taken back, before any new one counts. */
  withdraws: boolean;
  /** The buyer has said that they will collect the item. */
  collects: boolean;
  pricePaise: Paise | null;
  phrase: Phrase | null;
  /** How much of the message to answer from the listing, before the phrase. */
  questions: Scope | null;
  /** The message asks for something that no listing can grant, such as a visit. */
  isForSeller: boolean;
  choicesPaise: Paise[];
  /** What becomes of the offer put to the seller. */
  escalation: 'raise' | 'end' | null;
  /** For the seller's timeline. It may name the floor. */
  note: string;
}

export const PLAIN_TURN: Turn = {
  action: 'ANSWER',
  offerPaise: null,
  isConditional: false,
  withdraws: false,
  collects: false,
  pricePaise: null,
  phrase: null,
  questions: null,
  isForSeller: false,
  choicesPaise: [],
  escalation: null,
  note: '',
};
