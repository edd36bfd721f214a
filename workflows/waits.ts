import { condition } from '@temporalio/workflow';
import { SECOND_MS } from '../shared/time.ts';

/** The pause grows with the wait, so a short one is soon over and a long one stays cheap. */
export function growingPause(sinceMs: number, longestMs: number): number {
  return Math.min(2 * SECOND_MS + Math.round(Math.max(0, Date.now() - sinceMs) / 2), longestMs);
}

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
