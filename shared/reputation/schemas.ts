import { z } from 'zod';
import { wholeNumberField } from '../fields.ts';

export const MAX_REPUTATIONS = 60;

export const ratingSchema = z.object({ stars: wholeNumberField(1, 5) });

export const reputationSchema = z
  .object({
    rating: z.number().nullable().describe('The average, from 1 to 5'),
    ratings: z.int(),
    completed: z.int().describe('Deals'),
    on_time_share: z.number().nullable().describe("Of a seller's paid orders, from 0 to 1"),
  })
  .meta({ id: 'Reputation' });

export const reputationsQuerySchema = z.object({
  ids: z
    .string('is required')
    .transform((ids) => ids.split(','))
    .pipe(
      z
        .array(z.guid('must be ids, with commas between them').lowercase())
        .max(MAX_REPUTATIONS, `must be at most ${MAX_REPUTATIONS}`),
    )
    .describe("Of shops, shops' items or listings, with commas between them"),
});

export const reputationsSchema = z.object({
  reputations: z.record(z.string(), reputationSchema).describe('By id. An unknown one is left out'),
});

export type Reputation = z.infer<typeof reputationSchema>;
export type Reputations = z.infer<typeof reputationsSchema>;
