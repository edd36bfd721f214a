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

/** The time of the next look: soon at first, then every `longestMs`, and never after the deadline. */
export function nextLookAt(looks: number, longestMs: number, deadlineMs = Infinity): number {
  return Math.min(Date.now() + Math.min(Math.round(2_000 * 1.5 ** looks), longestMs), deadlineMs);
}
