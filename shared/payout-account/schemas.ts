import { z } from 'zod';
import { addressSchema, phoneField } from '../address.ts';
import { textField, timeField } from '../fields.ts';
import { gstinField } from '../tax/gstin.ts';
import { ACCOUNT_STATUSES, BUSINESS_TYPES, FIRMS, PERSONS } from './standing.ts';

/** In any letter case and spacing. A refusal never repeats what was typed. */
function typedCode(
  expected: string,
  pattern: RegExp,
  mend = (code: string): string => code,
): z.ZodType<string, string> {
  return z
    .string({ error: ({ input }) => (input === undefined ? 'is required' : `${expected}, as text`) })
    .max(60, expected)
    .transform((typed) =>
      mend(
        typed
          .normalize('NFKC')
          .replace(/[\s\p{Pd}\p{Cf}]/gu, '')
          .toUpperCase(),
      ),
    )
    .pipe(z.string().regex(pattern, expected));
}

const panField = typedCode(
  'must be five letters, four digits and a letter, such as ABCPE1234F',
  /^[A-Z]{5}\d{4}[A-Z]$/,
);

// The fifth character is always a zero, which people read off a cheque as the letter.
const ifscField = typedCode(
  'must be four letters, a zero and six more characters, such as HDFC0000317',
  /^[A-Z]{4}0[A-Z\d]{6}$/,
  (code) => code.replace(/^(.{4})O/, (_all, bank: string) => `${bank}0`),
);

// Never a JSON number, which loses leading zeros and the end of a long one.
const accountNumberField = typedCode('must be 5 to 20 digits', /^(?!0+$)\d{5,20}$/);

const legalNameField = textField(200)
  .transform((name) => name.replace(/\s+/g, ' '))
  .pipe(
    z
      .string()
      .min(4, 'must be at least 4 characters, as on the PAN card')
      .regex(/^[\p{L}\d][\p{L}\p{M}\d .,&'’()/-]*$/u, 'must be a name, as on the PAN card'),
  );

/** A PAN's fourth letter says what holds it: P a person, H a Hindu undivided family, C a company, F a firm. */
export const holderOf = (pan: string): string => pan.charAt(3);

const { line1, city, state, pincode } = addressSchema.shape;

const detailsSchema = z.object({
  legal_name: legalNameField.describe('As on the PAN card and the bank account'),
  business_type: z.enum(BUSINESS_TYPES, `must be one of ${BUSINESS_TYPES.join(', ')}`),
  pan: panField,
  phone: phoneField,
  address: z.object({ line1, city, state, pincode }, 'must be an object of line1, city, state and pincode'),
  account_number: accountNumberField,
  ifsc: ifscField,
  gstin: z
    .preprocess(
      (typed) => (typeof typed === 'string' && typed.trim() === '' ? null : typed),
      gstinField.nullish(),
    )
    .describe('Needed for a partnership or a company'),
});

export type PayoutDetails = z.infer<typeof detailsSchema>;

function mismatchIn({ business_type, pan, gstin }: PayoutDetails): [field: string, fault: string] | null {
  const holder = holderOf(pan);
  // Whether a PAN exists is for Razorpay to say, so a letter that we do not know passes.
  if (PERSONS.includes(business_type) && 'CHFATBJGL'.includes(holder))
    return ['pan', "must be a person's, whose fourth letter is P, or else choose the kind of business"];
  if (FIRMS.includes(business_type) && holder === 'P')
    return ['pan', "must be the business's own; one whose fourth letter is P is a person's"];
  if (FIRMS.includes(business_type) && !gstin) return ['gstin', 'is required for a partnership or a company'];
  if (gstin && gstin.slice(2, 12) !== pan) return ['gstin', 'belongs to another PAN than the one given'];
  return null;
}

export const payoutAccountInputSchema = detailsSchema
  .extend({
    password: z
      .string('must be text')
      .max(128, 'must be at most 128 characters')
      .optional()
      .describe('Yours. Needed to change an account that you have given before'),
  })
  .superRefine(
    (details, context) => {
      const [field, message] = mismatchIn(details) ?? [];
      if (field) context.addIssue({ code: 'custom', path: [field], message });
    },
    { when: ({ issues }) => issues.length === 0 },
  );

export const payoutAccountSchema = z.object({
  status: z.enum(['NONE', ...ACCOUNT_STATUSES]).describe('ACTIVE once it can be paid'),
  text: z.string().describe('How it stands, in words for the seller'),
  payable_from: timeField.nullable().describe('While it is COOLING'),
  details: z
    .object({
      legal_name: z.string(),
      business_type: z.enum(BUSINESS_TYPES),
      pan_last_four: z.string(),
      account_last_four: z.string(),
      ifsc: z.string(),
    })
    .nullable(),
});

export type PayoutAccount = z.infer<typeof payoutAccountSchema>;
