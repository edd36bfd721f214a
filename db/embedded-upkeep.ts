// PGlite has no checkpointer and no autovacuum. Without these its log would grow until it was closed, and the room of
// deleted rows would never be used again.
import { setTimeout as sleep } from 'node:timers/promises';
import type { PGlite } from '@electric-sql/pglite';

const EVERY_MS = 5_000;
const MAX_LOG_BYTES = 4 * 1024 * 1024;
const LOOKS_BETWEEN_VACUUMS = 12;

export async function checkpointIfDue(client: PGlite): Promise<void> {
  const { rows } = await client.query(
    `select from pg_control_checkpoint() where pg_current_wal_insert_lsn() - redo_lsn > ${MAX_LOG_BYTES}`,
  );
  if (rows.length > 0) await client.exec('checkpoint');
}

/** By autovacuum's own rule. Large values, such as photos, are counted in a table of their own. */
export async function vacuumWhatIsDue(client: PGlite): Promise<void> {
  const { rows } = await client.query<{ name: string }>(
    `select relid::regclass::text as name from pg_stat_all_tables where n_dead_tup > 50 + 0.2 * n_live_tup`,
  );
  for (const { name } of rows) {
    await client.exec(`vacuum ${name}`);
    await sleep(50);
  }
}

export async function keepUp(client: PGlite): Promise<void> {
  for (let look = 1; !client.closed; look++) {
    await sleep(EVERY_MS, undefined, { ref: false });
    // What fails, as on a full disk, is still due at the next look.
    await checkpointIfDue(client).catch(() => {});
    if (look % LOOKS_BETWEEN_VACUUMS === 0) await vacuumWhatIsDue(client).catch(() => {});
  }
}
