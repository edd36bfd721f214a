import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import type { Db } from '../../db/database.ts';
import { appoint, hashOfEmail } from '../../db/operator/operators.ts';
import { run } from '../../shared/runs.ts';
import { SECOND_MS } from '../../shared/time.ts';
import { UserError } from '../../shared/user-error.ts';
import { MIGRATIONS_FOLDER } from '../paths.ts';
import { parseSettings, readEnvironment } from '../settings.ts';
import { claimDataFolder, isDataFolderInUse } from '../stack/data-folder.ts';
import { connectToMigratedPostgres, openEmbedded } from '../stack/database.ts';
import { Stack } from '../stack/stack.ts';
import { openTemporalClient, temporalTarget } from '../stack/temporal-client.ts';

const WAIT_MS = 30 * SECOND_MS;

async function appointThroughSite(stack: Stack, emailHash: string, isOperator: boolean): Promise<boolean> {
  const address = stack.settings.TEMPORAL_ADDRESS ?? `127.0.0.1:${stack.settings.TEMPORAL_PORT}`;
  const { client } = openTemporalClient(stack, temporalTarget(stack.settings, address));
  const { type, options } = run(
    'appointOperator',
    `appoint-${randomUUID()}`,
    'Say who is an operator',
    emailHash,
    isOperator,
  );
  const result: unknown = await client.workflow
    .execute(type, { ...options, workflowExecutionTimeout: WAIT_MS })
    .catch(() => {
      throw new UserError(
        `the running site does not answer through Temporal at ${address}: set the TEMPORAL_PORT or TEMPORAL_ADDRESS that it has`,
      );
    });
  return result === true;
}

async function openDatabase(stack: Stack): Promise<Db> {
  if (stack.settings.DATABASE_URL) return (await connectToMigratedPostgres(stack)).db;
  const database = await openEmbedded(stack, await claimDataFolder(stack));
  await database.migrate(MIGRATIONS_FOLDER);
  return database.db;
}

export async function setOperator(stack: Stack, email: string, isOperator: boolean): Promise<void> {
  const isLocked = !stack.settings.DATABASE_URL && isDataFolderInUse(stack);
  const hash = hashOfEmail(email);
  const isKnown = await (isLocked
    ? appointThroughSite(stack, hash, isOperator)
    : appoint(await openDatabase(stack), hash, isOperator));
  if (!isKnown)
    throw new UserError(
      `no account has the email ${email}${isOperator ? ': sign up on the site first' : ''}`,
    );
}

export async function changeOperator(typed: string, isOperator: boolean): Promise<void> {
  const { data: email } = z.email().safeParse(typed.trim().toLowerCase());
  if (email === undefined) throw new UserError(`${JSON.stringify(typed)} is not an email address`);
  const stack = new Stack(parseSettings(readEnvironment()));
  await setOperator(stack, email, isOperator).finally(() => stack.stop());
  console.log(
    isOperator ? `${email} is an operator. The console is at /operator.` : `${email} is not an operator.`,
  );
}
