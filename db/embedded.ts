import { setFlagsFromString } from 'node:v8';
import { PGlite } from '@electric-sql/pglite';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { drizzle } from 'drizzle-orm/pglite';
import { migrate } from 'drizzle-orm/pglite/migrator';
import { CHANGES_CHANNEL, type Database } from './database.ts';
import { PreparedPGlite } from './prepared-pglite.ts';

// V8 would optimise hundreds of functions that only start-up uses, at a cost of 50 MB. Hot ones still get there.
setFlagsFromString('--wasm-tiering-budget=50000000');

/** PGlite fills its buffers at once, 128 MB by default. The system caches the files anyway. */
const SETTINGS = ['shared_buffers=16MB'];

/** PostgreSQL inside this process. The caller must see to it that no other process opens the folder. */
export async function openEmbeddedDatabase(folder: string): Promise<Database> {
  const client = new PreparedPGlite(folder, {
    extensions: { pg_trgm },
    startParams: [...PGlite.defaultStartParams, ...SETTINGS.flatMap((setting) => ['-c', setting])],
  });
  await client.waitReady;
  const db = drizzle({ client, casing: 'snake_case' });
  return {
    db,
    migrate: (migrationsFolder) => migrate(db, { migrationsFolder }),
    async listen(listener) {
      await client.listen(CHANGES_CHANNEL, listener);
    },
    // Through the query queue, so that work under way ends first.
    close: () => client.exec('checkpoint').then(() => client.close()),
  };
}
