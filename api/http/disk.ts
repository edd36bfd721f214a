import { statfs } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import type { ApiContext } from '../context.ts';
import { Problem } from './problem.ts';

export const MB = 1024 * 1024;
/** Uploads and imports leave this much for deals, with their labels and invoices, and for Temporal's file. */
const RESERVE_MB = 128;

export function noRoom(): Problem {
  return new Problem(
    507,
    "The server's disk is nearly full, so it takes no photos or catalogues until its operator makes room. Deals carry on.",
  );
}

export async function requireRoom(
  { freeBytes, log }: Pick<ApiContext, 'freeBytes' | 'log'>,
  bytes: number,
): Promise<void> {
  // An upload waits in the temporary folder, which may be on another disk than the database.
  const { bavail, bsize } = await statfs(tmpdir());
  const leastFree = Math.min(await freeBytes(), bavail * bsize + RESERVE_MB * MB);
  const [freeMb, neededMb] = [Math.floor(leastFree / MB), RESERVE_MB + Math.ceil(bytes / MB)];
  if (freeMb >= neededMb) return;
  log.warn({ freeMb, neededMb }, 'the disk is nearly full: an upload was refused');
  throw noRoom();
}
