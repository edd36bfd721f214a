// Runs a command with TEST_DATABASE_URL naming a throw-away PostgreSQL.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { startPostgres } from '../drill/cluster/postgres.ts';

const [command = '', ...args] = process.argv.slice(2);
const postgres = await startPostgres();
try {
  const env = { ...process.env, TEST_DATABASE_URL: postgres.url };
  const child = spawn(command, args, { env, stdio: 'inherit' });
  await once(child, 'exit');
  process.exitCode = child.exitCode ?? 1;
} finally {
  await postgres.remove();
}
