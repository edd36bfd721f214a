import { z } from 'zod';
import { textField } from './fields.ts';
import { gstinField } from './tax/gstin.ts';

const digitsOf = (value: string | number): string =>
  String(value)
    .replace(/[०-९]/g, (digit) => String(digit.charCodeAt(0) - 0x966))
    .replace(/[\s().\p{Pd}\p{Cf}]/gu, '');

function typedDigits(expected: string, pattern: RegExp): z.ZodType<string, string | number> {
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

export type Address = z.infer<typeof addressSchema>;
export type DeliveryAddress = z.infer<typeof deliveryAddressSchema>;
