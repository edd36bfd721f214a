import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseEnv } from 'node:util';
import { PACKAGE_ROOT } from '../../cli/paths.ts';
import { freePort } from '../../cli/stack/ports.ts';
import { findPostgres } from '../../drill/cluster/postgres.ts';
import { Program } from '../../drill/cluster/program.ts';
import { steadyPort } from '../../drill/cluster/scratch.ts';

/** For `describe.skipIf`. Never true in CI, where a missing PostgreSQL fails the suite. */
export const skipsPostgresTests = !findPostgres() && !process.env.CI;
if (skipsPostgresTests)
  process.stderr.write('Skipping the tests of separate processes: PostgreSQL is not installed\n');

export async function ownPorts() {
  return {
    PORT: String(await steadyPort()),
    TEMPORAL_PORT: String(await steadyPort()),
    TEMPORAL_UI_PORT: String(await steadyPort()),
  };
}

export function isFree(port) {
  return freePort('127.0.0.1', Number(port)).then(
    () => true,
    () => false,
  );
}

/** `npm start` in this checkout, with none of the developer's own settings: an empty value overrides `.env`. */
export function npmStart(settings) {
  const file = join(PACKAGE_ROOT, '.env');
  const inFile = Object.keys(existsSync(file) ? parseEnv(readFileSync(file, 'utf8')) : {});
  const { PATH, HOME, TMPDIR, XDG_CACHE_HOME, TEMPORAL_CLI_PATH } = process.env;
  return new Program('npm start', {
    command: ['npm', '--silent', '--no-update-notifier', 'start'],
    cwd: PACKAGE_ROOT,
    env: {
      ...Object.fromEntries(inFile.map((name) => [name, ''])),
      PATH,
      HOME,
      TMPDIR,
      XDG_CACHE_HOME,
      TEMPORAL_CLI_PATH,
      ...settings,
    },
    readyWhen: /Underbid is running[^]*Tactics/,
  });
}
