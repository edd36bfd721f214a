// The two ways to run Underbid. Each keeps its data while any version's `underbid` command is started on it.
import { join } from 'node:path';
import { temporalServer } from '../../drill/cluster/cluster.ts';
import { ownPorts } from '../../drill/cluster/npm-start.ts';
import { startPostgres } from '../../drill/cluster/postgres.ts';
import { Program, runToSuccess } from '../../drill/cluster/program.ts';
import { scratchFolder, steadyPort } from '../../drill/cluster/scratch.ts';
import { isFree } from '../support/processes.ts';
import { eventually } from './visitor.ts';

/** With its own folder and environment, no part finds the keys of a real provider. */
function launch(underbid, command, folder, settings) {
  const { PATH, HOME, TMPDIR, XDG_CACHE_HOME, TEMPORAL_CLI_PATH, GOGC } = process.env;
  return {
    command: [...underbid, command],
    cwd: folder.path,
    env: { PATH, HOME, TMPDIR, XDG_CACHE_HOME, TEMPORAL_CLI_PATH, GOGC, ...settings },
    readyWhen: /is (listening|running)/,
  };
}

export async function inDataDirectory() {
  const folder = scratchFolder('upgrade');
  const ports = await ownPorts();
  const own = { ...ports, UNDERBID_DATA_DIR: join(folder.path, 'data') };
  let site;
  async function kill() {
    await site?.kill();
    await eventually(async () => {
      for (const port of Object.values(ports))
        if (!(await isFree(port))) throw new Error(`${port} is in use`);
    });
  }
  return {
    url: `http://127.0.0.1:${ports.PORT}`,
    temporalAddress: `127.0.0.1:${ports.TEMPORAL_PORT}`,
    async start(underbid, settings) {
      site = new Program('underbid start', launch(underbid, 'start', folder, { ...settings, ...own }));
      await site.start();
    },
    kill,
    remove: () => kill().finally(folder.remove),
  };
}

export async function onPostgres() {
  const postgres = await startPostgres();
  const folder = scratchFolder('upgrade');
  const [port, temporalPort] = [await steadyPort(), await steadyPort()];
  const temporal = await temporalServer(temporalPort, folder.path);
  await temporal.start();
  const own = { PORT: `${port}`, DATABASE_URL: postgres.url, TEMPORAL_ADDRESS: `127.0.0.1:${temporalPort}` };
  let parts = [];
  const kill = () => Promise.all(parts.map((part) => part.kill()));
  return {
    url: `http://127.0.0.1:${port}`,
    temporalAddress: own.TEMPORAL_ADDRESS,
    databaseUrl: postgres.url,
    async start(underbid, settings) {
      const part = (command) => launch(underbid, command, folder, { ...settings, ...own });
      await runToSuccess('migrate', part('migrate'));
      parts = ['api', 'worker'].map((command) => new Program(command, part(command)));
      await Promise.all(parts.map((each) => each.start()));
    },
    kill,
    async remove() {
      await Promise.all([kill(), temporal.kill(), postgres.remove()]);
      folder.remove();
    },
  };
}
