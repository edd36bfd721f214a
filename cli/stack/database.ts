import { join } from 'node:path';
import type { Database } from '../../db/database.ts';
import { withoutQueryValues } from '../../db/errors.ts';
import { isMigrated, pingDatabase } from '../../db/health.ts';
import { UserError } from '../../shared/user-error.ts';
import { MIGRATIONS_FOLDER } from '../paths.ts';
import type { Stack } from './stack.ts';

export async function connectToPostgres(stack: Stack): Promise<Database> {
  const url = stack.settings.DATABASE_URL;
  if (url === undefined)
    throw new UserError('DATABASE_URL is not set: only `underbid start` has a database of its own');
  const { openPostgres } = await import('../../db/postgres.ts');
  const database = openPostgres(url, stack.log);
  stack.onStop(() => database.close());
  await pingDatabase(database.db).catch((error: unknown) => {
    const { message, code } = withoutQueryValues(error) as NodeJS.ErrnoException;
    throw new UserError(`cannot reach the database at DATABASE_URL: ${message || code}`);
  });
  return database;
}

export async function connectToMigratedPostgres(stack: Stack): Promise<Database> {
  const database = await connectToPostgres(stack);
  if (await isMigrated(database.db, MIGRATIONS_FOLDER)) return database;
  throw new UserError('the database at DATABASE_URL is not up to date: run `underbid migrate` first');
}

export async function openEmbedded(stack: Stack, dataFolder: string): Promise<Database> {
  const { openEmbeddedDatabase } = await import('../../db/embedded.ts');
  const database = await openEmbeddedDatabase(join(dataFolder, 'postgres'));
  stack.onStop(() => database.close());
  return database;
}
