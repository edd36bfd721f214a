import { Context } from '@temporalio/activity';
import { ApplicationFailure } from '@temporalio/common';
import { PROVIDER_UNAVAILABLE } from '../shared/failures.ts';

/** How long one call to a payment or courier provider may take. */
export const PROVIDER_CALL_MS = 4_000;
const SPARE_MS = 1_000;

const startedAtMs = new WeakMap<Context, number>();

export function noteAttemptStarted(context: Context): void {
  startedAtMs.set(context, Date.now());
}

/** An attempt that has timed out runs on beside its retry. So it must start no write that could outlast it. */
export function requireTimeForOneCall(): void {
  const context = Context.current();
  const endsAtMs = (startedAtMs.get(context) ?? Date.now()) + context.info.startToCloseTimeoutMs;
  if (Date.now() + PROVIDER_CALL_MS + SPARE_MS > endsAtMs) {
    throw ApplicationFailure.retryable(
      'The provider is too slow for this attempt to go on',
      PROVIDER_UNAVAILABLE,
    );
  }
}
