import { execFileSync, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { chownSync, existsSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { UserError } from '../../shared/user-error.ts';
import { Program, runToSuccess } from './program.ts';
import { scratchFolder, steadyPort } from './scratch.ts';

export interface Postgres {
  url: string;
  /** Killing it is a crash: the next start recovers from the write-ahead log. */
  server: Program;
  remove: () => Promise<void>;
}

/** The folder of the server's programs. Debian keeps them off PATH. */
export function findPostgres(): string | undefined {
  const configured = spawnSync('pg_config', ['--bindir'], { encoding: 'utf8' });
  const onPath = (process.env.PATH ?? '').split(delimiter);
  return [...(configured.status === 0 ? [configured.stdout.trim()] : []), ...onPath].find((folder) =>
    ['initdb', 'postgres'].every((name) => existsSync(join(folder, name))),
  );
}

/** PostgreSQL refuses to run as root. */
function serverUser(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string): number => Number(execFileSync('id', [flag, 'postgres'], { encoding: 'utf8' }));
  return { uid: id('-u'), gid: id('-g') };
}

/** A real, empty PostgreSQL on loopback, in a temporary folder. */
export async function startPostgres(): Promise<Postgres> {
  const programs = findPostgres();
  if (!programs)
    throw new UserError("PostgreSQL's server is not installed: no initdb by pg_config or on PATH");
  const [user, port, password] = [serverUser(), await steadyPort(), randomUUID()];
  const folder = scratchFolder('postgres');
  const launch = { ...user, cwd: folder.path, env: { PATH: process.env.PATH, LC_ALL: 'C', PGDATA: 'data' } };
  const settings = [`port=${port}`, 'listen_addresses=127.0.0.1', 'unix_socket_directories='];
  const server = new Program('postgres', {
    ...launch,
    command: [join(programs, 'postgres'), ...[...settings, 'max_connections=300'].map((each) => `--${each}`)],
    readyWhen: /ready to accept connections/,
    // As abrupt as SIGKILL, but it takes its backends and shared memory with it.
    killSignal: 'SIGQUIT',
  });
  const remove = (): Promise<void> => server.kill().then(folder.remove);

  try {
    if (user) chownSync(folder.path, user.uid, user.gid);
    writeFileSync(join(folder.path, 'password'), password);
    const account = ['--username=underbid', '--pwfile=password', '--auth=scram-sha-256'];
    const command = [join(programs, 'initdb'), ...account, '--encoding=UTF8', '--no-sync'];
    await runToSuccess('initdb', { ...launch, command });
    await server.start();
  } catch (error) {
    await remove();
    throw error;
  }
  return { url: `postgres://underbid:${password}@127.0.0.1:${port}/postgres`, server, remove };
}
