import { freePort } from '../../cli/stack/ports.ts';
import { findPostgres } from '../../drill/cluster/postgres.ts';

/** For `describe.skipIf`. Never true in CI, where a missing PostgreSQL fails the suite. */
export const skipsPostgresTests = !findPostgres() && !process.env.CI;
if (skipsPostgresTests)
  process.stderr.write('Skipping the tests of separate processes: PostgreSQL is not installed\n');

export function isFree(port) {
  return freePort('127.0.0.1', Number(port)).then(
    () => true,
    () => false,
  );
}
