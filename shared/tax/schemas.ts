import { z } from 'zod';
import { addressSchema } from '../address.ts';
import { textField } from '../fields.ts';
import { gstinField } from './gstin.ts';
import { GST_RATES, readHsn, readRate } from './goods.ts';

function typed<Value>(
  read: (text: string) => Value | null,
  expected: string,
): z.ZodType<Value, string | number> {
  return z.union([z.string().max(40, expected), z.number()], expected).transform((given, context) => {
    const value = read(String(given));
    if (value === null) context.addIssue(expected);
    return value ?? z.NEVER;
  });
}

const hsnField = typed(readHsn, 'must be an HSN code of 4, 6 or 8 digits, such as 8471').pipe(z.string());
const gstRateField = typed(readRate, `must be a GST rate in percent: ${GST_RATES.join(', ')}`).pipe(
  z.number(),
);

const shopAddressField = z.union(
  [addressSchema.partial({ name: true, phone: true }), textField(300)],
  'must be one line of text, or an object of line1, city, state and a six-digit pincode',
);

export const goodsTaxFields = {
  care_phone: textField(30)
    .regex(/^\+?[\d\s()-]{8,}$/, 'must be a phone number')
    .nullish()
    .describe('For customer care. It is public, as are your GSTIN, legal name and address'),
  hsn: hsnField.nullish().describe("An item's own, or the shop's for items that have none"),
  gst_rate_percent: gstRateField
    .nullish()
    .describe("An item's own, or the shop's for items that have none. With neither, 18"),
};

/** Left out, each stays as it is. Null clears it. */
export const shopTaxFields = {
  gstin: gstinField.nullish().describe('With one, your sales get tax invoices'),
  legal_name: textField(120)
    .nullish()
    .describe("As registered for GST. With none, invoices have the shop's name"),
  address: shopAddressField.nullish().describe('Your place of business, for invoices'),
  ...goodsTaxFields,
};

export const shopTaxSchema = z.object({
  gstin: z.string().nullable(),
  legal_name: z.string().nullable(),
  address: shopAddressField.nullable(),
  care_phone: z.string().nullable(),
  hsn: z.string().nullable(),
  gst_rate_percent: z.number().nullable(),
});

export type ShopTax = z.infer<typeof shopTaxSchema>;
