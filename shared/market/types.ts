import type { Paise } from '../money.ts';

export const MAX_ROUNDS = 5;
export const MAX_SELLERS = 20;
export const MAX_QUANTITY = 10_000;
export const MAX_DELIVERY_DAYS = 365;

/** A seller stretches to meet a budget in this many of a buyer's tries at an item, within this many days. */
export const STRETCH_TRIES = 3;
export const BUYER_RECORD_DAYS = 7;

export const TACTICS = ['HOLD', 'CONCEDE_PRICE', 'ADD_VALUE', 'IMPROVE_TERMS'] as const;
export type Tactic = (typeof TACTICS)[number];

export const PERSONALITIES = ['aggressive', 'accommodating', 'value'] as const;
export type Personality = (typeof PERSONALITIES)[number];

export const VIOLATIONS = ['OVER_BUDGET', 'TOO_SLOW'] as const;
export type Violation = (typeof VIOLATIONS)[number];

/** Private to the seller. Nothing here but the name reaches a buyer. */
export interface Seller {
  name: string;
  personality: Personality;
  costPaise: Paise;
  floorPaise: Paise;
  openingPaise: Paise;
  /** From 0 to 1: the higher, the larger its courtesy. */
  concessionRate: number;
  /** No two options of one list may have the same days, months or name. */
  deliveryOptions: { days: number; costPaise: Paise }[];
  warrantyOptions: { months: number; costPaise: Paise }[];
  addons: { name: string; costPaise: Paise }[];
  /** A secret that stays the same for the item. It blurs the size of each cut, which would give the floor away. */
  privateSeed?: string;
  /** Absent for a buyer who is new to the item. */
  buyerRecord?: BuyerRecord;
}

/** What this user, or anyone at their address, did about the item in the last `BUYER_RECORD_DAYS`. */
export interface BuyerRecord {
  /** Auctions started before this one, however they ended. */
  earlierTries: number;
  /** The lowest price for a unit at which the item won one of them and was not paid for. */
  declinedPaise: Paise | null;
}

/** They add up to 1. */
export interface Weights {
  price: number;
  delivery: number;
  warranty: number;
}

export interface Buyer {
  referencePricePaise: Paise;
  budgetPaise: Paise;
  maxDeliveryDays: number;
  weights: Weights;
}

export interface Market {
  /** Draws the lots that settle ties, and each seller's distance from its floor. */
  seed: string;
  buyer: Buyer;
  sellers: Seller[];
  /**
   * One unless given. Sellers bid for a unit, and only an `Offer` is for the whole order. So a unit's price is whole
   * paise, and asking for another quantity shows no more of a floor.
   */
  quantity?: number;
}

/** What a model may decide for a seller. */
export interface TacticChoice {
  tactic: Tactic;
  /** Null leaves the words to the rules. */
  rationale: string | null;
}

/** What a seller supplies for the price. */
export interface Terms {
  deliveryDays: number;
  warrantyMonths: number;
  addons: string[];
}

/** Terms at an all-in price. */
export interface Quote extends Terms {
  pricePaise: Paise;
}

/** A quote that was made and judged. The buyer sees it as an `Offer`. */
export interface Bid extends Quote {
  sellerName: string;
  roundNumber: number;
  violations: Violation[];
  score: number;
  choice: { tactic: Tactic; rationale: string };
  source: 'model' | 'rules';
}

/** Holds both sides' secrets, so it never leaves the workflow. */
export interface Plan {
  seller: Seller;
  reservePaise: Paise;
  /** One for each round, until the seller walks. */
  offers: Quote[];
}

export interface Auction extends Required<Market> {
  plans: Plan[];
  roundsPlayed: number;
  bids: Bid[];
  walkedSellerNames: string[];
}

/** The part of a request that sellers know: everything but the budget. */
export type ScoringRule = Omit<Buyer, 'budgetPaise'>;
