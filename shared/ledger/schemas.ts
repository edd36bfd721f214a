import { z } from 'zod';
import { rupeesField } from '../fields.ts';

export const statementSchema = z
  .object({
    lines: z
      .array(z.object({ label: z.string(), amount: rupeesField }))
      .describe('Signed. They add up to `net`'),
    net: rupeesField,
    note: z.string().nullable().describe('What is still to come off'),
  })
  .meta({ id: 'Statement' });

export const tariffSchema = z.object({
  commission_percent: z.number(),
  tcs_percent: z.number().describe('For a shop with a GSTIN'),
  tds_percent: z
    .number()
    .describe('Not for an individual who has sold for at most ₹5 lakh in the financial year'),
});

export type Statement = z.infer<typeof statementSchema>;
export type Tariff = z.infer<typeof tariffSchema>;
