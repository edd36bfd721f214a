import type { Paise } from '../money.ts';

export const MAX_MESSAGE_LENGTH = 2000;

export const INTENTS = ['offer', 'accept', 'decline', 'question', 'other'] as const;
export type Intent = (typeof INTENTS)[number];

/** From lowest to highest. */
export const RISKS = ['none', 'warn', 'block'] as const;
export type Risk = (typeof RISKS)[number];

export const LANGUAGES = ['en', 'hinglish', 'hi'] as const;
export type Language = (typeof LANGUAGES)[number];

export const TRICKS = [
  'scan_to_receive',
  'approve_to_receive',
  'share_secret',
  'phishing_link',
  'remote_access',
  'overpayment',
  'pay_first',
  'fake_payment',
  'untraceable_payment',
  'own_courier',
  'absent_buyer',
  'off_platform',
] as const;
export type Trick = (typeof TRICKS)[number];

export const TOPICS = [
  'availability',
  'condition',
  'defects',
  'price',
  'details',
  'age',
  'bill_warranty',
  'accessories',
  'location',
  'delivery',
  'payment',
  'reason_for_selling',
  'greeting',
] as const;
export type Topic = (typeof TOPICS)[number];

export const CONTACT_KINDS = ['phone', 'email', 'upi', 'link'] as const;
export type ContactKind = (typeof CONTACT_KINDS)[number];

/** The prices named so far, which give "18", "half" and "deal" their meaning. */
export interface Prices {
  askingPaise: Paise;
  lastCounterPaise: Paise | null;
  /** The buyer's own last offer, which "500 more" and "meet in the middle" start from. */
  lastOfferPaise?: Paise | null;
}

export interface BuyerMessage extends Prices {
  text: string;
  /** The amount that the agent has just quoted or asked about. A plain yes, even a lone "ok", is a yes to it. */
  askedAboutPaise?: Paise | null;
}

/** Each is left out unless the message shows it. */
export interface Wishes {
  /** What an offer, a yes or a "what if" depends on. A listing may offer the first two already. */
  condition?: 'collection' | 'delivery' | 'other';
  /** Takes back the last offer. The same message may make a new one. */
  withdraws?: true;
  asksLastPrice?: true;
  /** Thanks, a greeting or the like, and nothing else. */
  isSmallTalk?: true;
  visit?: 'see' | 'collect';
}

/** Holds no text from the message, since it goes into workflow history. */
export interface Reading extends Wishes {
  intent: Intent;
  /** What the buyer proposes or accepts. Null when there is no amount, or it is unclear. */
  offerPaise: Paise | null;
  /** The amounts that the buyer may mean, lowest first. Empty when the reader is sure. */
  unclearPaise: Paise[];
  /** Null when the text gives no sign, as in "38k". */
  language: Language | null;
  topics: Topic[];
  risk: Risk;
  /** The gravest first. */
  tricks: Trick[];
  contacts: ContactKind[];
  /** An ultimatum or false urgency. It does not raise the risk. */
  pressure: boolean;
}
