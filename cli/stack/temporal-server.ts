import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { openSync, closeSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { UserError } from '../../shared/user-error.ts';
import { livePidIn, writePidFile } from './pid-file.ts';
import { freePort } from './ports.ts';
import type { Stack } from './stack.ts';
import { findTemporalCli } from './temporal-cli.ts';

const LOOPBACK = '127.0.0.1';

/** docker-compose.yml sets the same, and docs/operations.md says what each is for. */
export const DYNAMIC_CONFIG = [
  'system.enableActivityEagerExecution',
  'matching.enableFairness',
  'matching.enableMigration',
].map((name) => `--dynamic-config-value=${name}=true`);

/**
 * The shell becomes the server, and leaves a watcher on our pipe. However this process ends, the pipe closes
 * and the watcher stops the server.
 */
const DIE_WITH_PARENT = 'exec 3<&0; (read _ <&3; kill $$) & exec "$@" </dev/null 3<&-';

/** One that outlived an earlier run would hold our ports and our file. Its state is in the file, so nothing is lost. */
async function endOrphan(pidFile: string): Promise<void> {
  const orphan = livePidIn(pidFile);
  if (orphan !== null) process.kill(orphan, 'SIGKILL');
  while (livePidIn(pidFile) !== null) await sleep(50);
  rmSync(pidFile, { force: true });
}

/** Starts Temporal's dev server on a file in `folder`, and returns its address. It may take a moment to answer. */
export async function startTemporalServer(stack: Stack, folder: string): Promise<string> {
  const { TEMPORAL_PORT, TEMPORAL_UI_PORT, TEMPORAL_NAMESPACE, TEMPORAL_CLI_PATH } = stack.settings;
  const pidFile = join(folder, 'temporal.pid');
  const logFile = join(folder, 'temporal.log');
  await endOrphan(pidFile);
  await freePort(LOOPBACK, TEMPORAL_PORT, 'TEMPORAL_PORT');
  await freePort(LOOPBACK, TEMPORAL_UI_PORT, 'TEMPORAL_UI_PORT');

  const flags = {
    ip: LOOPBACK,
    port: TEMPORAL_PORT,
    'ui-port': TEMPORAL_UI_PORT,
    namespace: TEMPORAL_NAMESPACE,
    'db-filename': join(folder, 'temporal.sqlite'),
    'sqlite-pragma': 'journal_mode=WAL',
    'log-level': 'error',
  };
  const program = await findTemporalCli(TEMPORAL_CLI_PATH);
  const command = [
    program,
    'server',
    'start-dev',
    ...Object.entries(flags).map(([name, value]) => `--${name}=${value}`),
    ...DYNAMIC_CONFIG,
  ];
  const log = openSync(logFile, 'w');
  // In a group of its own, so that Ctrl-C reaches us alone and the worker can finish before its server goes.
  const server = spawn('sh', ['-c', DIE_WITH_PARENT, 'sh', ...command], {
    stdio: ['pipe', log, log],
    detached: true,
  });
  closeSync(log);
  if (server.pid !== undefined) writePidFile(pidFile, server.pid);

  const exited = once(server, 'exit').then(() =>
    stack.fail(new UserError(`Temporal's server stopped: see ${logFile}`)),
  );
  stack.onStop(async () => {
    server.stdin?.end();
    await Promise.race([exited, sleep(2_000, undefined, { ref: false })]);
    server.kill('SIGKILL');
    await exited;
    rmSync(pidFile, { force: true });
  });
  return `${LOOPBACK}:${TEMPORAL_PORT}`;
}
