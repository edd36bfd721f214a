// What Route's onboarding calls accept, as Razorpay documents it.
import { z } from 'zod';
import { BUSINESS_TYPES } from '../../shared/payout-account/standing.ts';

const STATES =
  `ANDAMAN AND NICOBAR ISLANDS,ANDHRA PRADESH,ARUNACHAL PRADESH,ASSAM,BIHAR,CHANDIGARH,CHHATTISGARH,
DADRA AND NAGAR HAVELI,DAMAN AND DIU,DELHI,GOA,GUJARAT,HARYANA,HIMACHAL PRADESH,JAMMU AND KASHMIR,JHARKHAND,KARNATAKA,
KERALA,LAKSHADWEEP,MADHYA PRADESH,MAHARASHTRA,MANIPUR,MEGHALAYA,MIZORAM,NAGALAND,ODISHA,PONDICHERRY,PUNJAB,RAJASTHAN,
SIKKIM,TAMIL NADU,TRIPURA,TELANGANA,UTTAR PRADESH,UTTARAKHAND,WEST BENGAL`.split(/,\s*/);

/** The books hold only the end of a PAN, a GSTIN or an account number. */
const masked = (pattern: RegExp, fault: string): z.ZodType<string, string> =>
  z
    .string()
    .regex(pattern, fault)
    .transform((value) => value.slice(-4).padStart(value.length, 'X'));

const email = z
  .email()
  .regex(/^.{1,64}@.{1,68}$/)
  .toLowerCase();
const name = z
  .string()
  .max(255)
  .regex(/^[\p{L}\p{M}\d ]+$/u, 'may only contain alphabets, digits and spaces');
const line = z.string().min(1).max(100);

export const businessSchema = z.strictObject({
  phone: z.coerce.string().regex(/^\d{8,15}$/),
  legal_business_name: z.string().min(4).max(200),
  profile: z.strictObject({
    category: z.string(),
    subcategory: z.string(),
    addresses: z.strictObject({
      registered: z.strictObject({
        street1: line,
        street2: line,
        city: line,
        state: z
          .string()
          .refine(
            (state) => STATES.includes(state.toUpperCase().replace('&', 'AND')),
            'is not a valid Indian state',
          ),
        postal_code: z.coerce.string().length(6),
        country: z.enum(['IN', 'india']),
      }),
    }),
  }),
  legal_info: z
    .strictObject({
      pan: masked(/^[A-Z]{3}[CHFATBJGL][A-Z]\d{4}[A-Z]$/i, 'is invalid').optional(),
      gst: masked(/^[0-3]\d[A-Z]{5}\d{4}[A-Z]\d[A-Z\d]{2}$/i, 'is invalid').optional(),
    })
    .optional(),
});

export const newAccountSchema = businessSchema.extend({
  type: z.literal('route'),
  email,
  business_type: z.enum(BUSINESS_TYPES),
});

export const stakeholderSchema = z.strictObject({
  name,
  email,
  kyc: z.strictObject({ pan: masked(/^[A-Z]{3}P[A-Z]\d{4}[A-Z]$/i, 'is invalid') }).optional(),
});

export const productRequestSchema = z.strictObject({
  product_name: z.literal('route'),
  tnc_accepted: z.literal(true).optional(),
});

export const productChangeSchema = z.strictObject({
  settlements: z.strictObject({
    account_number: masked(/^\w{5,20}$/, 'must be between 5 and 20 characters'),
    ifsc_code: z.string().regex(/^[A-Z]{4}0[A-Z\d]{6}$/, 'is invalid'),
    beneficiary_name: name,
  }),
  tnc_accepted: z.literal(true),
});
