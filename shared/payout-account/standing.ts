import { DAY_MS } from '../time.ts';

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

/** These move on with no step of the seller's, so a workflow follows them. */
export const IN_PROGRESS: AccountStatus[] = ['PENDING', 'UNDER_REVIEW', 'COOLING'];

/** Razorpay takes no changes in these. */
export const LOCKED: AccountStatus[] = ['UNDER_REVIEW', 'SUSPENDED'];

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

export const PERSONS: BusinessType[] = ['individual', 'not_yet_registered'];
export const FIRMS: BusinessType[] = ['partnership', 'llp', 'private_limited', 'public_limited'];

/** Razorpay pays no linked account that is younger. */
export const COOLING_MS = DAY_MS;

export const ACTIVATIONS = [
  'requested',
  'under_review',
  'needs_clarification',
  'activated',
  'suspended',
] as const;

export interface Standing {
  status: AccountStatus;
  reason: string | null;
}

export interface Activation {
  activation_status: (typeof ACTIVATIONS)[number];
  requirements: { field_reference: string; reason_code?: string | null | undefined }[];
}

const ASKED_ABOUT: [field: RegExp, words: string][] = [
  [/account_number/, 'the account number'],
  [/ifsc/, 'the IFSC'],
  [/name/, 'the name'],
  [/\bpan\b/, 'the PAN'],
  [/gst/, 'the GSTIN'],
  [/address/, 'the address'],
  [/phone/, 'the mobile number'],
];

function describeRequirements(requirements: Activation['requirements']): string | null {
  if (requirements.some(({ reason_code }) => reason_code === 'document_missing'))
    return "It wants a document, which only this site's operator can send it.";
  const asked = ASKED_ABOUT.filter(([field]) =>
    requirements.some(({ field_reference }) => field.test(field_reference)),
  ).map(([, words]) => words);
  return asked.length > 0 ? `It could not confirm ${new Intl.ListFormat('en-IN').format(asked)}.` : null;
}

export function standingOf({ activation_status, requirements }: Activation, isCooling: boolean): Standing {
  if (activation_status === 'needs_clarification')
    return { status: 'NEEDS_CLARIFICATION', reason: describeRequirements(requirements) };
  if (activation_status === 'activated') return { status: isCooling ? 'COOLING' : 'ACTIVE', reason: null };
  return { status: activation_status === 'suspended' ? 'SUSPENDED' : 'UNDER_REVIEW', reason: null };
}
