import { fork } from 'node:child_process';
import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ColumnsUnclear, type ColumnMapping } from '../../shared/catalog/columns.ts';
import { UserError } from '../../shared/user-error.ts';
import { Problem } from '../http/problem.ts';
import type { JobReply, JobRequest, Jobs } from './child.ts';

const AT_ONCE = 2;
const MAX_WAITING = 16;
const TIME_LIMIT_MS = 90_000;
const HEAP_LIMIT_MB = 2_048;

// Sources in a checkout, compiled files in an installed package.
const EXTENSION = extname(import.meta.url);
const CHILD = fileURLToPath(new URL(`child${EXTENSION}`, import.meta.url));
const LOADER = EXTENSION === '.ts' ? ['--import', import.meta.resolve('tsx')] : [];

let running = 0;
const waiting: (() => void)[] = [];

function runInChild<Result>(request: JobRequest): Promise<Result> {
  const execArgv = [...LOADER, `--max-old-space-size=${HEAP_LIMIT_MB}`];
  const child = fork(CHILD, {
    execArgv,
    serialization: 'advanced',
    timeout: TIME_LIMIT_MS,
    killSignal: 'SIGKILL',
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  return new Promise((resolve, reject) => {
    child.once('message', (reply: JobReply<Result>) => {
      child.kill();
      if ('result' in reply) resolve(reply.result);
      else if (reply.columns) reject(new ColumnsUnclear(reply.message, reply.columns));
      else reject(reply.isUserError ? new UserError(reply.message) : new Error(reply.message));
    });
    child.on('error', reject);
    child.once('exit', () => reject(new UserError('the file takes too much time or memory to read')));
    child.send(request);
  });
}

/** Reads a user's file in a process of its own, where seconds of work or a crash cannot stall other requests. */
export async function offload<Job extends keyof Jobs>(
  job: Job,
  bytes: Buffer,
  mapping?: ColumnMapping,
): Promise<Awaited<ReturnType<Jobs[Job]>>> {
  if (waiting.length >= MAX_WAITING)
    throw new Problem(503, 'Too many files are being read just now. Try again in a moment.');
  if (running < AT_ONCE) running++;
  else await new Promise<void>((resolve) => waiting.push(resolve));
  try {
    return await runInChild<Awaited<ReturnType<Jobs[Job]>>>({ job, bytes, mapping });
  } finally {
    const next = waiting.shift();
    if (next) next();
    else running--;
  }
}
