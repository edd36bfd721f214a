import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

/** When the process started, or null if it has ended. Process ids are used again; an id and a start time are not. */
function startTimeOf(pid: number): string | null {
  const env = { ...process.env, LC_ALL: 'C', TZ: 'UTC' };
  const { stdout, error } = spawnSync('ps', ['-o', 'stat=,lstart=', '-p', String(pid)], {
    encoding: 'utf8',
    env,
  });
  if (error) throw error;
  const [, state = 'Z', startTime = ''] = /^\s*(\S+)\s+(.+)/.exec(stdout) ?? [];
  return state.startsWith('Z') ? null : startTime.trim();
}

/** Fails with EEXIST if the file is there. */
export function writePidFile(path: string, pid: number): void {
  writeFileSync(path, `${pid}\n${startTimeOf(pid)}\n`, { flag: 'wx' });
}

/** The process that the file names, if that very process is still running. */
export function livePidIn(path: string): number | null {
  if (!existsSync(path)) return null;
  const [pid, startTime] = readFileSync(path, 'utf8').split('\n');
  return Number(pid) > 0 && startTimeOf(Number(pid)) === startTime ? Number(pid) : null;
}
