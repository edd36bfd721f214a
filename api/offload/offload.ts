import { fork } from 'node:child_process';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { ColumnsUnclear, type ColumnMapping } from '../../shared/catalog/columns.ts';
import { UserError } from '../../shared/user-error.ts';
import type { JobReply, JobRequest, Jobs } from './child.ts';

const TIME_LIMIT_MS = 90_000;
const HEAP_LIMIT_MB = 2_048;

// Compiled even in a checkout, since it starts once for each file.
const PACKAGE = createRequire(import.meta.url).resolve('underbid/package.json');
const CHILD = join(PACKAGE, '..', 'dist', 'node', 'api', 'offload', 'child.js');

/** Reads a user's file in a process of its own, where seconds of work or a crash cannot stall other requests. */
export function offload<Job extends keyof Jobs>(
  job: Job,
  bytes: Buffer,
  mapping?: ColumnMapping,
): Promise<Awaited<ReturnType<Jobs[Job]>>> {
  const execArgv = [`--max-old-space-size=${HEAP_LIMIT_MB}`];
  const child = fork(CHILD, {
    execArgv,
    serialization: 'advanced',
    timeout: TIME_LIMIT_MS,
    killSignal: 'SIGKILL',
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  return new Promise((resolve, reject) => {
    child.once('message', (reply: JobReply<Awaited<ReturnType<Jobs[Job]>>>) => {
      child.kill('SIGKILL');
      if ('result' in reply) resolve(reply.result);
      else if (reply.columns) reject(new ColumnsUnclear(reply.message, reply.columns));
      else reject(reply.isUserError ? new UserError(reply.message) : new Error(reply.message));
    });
    child.on('error', reject);
    child.once('exit', () => reject(new UserError('the file takes too much time or memory to read')));
    child.send({ job, bytes, mapping } satisfies JobRequest);
  });
}
