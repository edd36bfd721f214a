import { condition } from '@temporalio/workflow';

/**
 * Waits until `isDone` or the deadline, and says whether it is done. It looks again after the timer,
 * because after a worker outage a message sent in time arrives together with it.
 */
export async function waitUntil(
  isDone: () => boolean,
  deadlineMs: number,
  summary: string,
): Promise<boolean> {
  const leftMs = deadlineMs - Date.now();
  if (leftMs > 0 && !isDone()) await condition(isDone, leftMs, { summary });
  return isDone();
}
