import { pino } from 'pino';
import { MIGRATIONS_FOLDER } from '../../cli/paths.ts';
import { openEmbeddedDatabase } from '../../db/embedded.ts';
import { openPostgres } from '../../db/postgres.ts';
import { createDatabase, POSTGRES_URL } from './postgres.ts';

/** An empty, migrated database: PGlite, or real PostgreSQL under `npm run test:postgres`. */
export async function openTestDatabase() {
  const server = POSTGRES_URL ? await createDatabase(POSTGRES_URL) : undefined;
  const database = server
    ? openPostgres(server.url, pino({ level: 'silent' }))
    : await openEmbeddedDatabase('memory://');
  await database.migrate(MIGRATIONS_FOLDER);
  return { ...database, close: () => database.close().then(() => server?.drop()) };
}
