import { parseSettings } from '../../cli/settings.ts';
import { startEverything } from '../../cli/stack/everything.ts';
import { steadyPort } from '../../drill/cluster/scratch.ts';
import { Stack } from '../../cli/stack/stack.ts';
import { newDataFolder } from './database.ts';
import { createDatabase, POSTGRES_URL } from './postgres.ts';

export async function siteEnvironment(overrides = {}) {
  return {
    PORT: String(await steadyPort()),
    TEMPORAL_PORT: String(await steadyPort()),
    TEMPORAL_UI_PORT: String(await steadyPort()),
    TEMPORAL_CLI_PATH: process.env.TEMPORAL_CLI_PATH,
    UNDERBID_DATA_DIR: newDataFolder(),
    RATE_LIMIT_PER_MINUTE: '100000',
    LOG_LEVEL: process.env.LOG_LEVEL ?? 'error',
    ...overrides,
  };
}

/** Keeps every line, and shows all but the links that a site with no mail server logs at each sign-up. */
export function testLog() {
  const lines = [];
  const write = (line) => lines.push(line) && (line.includes('"link":') || process.stderr.write(line));
  return { lines, write };
}

/** The whole product in this process, as `underbid start` runs it, on ports and in a folder of its own. */
export async function startSite(overrides = {}) {
  const database = POSTGRES_URL ? await createDatabase(POSTGRES_URL) : undefined;
  const environment = await siteEnvironment({ DATABASE_URL: database?.url, ...overrides });
  const log = testLog();
  const stack = new Stack(parseSettings(environment), log);
  const parts = await startEverything(stack);
  return {
    url: `http://127.0.0.1:${environment.PORT}`,
    environment,
    logged: log.lines,
    ...parts,
    async stop() {
      await stack.stop();
      await database?.drop();
    },
  };
}
