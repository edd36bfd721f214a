import { setTimeout as sleep } from 'node:timers/promises';

const QUICK_MS = 20;
const SHARE_OF_REST = 0.3;

/** The embedded database holds the whole process while it works. A rest after a slow query lets in what came meanwhile. */
export async function givingWay<Rows>(query: PromiseLike<Rows>): Promise<Rows> {
  const startMs = performance.now();
  const rows = await query;
  await sleep(Math.max(0, performance.now() - startMs - QUICK_MS) * SHARE_OF_REST);
  return rows;
}
