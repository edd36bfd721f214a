export const LISTING_STATUSES = [
  'IDLE',
  'ANALYZING',
  'LISTING',
  'WAITING_FOR_BUYER',
  'NEGOTIATING',
  'DEAL_CONFIRMED',
  'AWAITING_PAYMENT',
  'PAYMENT_CONFIRMED',
  'SCHEDULING',
  'SHIPPING',
  'DELIVERED',
  'PAUSED',
  'CANCELLED',
] as const;
export type ListingStatus = (typeof LISTING_STATUSES)[number];

export const SELLER_STEPS = ['publish', 'pause', 'cancel', 'relist', 'sell_elsewhere'] as const;
export type SellerStep = (typeof SELLER_STEPS)[number];

export type ListingStep = SellerStep | 'analyze' | 'draft' | 'edit' | 'haggle' | 'expire';

const WITHDRAW = { cancel: 'CANCELLED', sell_elsewhere: 'CANCELLED', expire: 'CANCELLED' } as const;
const ON_SALE = { haggle: 'NEGOTIATING', pause: 'PAUSED', ...WITHDRAW } as const;

/** While a deal holds the item, its status is the deal's to say, and no step is open. */
export const LISTING_TRANSITIONS: Partial<
  Record<ListingStatus, Partial<Record<ListingStep, ListingStatus>>>
> = {
  IDLE: { analyze: 'ANALYZING', cancel: 'CANCELLED' },
  ANALYZING: { draft: 'LISTING', cancel: 'CANCELLED' },
  LISTING: { edit: 'LISTING', publish: 'WAITING_FOR_BUYER', cancel: 'CANCELLED', expire: 'CANCELLED' },
  WAITING_FOR_BUYER: { edit: 'WAITING_FOR_BUYER', ...ON_SALE },
  NEGOTIATING: { edit: 'NEGOTIATING', ...ON_SALE },
  PAUSED: { edit: 'PAUSED', relist: 'WAITING_FOR_BUYER', ...WITHDRAW },
  CANCELLED: { relist: 'LISTING' },
};

export function allows(status: ListingStatus, step: ListingStep): boolean {
  return LISTING_TRANSITIONS[status]?.[step] !== undefined;
}

export function isOver(status: ListingStatus): boolean {
  return status === 'DELIVERED' || status === 'CANCELLED';
}

export const AVAILABILITIES = ['open', 'held', 'sold', 'paused', 'withdrawn'] as const;
export type Availability = (typeof AVAILABILITIES)[number];

/** What a status means to a buyer. */
export function availabilityOf(status: ListingStatus): Availability {
  if (allows(status, 'haggle')) return 'open';
  if (status === 'DEAL_CONFIRMED' || status === 'AWAITING_PAYMENT') return 'held';
  if (['PAYMENT_CONFIRMED', 'SCHEDULING', 'SHIPPING', 'DELIVERED'].includes(status)) return 'sold';
  return status === 'PAUSED' ? 'paused' : 'withdrawn';
}

const STANDING: Record<ListingStatus, string> = {
  IDLE: 'your agent is still looking at the photos',
  ANALYZING: 'your agent is still looking at the photos',
  LISTING: 'it is still a draft',
  WAITING_FOR_BUYER: 'it is already on sale',
  NEGOTIATING: 'it is already on sale',
  DEAL_CONFIRMED: 'it is held for a buyer',
  AWAITING_PAYMENT: 'it is held for a buyer',
  PAYMENT_CONFIRMED: 'it has been paid for',
  SCHEDULING: 'it has been paid for',
  SHIPPING: 'it is with the courier',
  DELIVERED: 'it has been sold',
  PAUSED: 'it is paused',
  CANCELLED: 'it has been taken off sale',
};

const REFUSED_AS: Partial<Record<ListingStep, string>> = {
  publish: 'be published',
  pause: 'be paused',
  cancel: 'be cancelled',
  relist: 'be relisted',
  sell_elsewhere: 'be marked as sold elsewhere',
  edit: 'be changed',
  draft: 'be drafted',
};

export function describeRefusal(status: ListingStatus, step: ListingStep): string {
  return `The listing cannot ${REFUSED_AS[step] ?? step.replace('_', ' ')} now: ${STANDING[status]}.`;
}
