export const CATEGORIES = [
  'mobiles',
  'electronics',
  'appliances',
  'furniture',
  'clothing',
  'books',
  'vehicles',
  'sports',
  'toys',
  'other',
] as const;
export type Category = (typeof CATEGORIES)[number];

export const CONDITIONS = ['brand_new', 'like_new', 'good', 'fair', 'poor'] as const;
export type Condition = (typeof CONDITIONS)[number];

export const CONDITION_NAMES: Record<Condition, string> = {
  brand_new: 'brand new',
  like_new: 'like new',
  good: 'good',
  fair: 'fair',
  poor: 'poor',
};

export const FACT_NAMES = [
  'bill',
  'box',
  'accessories',
  'age',
  'warranty',
  'repairs',
  'battery',
  'size',
] as const;
export type FactName = (typeof FACT_NAMES)[number];
/** In the seller's words. One that is left out is not known. */
export type Facts = Partial<Record<FactName, string>>;

export const FACT_LABELS: Record<FactName, string> = {
  bill: 'Bill',
  box: 'Box',
  accessories: 'Accessories',
  age: 'Age',
  warranty: 'Warranty',
  repairs: 'Repairs',
  battery: 'Battery',
  size: 'Size',
};

/** What buyers ask about in each category. */
export const FACTS_BY_CATEGORY: Record<Category, readonly FactName[]> = {
  mobiles: ['age', 'bill', 'box', 'accessories', 'warranty', 'repairs', 'battery'],
  electronics: ['age', 'bill', 'box', 'accessories', 'warranty', 'repairs', 'battery', 'size'],
  appliances: ['age', 'bill', 'accessories', 'warranty', 'repairs', 'size'],
  furniture: ['age', 'size', 'repairs'],
  clothing: ['age', 'size', 'bill'],
  books: ['age'],
  vehicles: ['age', 'accessories', 'warranty', 'repairs', 'battery'],
  sports: ['age', 'size', 'bill', 'accessories', 'repairs'],
  toys: ['age', 'box', 'accessories', 'battery'],
  other: ['age', 'bill', 'accessories', 'size'],
};

export const MAX_FACT_LENGTH = 300;
export const MAX_KEPT_ANSWERS = 50;
export const MAX_KEPT_LENGTH = 500;

export const PACES = ['fast', 'balanced', 'hold_out'] as const;
export type Pace = (typeof PACES)[number];

/** Where a buyer came from. */
export const PLATFORMS = ['underbid', 'olx', 'facebook', 'quikr'] as const;
export type Platform = (typeof PLATFORMS)[number];
export type OutsidePlatform = Exclude<Platform, 'underbid'>;

export const PLATFORM_NAMES: Record<Platform, string> = {
  underbid: 'Underbid',
  olx: 'OLX',
  facebook: 'Facebook Marketplace',
  quikr: 'Quikr',
};

export const MAX_PHOTOS = 8;
export const MAX_PHOTO_MB = 20;
export const MAX_PHOTO_MEGAPIXELS = 120;
