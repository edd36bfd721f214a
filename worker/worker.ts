import type { Context } from '@temporalio/activity';
import { Worker, type ActivityInterceptors, type NativeConnection } from '@temporalio/worker';
import { duringAttempt } from '../activities/attempt-time.ts';
import { createActivities, type Clients } from '../activities/index.ts';
import { MAX_SELLERS } from '../shared/market/types.ts';
import { BACKGROUND_QUEUE, TASK_QUEUE, WORKFLOW_POLLS } from '../shared/temporal.ts';
import { SECOND_MS } from '../shared/time.ts';
import { ProviderBlocks } from './provider-blocks.ts';
import { asActivityFailure } from './failures.ts';

export interface WorkerOptions {
  connection: NativeConnection;
  namespace: string;
  workflowBundlePath: string;
  clients: Clients;
}

/** Deals wait for minutes or days. Only the busiest stay in memory; the rest are replayed when they wake. */
const CACHED_WORKFLOWS = 200;
/** Few, because they share the cores and the database's connections with the work that people wait for. */
const BACKGROUND_SLOTS = 16;

function aroundActivities(context: Context, blocks: ProviderBlocks): ActivityInterceptors {
  return {
    inbound: {
      async execute(input, next) {
        const { activityType } = context.info;
        const result = await duringAttempt(context, () => next(input)).catch(async (error: unknown) => {
          await blocks.noteFailure(activityType, error);
          throw asActivityFailure(error, context);
        });
        await blocks.noteSuccess(activityType);
        return result;
      },
    },
  };
}

/** One for each task queue. */
export async function createWorkers({
  connection,
  namespace,
  workflowBundlePath,
  clients,
}: WorkerOptions): Promise<Worker[]> {
  const blocks = await ProviderBlocks.open(clients.db);
  const common = {
    connection,
    namespace,
    activities: createActivities(clients),
    interceptors: { activity: [(context: Context) => aroundActivities(context, blocks)] },
    shutdownGraceTime: 5 * SECOND_MS,
  };
  return [
    await Worker.create({
      ...common,
      taskQueue: TASK_QUEUE,
      workflowBundle: { codePath: workflowBundlePath },
      maxCachedWorkflows: CACHED_WORKFLOWS,
      ...WORKFLOW_POLLS,
      // A round starts one activity for each seller, and none should wait for a poll.
      maxConcurrentActivityTaskPolls: MAX_SELLERS,
      maxEagerActivityReservationsPerWorkflowTask: MAX_SELLERS,
      // After a worker is killed, its workflows move to another in one second instead of ten.
      stickyQueueScheduleToStartTimeout: '1s',
    }),
    await Worker.create({
      ...common,
      taskQueue: BACKGROUND_QUEUE,
      maxConcurrentActivityTaskExecutions: BACKGROUND_SLOTS,
      maxConcurrentActivityTaskPolls: 4,
    }),
  ];
}
