// The commands that each run one part, against DATABASE_URL and TEMPORAL_ADDRESS.
import { createServer } from 'node:http';
import type { Database } from '../../db/database.ts';
import { UserError } from '../../shared/user-error.ts';
import { buildIfStale } from '../build-if-stale.ts';
import { MIGRATIONS_FOLDER } from '../paths.ts';
import { parseSettings, readEnvironment } from '../settings.ts';
import { localUrl } from '../stack/addresses.ts';
import { connectToMigratedPostgres, connectToPostgres } from '../stack/database.ts';
import { refuseIfLive, requireFitToGoLive, requireOneKindOfMoney } from '../stack/live.ts';
import { drain, listen } from '../stack/ports.ts';
import { openSandbox } from '../stack/providers.ts';
import { runUntilStopped } from '../stack/run.ts';
import { Stack } from '../stack/stack.ts';
import { openTemporalClient, temporalTarget, type TemporalTarget } from '../stack/temporal-client.ts';

function requiredTemporal({ settings }: Stack): TemporalTarget {
  if (settings.TEMPORAL_ADDRESS) return temporalTarget(settings, settings.TEMPORAL_ADDRESS);
  throw new UserError('TEMPORAL_ADDRESS is not set: only `underbid start` has a Temporal server of its own');
}

async function databaseForMoney(stack: Stack): Promise<Database> {
  const database = await connectToMigratedPostgres(stack);
  await requireOneKindOfMoney(stack, database.db);
  return database;
}

export function api(): Promise<void> {
  return runUntilStopped(async (stack) => {
    await requireFitToGoLive(stack);
    buildIfStale('server', 'page');
    const { startApi } = await import('../stack/api-part.ts');
    const { client } = openTemporalClient(stack, requiredTemporal(stack));
    await startApi(stack, await databaseForMoney(stack), client);
    stack.log.info({ url: localUrl(stack.settings.HOST, stack.settings.PORT) }, 'the API is listening');
  });
}

export function worker(): Promise<void> {
  return runUntilStopped(async (stack) => {
    await requireFitToGoLive(stack);
    buildIfStale('workflows');
    const { prepareTemporal, startRuntime, startWorker } = await import('../stack/worker-part.ts');
    await startRuntime(stack);
    const target = requiredTemporal(stack);
    const database = await databaseForMoney(stack);
    const temporal = openTemporalClient(stack, target);
    await prepareTemporal(stack, temporal, database.db);
    await startWorker(stack, database, target, temporal.client);
    stack.log.info('the worker is running');
  });
}

/** Here HOST and PORT are the sandbox's own, and PUBLIC_URL is the site that gets its webhooks. */
export function sandbox(): Promise<void> {
  return runUntilStopped(async (stack) => {
    const { HOST, PORT, PUBLIC_URL } = stack.settings;
    refuseIfLive(stack, 'sandbox');
    const { db } = await databaseForMoney(stack);
    const standIn = await openSandbox(stack.settings, db, localUrl(HOST, PORT));
    const server = createServer(standIn.app);
    await listen(server, HOST, PORT, 'PORT');
    stack.onStop(() => drain(server));
    if (PUBLIC_URL) stack.onStop(standIn.sendWebhooksTo(PUBLIC_URL));
    stack.log.info({ url: localUrl(HOST, PORT) }, 'the sandbox is listening');
  });
}

export async function migrate(): Promise<void> {
  const stack = new Stack(parseSettings(readEnvironment()));
  try {
    await (await connectToPostgres(stack)).migrate(MIGRATIONS_FOLDER);
    console.log('The database is up to date.');
  } finally {
    await stack.stop();
  }
}
