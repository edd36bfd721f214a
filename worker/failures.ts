import type { Context } from '@temporalio/activity';
import { ServiceError } from '@temporalio/client';
import { ApplicationFailure, TemporalFailure } from '@temporalio/common';
import { isDatabaseOutage, withoutQueryValues } from '../db/errors.ts';
import { OUR_BUG } from '../shared/failures.ts';

/** Enough for a fluke to pass. */
const TRIES_AT_A_BUG = 3;

/**
 * An activity's error as it goes into history. A provider's failure or an outage is left to the retry policy.
 * Anything else is a bug of ours, which no retry mends, so it is reported and soon ends the attempts.
 */
export function asActivityFailure(thrown: unknown, { info, log, metricMeter }: Context): unknown {
  const error = withoutQueryValues(thrown);
  if (error instanceof TemporalFailure || error instanceof ServiceError || isDatabaseOutage(error))
    return error;
  log.error('an activity failed by a bug', { error });
  metricMeter
    .createCounter('underbid_activity_bugs', undefined, 'Attempts that failed by a programming error')
    .add(1);
  return ApplicationFailure.fromError(error, { type: OUR_BUG, nonRetryable: info.attempt >= TRIES_AT_A_BUG });
}
