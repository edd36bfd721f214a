import { Worker, type ActivityInboundCallsInterceptor, type NativeConnection } from '@temporalio/worker';
import { createActivities, type Clients } from '../activities/index.ts';
import { withoutQueryValues } from '../db/errors.ts';
import { TASK_QUEUE } from '../shared/temporal.ts';

export interface WorkerOptions {
  connection: NativeConnection;
  namespace: string;
  workflowBundlePath: string;
  clients: Clients;
}

/** Deals wait for minutes or days. Only the busiest stay in memory; the rest are replayed when they wake. */
const CACHED_WORKFLOWS = 200;

const keepQueryValuesOutOfHistory: ActivityInboundCallsInterceptor = {
  execute: (input, next) => next(input).catch((error: unknown) => Promise.reject(withoutQueryValues(error))),
};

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
    interceptors: { activity: [() => ({ inbound: keepQueryValuesOutOfHistory })] },
    maxCachedWorkflows: CACHED_WORKFLOWS,
    // After a worker is killed, its workflows move to another in one second instead of ten.
    stickyQueueScheduleToStartTimeout: '1s',
    shutdownGraceTime: '5s',
  });
}
