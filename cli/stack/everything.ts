import type { Server } from 'node:http';
import type { Client } from '@temporalio/client';
import type { Db } from '../../db/database.ts';
import { MIGRATIONS_FOLDER } from '../paths.ts';
import { startApi } from './api-part.ts';
import { claimDataFolder } from './data-folder.ts';
import { connectToPostgres, openEmbedded } from './database.ts';
import { requireFitToGoLive, requireOneKindOfMoney } from './live.ts';
import { freePort } from './ports.ts';
import type { Stack } from './stack.ts';
import { openTemporalClient, temporalTarget } from './temporal-client.ts';
import { startTemporalServer } from './temporal-server.ts';
import { prepareTemporal, startRuntime, startWorker } from './worker-part.ts';

/** The whole product in this process, with its own database and Temporal server unless the settings name others. */
export async function startEverything(stack: Stack): Promise<{ db: Db; temporal: Client; server: Server }> {
  const { DATABASE_URL, TEMPORAL_ADDRESS, HOST, PORT } = stack.settings;
  await requireFitToGoLive(stack);
  const folder = DATABASE_URL && TEMPORAL_ADDRESS ? '' : await claimDataFolder(stack);
  await freePort(HOST, PORT, 'PORT');
  await startRuntime(stack);

  const target = temporalTarget(
    stack.settings,
    TEMPORAL_ADDRESS ?? (await startTemporalServer(stack, folder)),
  );
  const database = await (DATABASE_URL ? connectToPostgres(stack) : openEmbedded(stack, folder));
  await database.migrate(MIGRATIONS_FOLDER);
  await requireOneKindOfMoney(stack, database.db);
  const temporal = openTemporalClient(stack, target);
  await prepareTemporal(stack, temporal, database.db);
  await startWorker(stack, database, target, temporal.client);
  const server = await startApi(stack, database, temporal.client);
  return { db: database.db, temporal: temporal.client, server };
}
