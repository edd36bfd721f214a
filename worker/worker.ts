import type { Context } from '@temporalio/activity';
import { Worker, type ActivityInterceptors, type NativeConnection } from '@temporalio/worker';
import { duringAttempt } from '../activities/attempt-time.ts';
import { createActivities, type Clients } from '../activities/index.ts';
import { MAX_SELLERS } from '../shared/market/types.ts';
import { TASK_QUEUE } from '../shared/temporal.ts';
import { asActivityFailure } from './failures.ts';

export interface WorkerOptions {
  connection: NativeConnection;
  namespace: string;
  workflowBundlePath: string;
  clients: Clients;
}

/** Deals wait for minutes or days. Only the busiest stay in memory; the rest are replayed when they wake. */
const CACHED_WORKFLOWS = 200;

function aroundActivities(context: Context): ActivityInterceptors {
  return {
    inbound: {
      execute(input, next) {
        return duringAttempt(context, () => next(input)).catch((error: unknown) =>
          Promise.reject(asActivityFailure(error, context)),
        );
      },
    },
  };
}

export function createWorker({
  connection,
  namespace,
  workflowBundlePath,
  clients,
}: WorkerOptions): Promise<Worker> {
  return Worker.create({
    connection,
    namespace,
    taskQueue: TASK_QUEUE,
    workflowBundle: { codePath: workflowBundlePath },
    activities: createActivities(clients),
    interceptors: { activity: [aroundActivities] },
    maxCachedWorkflows: CACHED_WORKFLOWS,
    // A round starts one activity for each seller, and none should wait for a poll.
    maxConcurrentActivityTaskPolls: MAX_SELLERS,
    // After a worker is killed, its workflows move to another in one second instead of ten.
    stickyQueueScheduleToStartTimeout: '1s',
    shutdownGraceTime: '5s',
  });
}
