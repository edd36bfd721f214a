/** Only an ACTIVE account can be paid. */
export const ACCOUNT_STATUSES = [
  'PENDING',
  'UNDER_REVIEW',
  'NEEDS_CLARIFICATION',
  'REFUSED',
  'COOLING',
  'ACTIVE',
  'SUSPENDED',
] as const;
export type AccountStatus = (typeof ACCOUNT_STATUSES)[number];

export const BUSINESS_TYPES = [
  'individual',
  'not_yet_registered',
  'proprietorship',
  'partnership',
  'llp',
  'private_limited',
  'public_limited',
] as const;
export type BusinessType = (typeof BUSINESS_TYPES)[number];
