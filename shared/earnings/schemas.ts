import { z } from 'zod';
import { rupeesField, timeField } from '../fields.ts';

/** Where a seller's share of one deal is. The first three are all held back. */
export const SHARE_STAGES = ['held', 'frozen', 'waiting_for_account', 'on_its_way', 'paid', 'none'] as const;
export type ShareStage = (typeof SHARE_STAGES)[number];

export const monthField = z
  .string('is required')
  .regex(/^\d{4}-(0[1-9]|1[0-2])$/, 'must be a month, such as 2026-04');

export const earningsSchema = z.object({
  totals: z.object({
    held: rupeesField.describe('Not released yet, for whatever reason'),
    frozen: rupeesField.describe(
      'The part of `held` that a problem, a chargeback or the operator has stopped',
    ),
    waiting_for_account: rupeesField.describe('The part of `held` that needs a payout account'),
    on_its_way: rupeesField.describe('Released, and not yet in the bank'),
    paid: rupeesField,
    owed_back: rupeesField.describe('Released before a refund or a chargeback, and not yet taken back'),
  }),
  months: z
    .array(z.object({ month: z.string(), net: rupeesField, csv_url: z.string() }))
    .describe('Indian calendar months in which something was earned or taken off, newest first'),
  deals: z
    .array(
      z.object({
        deal_id: z.string(),
        title: z.string(),
        paid_at: timeField,
        amount: rupeesField,
        net: rupeesField.describe("As on the deal's statement"),
        stage: z.enum(SHARE_STAGES),
      }),
    )
    .describe('Sales that were paid for online, newest first'),
  next: z.string().nullable().describe('Pass as `before` for the next page of `deals`'),
});

export const taxpayerSchema = z.object({
  is_individual: z.boolean().nullable().describe('By the PAN of the payout account; null with none'),
  sold_this_year: rupeesField.describe('Since 1 April, less what went back to buyers'),
});

export type EarningsView = z.infer<typeof earningsSchema>;
export type TaxpayerView = z.infer<typeof taxpayerSchema>;
