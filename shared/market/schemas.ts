import { z } from 'zod';
import { rupeesField } from '../fields.ts';
import { TACTICS, VIOLATIONS } from './types.ts';

/** An offer as the buyer sees it. */
export const offerSchema = z
  .object({
    seller_name: z.string(),
    round_number: z.int(),
    price: rupeesField,
    delivery_days: z.int(),
    warranty_months: z.int(),
    addons: z.array(z.string()),
    status: z.enum(['VALID', 'INVALID']),
    violations: z.array(z.enum(VIOLATIONS)),
    utility_score: z.number().nullable(),
    strategy_action: z.enum(TACTICS),
    strategy_rationale: z.string(),
    strategy_source: z.enum(['model', 'rules']),
  })
  .meta({ id: 'Offer' });

export type Offer = z.infer<typeof offerSchema>;
