import { z } from 'zod';
import { textField } from './fields.ts';
import { PICKUP_LINE } from './lengths.ts';
import { gstinField } from './tax/gstin.ts';

const digitsOf = (value: string | number): string =>
  String(value)
    .replace(/[०-९]/g, (digit) => String(digit.charCodeAt(0) - 0x966))
    .replace(/[\s().\p{Pd}\p{Cf}]/gu, '');

export function typedDigits(expected: string, pattern: RegExp): z.ZodType<string, string | number> {
  return z
    .union([z.string().max(40, expected), z.number()], expected)
    .transform((value, context) => {
      const [, digits] = pattern.exec(digitsOf(value)) ?? [];
      if (digits === undefined) context.addIssue(expected);
      return digits ?? z.NEVER;
    })
    .pipe(z.string());
}

/** As people type it: +91, a leading zero, spaces and dashes are all fine. Parses to ten digits. */
export const phoneField = typedDigits(
  'must be an Indian mobile number, such as 98765 43210',
  /^(?:\+91|0091|91)?0?([6-9]\d{9})$/,
);

export const addressSchema = z.object(
  {
    name: textField(60),
    phone: phoneField,
    line1: textField(190),
    // The courier's limit.
    city: textField(30),
    state: textField(50),
    pincode: typedDigits('must be a six-digit PIN code', /^([1-9]\d{5})$/),
  },
  'must be an object of name, phone, line1, city, state and pincode',
);

export const deliveryAddressSchema = addressSchema.extend({
  gstin: gstinField.optional().describe("The buyer's, for the tax invoice"),
  business_name: textField(120).optional().describe('Whom the tax invoice is made out to'),
});

const FITS_PICKUP_LINE = `must have ${PICKUP_LINE.min} to ${PICKUP_LINE.max} characters, for the courier to collect there`;

export const pickupAddressSchema = addressSchema.extend({
  line1: addressSchema.shape.line1
    .min(PICKUP_LINE.min, FITS_PICKUP_LINE)
    .max(PICKUP_LINE.max, FITS_PICKUP_LINE),
});

/**
 * Any address as two lines that the courier will collect from, with nothing lost. A buyer's, or one that was saved
 * with no such limits, may be too short or too long for one.
 */
export function pickupLines({ line1, city, state, pincode }: Address): [string, string] {
  const { min, max } = PICKUP_LINE;
  if (line1.length < min) return [`${line1}, ${city}, ${state} ${pincode}`.slice(0, max), ''];
  if (line1.length <= max) return [line1, ''];
  const space = line1.lastIndexOf(' ', max);
  const end = line1.slice(0, Math.max(0, space)).trim().length < min ? max : space;
  return [line1.slice(0, end), line1.slice(end).trim()];
}

export type Address = z.infer<typeof addressSchema>;
export type DeliveryAddress = z.infer<typeof deliveryAddressSchema>;
