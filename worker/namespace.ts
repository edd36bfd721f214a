import {
  isGrpcServiceError,
  ScheduleAlreadyRunning,
  ScheduleOverlapPolicy,
  type Client,
  type Connection,
} from '@temporalio/client';
import { msToTs } from '@temporalio/common';
import type { Logger } from 'pino';
import { run } from '../shared/runs.ts';
import { DEAL_ATTRIBUTE, STATUS_ATTRIBUTE } from '../shared/temporal.ts';
import { DAY_MS, SECOND_MS } from '../shared/time.ts';

const RETENTION_MS = 30 * DAY_MS;
/** By Temporal's numbers for Keyword and KeywordList. */
const SEARCH_ATTRIBUTES = { [STATUS_ATTRIBUTE]: 2, [DEAL_ATTRIBUTE]: 7 };
const GRPC = { alreadyExists: 6, permissionDenied: 7, unimplemented: 12 };

/** A failed payment can still be captured for three days. */
const RECONCILE = { lookBackMs: 5 * DAY_MS, retryRefundsAfterMs: DAY_MS };

function hasCode(error: unknown, ...codes: number[]): boolean {
  return isGrpcServiceError(error) && codes.includes(error.code);
}

export async function registerSearchAttributes(connection: Connection, namespace: string): Promise<void> {
  for (const [name, type] of Object.entries(SEARCH_ATTRIBUTES)) {
    await connection.operatorService
      .addSearchAttributes({ namespace, searchAttributes: { [name]: type } })
      .catch((error: unknown) => {
        if (!hasCode(error, GRPC.alreadyExists)) throw error;
      });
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
    await registerSearchAttributes(connection, namespace);
    await raiseRetention(connection, namespace);
  } catch (error) {
    if (!hasCode(error, GRPC.permissionDenied, GRPC.unimplemented)) throw error;
    log.warn(
      `may not change namespace ${namespace}: it needs the search attributes ${STATUS_ATTRIBUTE} (Keyword) and ${DEAL_ATTRIBUTE} (KeywordList)`,
    );
  }
}

/** It also runs now, since a start may follow an upgrade or the loss of Temporal's data. */
export async function scheduleReconciliation(client: Client, everyMs: number): Promise<void> {
  const scheduleId = 'reconcile';
  const spec = { intervals: [{ every: everyMs }] };
  const { type, options } = run(
    'reconcile',
    'reconcile',
    "Restart what has stopped, and compare Razorpay's payments with ours",
    RECONCILE,
  );
  const action = { type: 'startWorkflow' as const, workflowType: type, ...options };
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
  await client.schedule.getHandle(scheduleId).trigger(ScheduleOverlapPolicy.BUFFER_ONE);
}
