import { z } from 'zod';

export const pageQuerySchema = z.object({
  before: z.guid('must be the `next` of an earlier page').optional(),
});

/** `rows` holds one more than a page when there is another. */
export function pageOf<Row>(
  rows: Row[],
  size: number,
  idOf: (row: Row) => string,
): { page: Row[]; next: string | null } {
  const page = rows.slice(0, size);
  const last = page.at(-1);
  return { page, next: last && rows.length > size ? idOf(last) : null };
}
