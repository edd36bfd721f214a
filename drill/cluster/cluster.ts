import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { COMPILED_COMMAND } from '../../cli/paths.ts';
import { findTemporalCli } from '../../cli/stack/temporal-cli.ts';
import { DYNAMIC_CONFIG } from '../../cli/stack/temporal-server.ts';
import { startPostgres } from './postgres.ts';
import { Program, runToSuccess, type Launch } from './program.ts';
import { scratchFolder, steadyPort } from './scratch.ts';

type Environment = Record<string, string>;

export const UNDERBID = [process.execPath, COMPILED_COMMAND];

const TEMPORAL_FILE = 'temporal.sqlite';

export class Server extends Program {
  readonly url: string;

  constructor(name: string, port: number, launch: Launch) {
    super(name, launch);
    this.url = `http://127.0.0.1:${port}`;
  }
}

export interface ClusterOptions {
  apis?: number;
  workers?: number;
  /** Settings for every part, over the cluster's own. */
  settings?: Environment;
  /** Further settings for the first API, the second, and so on. */
  apiSettings?: Environment[];
}

export interface Cluster {
  postgres: Program;
  temporal: Program;
  /** Where Temporal keeps its data. */
  temporalFile: string;
  sandbox: Server;
  /** The first one gets the sandbox's webhooks. */
  apis: [Server, ...Server[]];
  workers: Program[];
  programs: Program[];
  /** What the parts were started with, such as DATABASE_URL and TEMPORAL_ADDRESS. */
  settings: Environment;
  /** The Authorization header for the sandbox's /v1 API and its fault switches. */
  sandboxAuthorization: string;
  stop: () => Promise<void>;
}

export async function temporalServer(port: number, folder: string): Promise<Program> {
  const flags = ['--headless', '--ip=127.0.0.1', `--port=${port}`, '--log-level=error'];
  const storage = [`--db-filename=${TEMPORAL_FILE}`, '--sqlite-pragma=journal_mode=WAL'];
  const program = await findTemporalCli(process.env.TEMPORAL_CLI_PATH);
  return new Program('temporal', {
    command: [program, 'server', 'start-dev', ...flags, ...storage, ...DYNAMIC_CONFIG],
    cwd: folder,
    readyWhen: /Server: /,
  });
}

/** The product as it runs for real: each part a process of its own, on PostgreSQL and Temporal, all on loopback. */
export async function startCluster(options: ClusterOptions = {}): Promise<Cluster> {
  const database = await startPostgres();
  const folder = scratchFolder('cluster');
  const programs = [database.server];
  async function stop(): Promise<void> {
    await Promise.all(programs.map((program) => program.kill()));
    folder.remove();
    await database.remove();
  }

  try {
    const [temporalPort, sandboxPort, sitePort] = [
      await steadyPort(),
      await steadyPort(),
      await steadyPort(),
    ];
    const morePorts = await Promise.all(Array.from({ length: (options.apis ?? 1) - 1 }, steadyPort));
    const settings = {
      DATABASE_URL: database.url,
      TEMPORAL_ADDRESS: `127.0.0.1:${temporalPort}`,
      PUBLIC_URL: `http://127.0.0.1:${sitePort}`,
      RAZORPAY_BASE_URL: `http://127.0.0.1:${sandboxPort}`,
      RAZORPAY_KEY_ID: 'rzp_test_cluster',
      RAZORPAY_KEY_SECRET: randomUUID(),
      RAZORPAY_WEBHOOK_SECRET: randomUUID(),
      SHIPROCKET_BASE_URL: `http://127.0.0.1:${sandboxPort}`,
      SHIPROCKET_EMAIL: 'cluster@example.com',
      SHIPROCKET_PASSWORD: randomUUID(),
      SHIPROCKET_WEBHOOK_TOKEN: randomUUID(),
      RATE_LIMIT_PER_MINUTE: '1000000',
      ...options.settings,
    };
    // With its own folder and environment, no part finds the keys of a real provider.
    const part = (command: string, own: Environment = {}): Launch => ({
      command: [...UNDERBID, command],
      cwd: folder.path,
      env: { PATH: process.env.PATH, TMPDIR: process.env.TMPDIR, ...settings, ...own },
      readyWhen: /is (listening|running)/,
    });
    const api = (port: number, index: number): Server =>
      new Server(`api ${index + 1}`, port, part('api', { ...options.apiSettings?.[index], PORT: `${port}` }));

    const temporal = await temporalServer(temporalPort, folder.path);
    const sandbox = new Server('sandbox', sandboxPort, part('sandbox', { PORT: `${sandboxPort}` }));
    const apis: Cluster['apis'] = [api(sitePort, 0), ...morePorts.map((port, index) => api(port, index + 1))];
    const workers = Array.from(
      { length: options.workers ?? 1 },
      (_, index) => new Program(`worker ${index + 1}`, part('worker')),
    );
    programs.push(temporal, sandbox, ...apis, ...workers);

    await Promise.all([temporal.start(), runToSuccess('migrate', part('migrate'))]);
    await Promise.all([sandbox, ...apis, ...workers].map((program) => program.start()));
    const sandboxAuthorization = `Basic ${btoa(`${settings.RAZORPAY_KEY_ID}:${settings.RAZORPAY_KEY_SECRET}`)}`;
    const postgres = database.server;
    const temporalFile = join(folder.path, TEMPORAL_FILE);
    return {
      postgres,
      temporal,
      temporalFile,
      sandbox,
      apis,
      workers,
      programs,
      settings,
      sandboxAuthorization,
      stop,
    };
  } catch (error) {
    await stop();
    throw error;
  }
}
