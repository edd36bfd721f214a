import { ApplicationFailure } from '@temporalio/common';
import { PROVIDER_REFUSED } from '../shared/failures.ts';
import { requireTimeForOneCall } from './attempt-time.ts';

/**
 * Does something that a provider refuses to do twice. A refusal may only mean that an earlier attempt
 * got through, so it counts as one only when `look` still finds nothing.
 */
export async function doOnce<Result>(
  look: () => Promise<Result | undefined>,
  act: () => Promise<Result>,
  callMs?: number,
): Promise<Result> {
  const earlier = await look();
  if (earlier !== undefined) return earlier;
  requireTimeForOneCall(callMs);
  try {
    return await act();
  } catch (error) {
    const isRefusal = error instanceof ApplicationFailure && error.type === PROVIDER_REFUSED;
    const meanwhile = isRefusal ? await look() : undefined;
    if (meanwhile === undefined) throw error;
    return meanwhile;
  }
}
