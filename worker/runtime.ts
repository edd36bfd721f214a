import { DefaultLogger, makeTelemetryFilterString, Runtime, type LogEntry } from '@temporalio/worker';
import type { Logger } from 'pino';

let isInstalled = false;

/** The SDK's metadata holds task tokens and whole errors. A line keeps what finds the workflow, and the cause. */
function fieldsOf({ meta }: LogEntry): object {
  const { workflowId, workflowType, activityType, attempt, error, status } = (meta ?? {}) as Record<
    string,
    unknown
  >;
  return {
    workflowId,
    workflowType,
    activityType,
    attempt,
    status,
    cause: error instanceof Error ? error.message : error,
  };
}

/**
 * Sends the SDK's logs to ours, and leaves signals to the command, which stops its parts in order.
 * Metrics have an address of their own, so they are never on the public one.
 */
export function installRuntime(log: Logger, metricsAddress?: string): void {
  if (isInstalled) return;
  isInstalled = true;
  const levels = { TRACE: 'trace', DEBUG: 'debug', INFO: 'info', WARN: 'warn', ERROR: 'error' } as const;
  const logger = new DefaultLogger(log.isLevelEnabled('debug') ? 'DEBUG' : 'INFO', (entry) => {
    // The background queue's worker has no workflows, which the SDK warns of.
    const isRoutine = entry.level === 'INFO' || entry.message.startsWith('No workflows registered');
    const isSdkChatter = isRoutine && entry.meta?.sdkComponent === 'worker';
    log[isSdkChatter ? 'debug' : levels[entry.level]](fieldsOf(entry), entry.message);
  });
  const filter = makeTelemetryFilterString({ core: 'ERROR', other: 'ERROR' });
  const metrics =
    metricsAddress === undefined
      ? undefined
      : { prometheus: { bindAddress: metricsAddress, countersTotalSuffix: true } };
  Runtime.install({
    logger,
    shutdownSignals: [],
    telemetryOptions: { logging: { filter, forward: {} }, metrics },
  });
}
