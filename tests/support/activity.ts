import { MockActivityEnvironment } from '@temporalio/testing';
import { DefaultLogger } from '@temporalio/worker';

/** One attempt at an activity, with no workflow behind it. */
export function runActivity(activity, ...args) {
  return new MockActivityEnvironment(
    { startToCloseTimeoutMs: 60_000 },
    { logger: new DefaultLogger('ERROR') },
  ).run(activity, ...args);
}
