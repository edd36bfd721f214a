import type { Client, Connection } from '@temporalio/client';
import { NativeConnection } from '@temporalio/worker';
import type { Database, Db } from '../../db/database.ts';
import { createClients } from '../../worker/clients.ts';
import { endRunsOfOtherFormats } from '../../worker/earlier-runs.ts';
import { prepareNamespace, scheduleReconciliation } from '../../worker/namespace.ts';
import { startMailOnNotices } from '../../worker/postman.ts';
import { installRuntime } from '../../worker/runtime.ts';
import { createWorkers } from '../../worker/worker.ts';
import { WORKFLOW_BUNDLE } from '../paths.ts';
import { tariffFrom, windowsFrom } from '../settings.ts';
import { keepBacklogGauges } from './backlog-gauges.ts';
import { freePort } from './ports.ts';
import { resolveProviders } from './providers.ts';
import type { Stack } from './stack.ts';
import { waitForTemporal, type TemporalTarget } from './temporal-client.ts';

/** Must come before anything else that uses the worker's SDK. */
export async function startRuntime({ log, settings: { METRICS_HOST, METRICS_PORT } }: Stack): Promise<void> {
  if (METRICS_PORT === undefined) return installRuntime(log);
  await freePort(METRICS_HOST, METRICS_PORT, 'METRICS_PORT');
  installRuntime(log, `${METRICS_HOST}:${METRICS_PORT}`);
}

/** Gives the namespace what the workflows rely on. Any number of processes may do so. */
export async function prepareTemporal(
  stack: Stack,
  { client, connection }: { client: Client; connection: Connection },
  db: Db,
): Promise<void> {
  await waitForTemporal(stack, connection);
  await prepareNamespace(connection, stack.settings.TEMPORAL_NAMESPACE, stack.log);
  await endRunsOfOtherFormats(client, db, stack.log);
  await scheduleReconciliation(client, stack.settings.RECONCILE_EVERY);
}

export async function startWorker(
  stack: Stack,
  database: Database,
  target: TemporalTarget,
  client: Client,
  windows = windowsFrom(stack.settings),
): Promise<void> {
  const { db } = database;
  const clients = await createClients(
    db,
    await resolveProviders(stack, db),
    windows,
    tariffFrom(stack.settings),
  );
  if (clients.mailer) stack.onStop(await startMailOnNotices(database, client, stack.log));
  const connection = await NativeConnection.connect(target);
  stack.onStop(() => connection.close());
  const namespace = stack.settings.TEMPORAL_NAMESPACE;
  const workers = await createWorkers({
    connection,
    namespace,
    clients,
    workflowBundlePath: WORKFLOW_BUNDLE,
  });
  const running = workers.map((worker) => worker.run().catch((error: unknown) => stack.fail(error)));
  stack.onStop(async () => {
    for (const worker of workers) if (worker.getState() === 'RUNNING') worker.shutdown();
    await Promise.all(running);
  });
  if (stack.settings.METRICS_PORT !== undefined) stack.onStop(keepBacklogGauges(client));
}
