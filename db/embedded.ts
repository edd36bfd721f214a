import { writeSync } from 'node:fs';
import { statfs } from 'node:fs/promises';
import { setFlagsFromString } from 'node:v8';
import { PGlite, types } from '@electric-sql/pglite';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { drizzle } from 'drizzle-orm/pglite';
import { migrate } from 'drizzle-orm/pglite/migrator';
import { CHANGES_CHANNEL, type Database } from './database.ts';
import { keepUp } from './embedded-upkeep.ts';
import { PreparedPGlite } from './prepared-pglite.ts';

// V8 would optimise hundreds of functions that only start-up uses, at a cost of 50 MB. Hot ones still get there.
setFlagsFromString('--wasm-tiering-budget=50000000');

/** PGlite fills its buffers at once, 128 MB by default. The system caches the files anyway. */
const SMALL_BUFFERS = 'shared_buffers=16MB';
const SETTINGS = [
  SMALL_BUFFERS,
  // So much of the log's room is kept and used again, and needs no free disk.
  'min_wal_size=32MB',
  'max_wal_size=32MB',
  'log_min_messages=fatal',
];

/** After such an error PGlite loops for ever without returning, so this is the last chance to speak. */
function exitIfFatal(line: string): boolean {
  const cause = /^\d.*?\] (?:FATAL|PANIC): +(.*)/.exec(line)?.[1];
  if (cause === undefined) return false;
  writeSync(
    process.stderr.fd,
    `underbid: the embedded database has stopped: ${cause}. Mend that and start again.\n`,
  );
  process.exit(1);
}

/** PostgreSQL inside this process. The caller must see to it that no other process opens the folder. */
export async function openEmbeddedDatabase(folder: string): Promise<Database> {
  const client = new PreparedPGlite(folder, {
    extensions: { pg_trgm },
    // The log grows by a whole segment, which is 16 MB by default.
    initDbStartParams: ['--wal-segsize=1', `--set=${SMALL_BUFFERS}`],
    onStderr: exitIfFatal,
    // PGlite's own go a byte at a time, which holds the process for 0.1 s a photo.
    serializers: { [types.BYTEA]: (bytes: Uint8Array) => `\\x${Buffer.from(bytes).toString('hex')}` },
    parsers: { [types.BYTEA]: (text) => Buffer.from(text.slice(2), 'hex') },
    startParams: [...PGlite.defaultStartParams, ...SETTINGS.flatMap((setting) => ['-c', setting])],
  });
  await client.waitReady;
  void keepUp(client);
  const db = drizzle({ client, casing: 'snake_case' });
  return {
    db,
    searchesAtOnce: 1,
    freeBytes: () => statfs(folder).then(({ bavail, bsize }) => bavail * bsize),
    migrate: (migrationsFolder) => migrate(db, { migrationsFolder }),
    async listen(listener) {
      await client.listen(CHANGES_CHANNEL, listener);
    },
    // Through the query queue, so that work under way ends first.
    close: () => client.exec('checkpoint').then(() => client.close()),
  };
}
