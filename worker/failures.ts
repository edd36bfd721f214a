import type { Context } from '@temporalio/activity';
import { ServiceError } from '@temporalio/client';
import { ApplicationFailure, TemporalFailure } from '@temporalio/common';
import { isDatabaseOutage, withoutQueryValues } from '../db/errors.ts';
import { OUR_BUG, PROVIDER_KEY_REFUSED, PROVIDER_LOW_BALANCE } from '../shared/failures.ts';

/** Enough for a fluke to pass. */
const TRIES_AT_A_BUG = 3;
/** These are retried, but pass only when the operator acts. */
const FOR_THE_OPERATOR = new Set([PROVIDER_KEY_REFUSED, PROVIDER_LOW_BALANCE]);

export function isForOperator(error: unknown): error is ApplicationFailure & { type: string } {
  return error instanceof ApplicationFailure && FOR_THE_OPERATOR.has(error.type ?? '');
}

/**
 * An activity's error as it goes into history. A provider's failure or an outage is left to the retry policy.
 * Anything else is a bug of ours, which no retry mends, so it is reported and soon ends the attempts.
 */
export function asActivityFailure(thrown: unknown, { info, log, metricMeter }: Context): unknown {
  const error = withoutQueryValues(thrown);
  if (isForOperator(error)) {
    if (info.attempt === 1) log.error('a provider needs the operator', { error });
    metricMeter
      .createCounter(
        'underbid_provider_blocks',
        undefined,
        'Attempts that a wrong key or a low balance stopped',
      )
      .add(1, { cause: error.type });
  }
  if (error instanceof TemporalFailure || error instanceof ServiceError || isDatabaseOutage(error))
    return error;
  log.error('an activity failed by a bug', { error });
  metricMeter
    .createCounter('underbid_activity_bugs', undefined, 'Attempts that failed by a programming error')
    .add(1);
  return ApplicationFailure.fromError(error, { type: OUR_BUG, nonRetryable: info.attempt >= TRIES_AT_A_BUG });
}
