import { setTimeout as sleep } from 'node:timers/promises';
import { drizzle } from 'drizzle-orm/node-postgres';
import { migrate } from 'drizzle-orm/node-postgres/migrator';
import pg from 'pg';
import type { Logger } from 'pino';
import { CHANGES_CHANNEL, type ChangeListener, type Database, type Db } from './database.ts';
import { isDatabaseOutage } from './errors.ts';
import { nameStatements } from './prepared-statements.ts';

const CONNECT_TIMEOUT_MS = 2_000;
/** The server gives up first, which ends a statement cleanly. The client's limit is for a server that has gone silent. */
const TIMEOUTS = {
  statement_timeout: 7_000,
  query_timeout: 8_000,
  idle_in_transaction_session_timeout: 30_000,
};
/** A new connection makes room for the statements that are in use by then. */
const CONNECTION_LIFE_SECONDS = 600;
/** The system's own delay is two hours, and a network in between may forget an idle connection within minutes. */
const KEEP_ALIVE = { keepAlive: true, keepAliveInitialDelayMillis: 10_000 };
const RELISTEN_AFTER_MS = 500;

/**
 * Drizzle's own transaction never returns a connection whose BEGIN failed, and returns one whose ROLLBACK failed
 * with its transaction still open, where later writes would seem to succeed and never commit.
 */
function overPool(pool: pg.Pool): Db {
  const db: Db = drizzle({ client: pool, casing: 'snake_case' });
  // Each keeps the columns' names that it has worked out.
  const byConnection = new WeakMap<pg.PoolClient, Db>();
  db.transaction = async (work, config) => {
    const client = await pool.connect();
    const onOneConnection = byConnection.get(client) ?? drizzle({ client, casing: 'snake_case' });
    byConnection.set(client, onOneConnection);
    let isBroken = false;
    try {
      return await onOneConnection.transaction(work, config);
    } catch (error) {
      isBroken = isDatabaseOutage(error);
      throw error;
    } finally {
      client.release(isBroken);
    }
  };
  return db;
}

export function openPostgres(connectionString: string, log: Logger): Database {
  const config = { connectionString, connectionTimeoutMillis: CONNECT_TIMEOUT_MS, ...KEEP_ALIVE };
  // Compiling a query takes longer than running any of ours.
  const pool = new pg.Pool({
    ...config,
    ...TIMEOUTS,
    maxLifetimeSeconds: CONNECTION_LIFE_SECONDS,
    // A new connection has to sign in and prepare every statement again, so a short lull does not close one.
    idleTimeoutMillis: 0,
    options: '-c jit=off',
  });
  const closing = new AbortController();
  // Without a listener on the pool and on each client, a dropped connection ends the process.
  const reportDrop = (error: Error): void => log.warn({ cause: error.message }, 'lost a database connection');
  pool.on('error', () => {});
  pool.on('connect', (client) => nameStatements(client.on('error', reportDrop)));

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
    db: overPool(pool),
    searchesAtOnce: 4,
    // A server does not tell.
    freeBytes: async () => Infinity,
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
