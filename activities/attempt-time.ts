import { Context } from '@temporalio/activity';
import { ApplicationFailure } from '@temporalio/common';
import { PROVIDER_UNAVAILABLE } from '../shared/failures.ts';

/** How long one call to a provider may take. */
export const PROVIDER_CALL_MS = 4_000;
/** Shiprocket asks the courier's own systems before it answers. */
export const COURIER_CALL_MS = 20_000;
const SPARE_MS = 1_000;
const BEATS_A_TIMEOUT = 5;

const startedAtMs = new WeakMap<Context, number>();

/** Notes when the attempt began, and keeps up its heartbeat if it is to have one. */
export function duringAttempt<Result>(context: Context, run: () => Promise<Result>): Promise<Result> {
  startedAtMs.set(context, Date.now());
  const { heartbeatTimeoutMs } = context.info;
  if (!heartbeatTimeoutMs) return run();
  const beating = setInterval(() => context.heartbeat(), heartbeatTimeoutMs / BEATS_A_TIMEOUT);
  return run().finally(() => clearInterval(beating));
}

/** An attempt that has timed out runs on beside its retry. So it must start no write that could outlast it. */
export function requireTimeForOneCall(callMs = PROVIDER_CALL_MS): void {
  const context = Context.current();
  const endsAtMs = (startedAtMs.get(context) ?? Date.now()) + context.info.startToCloseTimeoutMs;
  if (Date.now() + callMs + SPARE_MS > endsAtMs || context.cancellationSignal.aborted) {
    throw ApplicationFailure.retryable(
      'The provider is too slow for this attempt to go on',
      PROVIDER_UNAVAILABLE,
    );
  }
}
