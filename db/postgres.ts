import { setTimeout as sleep } from 'node:timers/promises';
import { drizzle } from 'drizzle-orm/node-postgres';
import { migrate } from 'drizzle-orm/node-postgres/migrator';
import pg from 'pg';
import type { Logger } from 'pino';
import { CHANGES_CHANNEL, type ChangeListener, type Database } from './database.ts';

const CONNECT_TIMEOUT_MS = 2_000;
const QUERY_TIMEOUT_MS = 8_000;
const RELISTEN_AFTER_MS = 500;

export function openPostgres(connectionString: string, log: Logger): Database {
  const config = { connectionString, connectionTimeoutMillis: CONNECT_TIMEOUT_MS, keepAlive: true };
  const pool = new pg.Pool({ ...config, query_timeout: QUERY_TIMEOUT_MS });
  const closing = new AbortController();
  // Without a listener on the pool and on each client, a dropped connection ends the process.
  const reportDrop = (error: Error): void => log.warn({ cause: error.message }, 'lost a database connection');
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', reportDrop));

  async function listenUntilDropped(listener: ChangeListener): Promise<void> {
    const client = new pg.Client(config).on('error', reportDrop);
    const end = (): void => void client.end();
    const ended = new Promise((resolve) => client.once('end', resolve));
    closing.signal.addEventListener('abort', end);
    try {
      await client.connect();
      client.on('notification', ({ payload }) => listener(payload ?? null));
      await client.query(`listen ${CHANGES_CHANNEL}`);
      listener(null);
      await ended;
    } finally {
      closing.signal.removeEventListener('abort', end);
      end();
    }
  }

  async function keepListening(listener: ChangeListener): Promise<void> {
    while (!closing.signal.aborted) {
      await listenUntilDropped(listener).catch(() => {});
      await sleep(RELISTEN_AFTER_MS, undefined, { ref: false });
    }
  }

  return {
    db: drizzle({ client: pool, casing: 'snake_case' }),
    async migrate(migrationsFolder) {
      const client = new pg.Client(config).on('error', reportDrop);
      await client.connect();
      try {
        // Held until the connection ends, so that two migrations at once take turns.
        await client.query(`select pg_advisory_lock(hashtext('underbid migrate'))`);
        await migrate(drizzle({ client }), { migrationsFolder });
      } finally {
        await client.end();
      }
    },
    listen: async (listener) => void keepListening(listener),
    async close() {
      closing.abort();
      await pool.end();
    },
  };
}
