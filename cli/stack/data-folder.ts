import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { UserError } from '../../shared/user-error.ts';
import { livePidIn, writePidFile } from './pid-file.ts';
import type { Stack } from './stack.ts';

/** Long enough for an owner that is on its way out to finish. */
const WAIT_FOR_OWNER_MS = 3_000;

const lockOf = ({ settings }: Stack): string => resolve(settings.UNDERBID_DATA_DIR, 'underbid.pid');

export function isDataFolderInUse(stack: Stack): boolean {
  return livePidIn(lockOf(stack)) !== null;
}

/** PGlite does not lock its folder, and a second process would corrupt it. A killed owner's lock is taken over. */
export async function claimDataFolder(stack: Stack): Promise<string> {
  const folder = resolve(stack.settings.UNDERBID_DATA_DIR);
  const lock = lockOf(stack);
  const giveUpAtMs = Date.now() + WAIT_FOR_OWNER_MS;
  for (let owner = livePidIn(lock); owner !== null; owner = livePidIn(lock)) {
    if (Date.now() > giveUpAtMs) {
      throw new UserError(
        `the data directory ${folder} is in use by process ${owner}: stop it, or set UNDERBID_DATA_DIR`,
      );
    }
    await sleep(200);
  }
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    if (existsSync(lock) && livePidIn(lock) === null) rmSync(lock);
    writePidFile(lock, process.pid);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = code === 'EEXIST' && existsSync(lock) ? 'another process has just taken it' : message;
    throw new UserError(`cannot use the data directory ${folder} (UNDERBID_DATA_DIR): ${cause}`);
  }
  stack.onStop(() => rmSync(lock, { force: true }));
  return folder;
}
