import { cpSync, mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { pino } from 'pino';
import { inject } from 'vitest';
import { MIGRATIONS_FOLDER } from '../../cli/paths.ts';
import { openEmbeddedDatabase } from '../../db/embedded.ts';
import { openPostgres } from '../../db/postgres.ts';
import { createDatabase, POSTGRES_URL } from './postgres.ts';

/** A data directory that holds an empty, migrated PGlite. It is removed when the whole run ends. */
export function newDataFolder() {
  const folder = mkdtempSync(join(inject('scratchFolder'), 'data-'));
  cpSync(inject('emptyDatabase'), join(folder, 'postgres'), { recursive: true });
  return folder;
}

/** An empty, migrated database: PGlite, or real PostgreSQL under `npm run test:postgres`. */
export async function openTestDatabase() {
  const server = POSTGRES_URL ? await createDatabase(POSTGRES_URL) : undefined;
  const database = server
    ? openPostgres(server.url, pino({ level: 'silent' }))
    : await openEmbeddedDatabase(join(newDataFolder(), 'postgres'));
  await database.migrate(MIGRATIONS_FOLDER);
  return { ...database, close: () => database.close().then(() => server?.drop()) };
}
