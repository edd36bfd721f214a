import { ApplicationFailure } from '@temporalio/workflow';
import { STEP_REFUSED } from '../shared/failures.ts';

export type InTurn = <Result>(work: () => Promise<Result>) => Promise<Result>;

/** Handlers interleave at every await. Work given to the returned function runs one piece at a time, in order. */
export function takingTurns(): InTurn {
  let last: Promise<unknown> = Promise.resolve();
  return (work) => {
    const result = last.then(work);
    last = result.catch(() => {});
    return result;
  };
}

/** Thrown in an Update handler, it fails that Update alone. Any other error would block the workflow. */
export function refusal(reason: string): ApplicationFailure {
  return ApplicationFailure.nonRetryable(reason, STEP_REFUSED);
}
