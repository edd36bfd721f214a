import { z } from 'zod';
import { formatPaise, MAX_PRICE_PAISE, MIN_PRICE_PAISE, parseTypedAmount, type Paise } from './money.ts';

const required = (otherwise: string): { error: (issue: { input: unknown }) => string } => ({
  error: (issue) => (issue.input === undefined ? 'is required' : otherwise),
});

/** Rupees coming in, as a number or as people type them. Parses to paise. */
export function amountField(minPaise: Paise = MIN_PRICE_PAISE): z.ZodType<Paise, number | string> {
  const expected = 'must be an amount in rupees with at most two decimals, such as 45000 or "45k"';
  return z
    .union([z.number(), z.string().max(40, expected)], required(expected))
    .transform((value, context) => {
      const paise = parseTypedAmount(String(value));
      if (paise !== null && paise >= minPaise && paise <= MAX_PRICE_PAISE) return paise;
      const range = `must be between ${formatPaise(minPaise)} and ${formatPaise(MAX_PRICE_PAISE)}`;
      context.addIssue(paise === null && !(Number(value) < 0) ? expected : range);
      return z.NEVER;
    });
}

/** Rupees going out. */
export const rupeesField = z.string().meta({ description: 'Rupees, two decimals', examples: ['44327.60'] });

export const timeField = z.iso.datetime();

/** Postgres stores neither NUL nor half a surrogate pair, and no one types the other control characters. */
const UNSTORABLE = /(?![\t\n\r])[\p{Cc}\p{Cs}]/u;

export function textField(maxLength: number, minLength = 1): z.ZodString {
  return z
    .string(required('must be text'))
    .trim()
    .min(minLength, 'must not be empty')
    .max(maxLength, `must be at most ${maxLength} characters`)
    .refine((text) => !UNSTORABLE.test(text), 'must not hold control characters');
}

export function wholeNumberField(min: number, max: number): z.ZodNumber {
  const expected = `must be a whole number from ${min} to ${max}`;
  return z.number(required(expected)).int(expected).min(min, expected).max(max, expected);
}

export function weightField(): z.ZodNumber {
  const expected = 'must be a number from 0 to 1000000';
  return z.number(required(expected)).min(0, expected).max(1_000_000, expected);
}
