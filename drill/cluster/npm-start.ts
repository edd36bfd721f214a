import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseEnv } from 'node:util';
import { PACKAGE_ROOT } from '../../cli/paths.ts';
import { Program } from './program.ts';
import { steadyPort } from './scratch.ts';

export async function ownPorts(): Promise<{ PORT: string; TEMPORAL_PORT: string; TEMPORAL_UI_PORT: string }> {
  return {
    PORT: String(await steadyPort()),
    TEMPORAL_PORT: String(await steadyPort()),
    TEMPORAL_UI_PORT: String(await steadyPort()),
  };
}

/** `npm start` in this checkout, with none of the developer's own settings: an empty value overrides `.env`. */
export function npmStart(settings: Record<string, string>): Program {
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
