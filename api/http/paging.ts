import { z } from 'zod';

export const pageQuerySchema = z.object({
  before: z.guid('must be the `next` of an earlier page').optional(),
});
