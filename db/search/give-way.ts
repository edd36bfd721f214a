import { setTimeout as sleep } from 'node:timers/promises';

const SHARE_OF_REST = 0.1;

/** The embedded database holds the whole process while it works. A rest after a query lets in what came meanwhile. */
export async function givingWay<Rows>(query: PromiseLike<Rows>): Promise<Rows> {
  const startMs = performance.now();
  const rows = await query;
  await sleep((performance.now() - startMs) * SHARE_OF_REST);
  return rows;
}
