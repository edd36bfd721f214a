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
