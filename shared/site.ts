import { z } from 'zod';
import { rupeesField } from './fields.ts';
import { tariffSchema } from './ledger/schemas.ts';

/** What the page needs to know about this installation. */
export const siteInfoSchema = z.object({
  public_url: z.string(),
  is_local_only: z
    .boolean()
    .describe('PUBLIC_URL is a loopback address, so links work on this computer only'),
  is_live: z.boolean().describe('Payments are of real money'),
  payments: z.enum(['sandbox', 'razorpay']),
  max_payment: rupeesField.describe('The most that can be paid online'),
  courier: z.enum(['sandbox', 'shiprocket']),
  has_model: z.boolean(),
  has_vision: z.boolean(),
  has_mail: z.boolean(),
  tariff: tariffSchema,
  business: z
    .object({ name: z.string().nullable(), address: z.string().nullable() })
    .describe('Who runs the site'),
  grievance: z.object({
    name: z.string().nullable(),
    email: z.string().nullable(),
    phone: z.string().nullable(),
  }),
  return_window_seconds: z.number().describe('From delivery until the seller is paid'),
});

export type SiteInfo = z.infer<typeof siteInfoSchema>;
