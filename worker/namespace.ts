import {
  isGrpcServiceError,
  ScheduleAlreadyRunning,
  ScheduleOverlapPolicy,
  type Client,
  type Connection,
} from '@temporalio/client';
import { msToTs } from '@temporalio/common';
import type { Logger } from 'pino';
import type { ReconcileInput } from '../activities/payments/reconcile.ts';
import { STATUS_ATTRIBUTE, TASK_QUEUE } from '../shared/temporal.ts';
import { DAY_MS, SECOND_MS } from '../shared/time.ts';

const RETENTION_MS = 30 * DAY_MS;
const KEYWORD = 2;
const GRPC = { alreadyExists: 6, permissionDenied: 7, unimplemented: 12 };

/** A failed payment can still be captured for three days. */
const RECONCILE: ReconcileInput = { lookBackMs: 5 * DAY_MS, retryRefundsAfterMs: DAY_MS };

function hasCode(error: unknown, ...codes: number[]): boolean {
  return isGrpcServiceError(error) && codes.includes(error.code);
}

export async function registerStatusAttribute(connection: Connection, namespace: string): Promise<void> {
  try {
    await connection.operatorService.addSearchAttributes({
      namespace,
      searchAttributes: { [STATUS_ATTRIBUTE]: KEYWORD },
    });
  } catch (error) {
    if (!hasCode(error, GRPC.alreadyExists)) throw error;
  }
}

async function raiseRetention(connection: Connection, namespace: string): Promise<void> {
  const { config } = await connection.workflowService.describeNamespace({ namespace });
  if (Number(config?.workflowExecutionRetentionTtl?.seconds) * SECOND_MS >= RETENTION_MS) return;
  await connection.workflowService.updateNamespace({
    namespace,
    config: { workflowExecutionRetentionTtl: msToTs(RETENTION_MS) },
  });
}

/** Temporal Cloud keeps these two settings to its own console, so being refused is no reason to stop. */
export async function prepareNamespace(
  connection: Connection,
  namespace: string,
  log: Logger,
): Promise<void> {
  try {
    await registerStatusAttribute(connection, namespace);
    await raiseRetention(connection, namespace);
  } catch (error) {
    if (!hasCode(error, GRPC.permissionDenied, GRPC.unimplemented)) throw error;
    log.warn(
      `may not change namespace ${namespace}: it needs the Keyword search attribute ${STATUS_ATTRIBUTE}`,
    );
  }
}

export async function scheduleReconciliation(client: Client, everyMs: number): Promise<void> {
  const scheduleId = 'reconcile';
  const spec = { intervals: [{ every: everyMs }] };
  const action = {
    type: 'startWorkflow' as const,
    workflowType: 'reconcile',
    workflowId: 'reconcile',
    taskQueue: TASK_QUEUE,
    staticSummary: "Compare Razorpay's payments with ours",
    args: [RECONCILE],
  };
  try {
    await client.schedule.create({
      scheduleId,
      spec,
      action,
      policies: { overlap: ScheduleOverlapPolicy.SKIP },
    });
  } catch (error) {
    if (!(error instanceof ScheduleAlreadyRunning)) throw error;
    await client.schedule.getHandle(scheduleId).update((schedule) => ({ ...schedule, spec, action }));
  }
}
