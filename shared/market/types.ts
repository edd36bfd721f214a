import type { Paise } from '../money.ts';

export const MAX_ROUNDS = 5;
export const MAX_SELLERS = 20;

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
  /** From 0 to 1: the higher, the sooner it concedes and the less it keeps when it leads. */
  concessionRate: number;
  /** No two options of one list may have the same days, months or name. */
  deliveryOptions: { days: number; costPaise: Paise }[];
  warrantyOptions: { months: number; costPaise: Paise }[];
  addons: { name: string; costPaise: Paise }[];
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
  seed: string;
  buyer: Buyer;
  sellers: Seller[];
}

/** What a model may decide for a seller. */
export interface TacticChoice {
  tactic: Tactic;
  rationale: string;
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
  choice: TacticChoice;
  source: 'model' | 'rules';
}

/** Holds both sides' secrets, so it never leaves the workflow. */
export interface Auction extends Market {
  roundsPlayed: number;
  bids: Bid[];
  walkedSellerNames: string[];
}

/** The part of a request that sellers know: everything but the budget. */
export type ScoringRule = Omit<Buyer, 'budgetPaise'>;
