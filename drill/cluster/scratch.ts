import { spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from '../../cli/stack/ports.ts';

/** The pause lets the programs that use the folder die first. */
const REMOVE_AFTER_PARENT = 'read _; sleep 1; rm -rf "$0"';

export interface ScratchFolder {
  path: string;
  remove: () => void;
}

/** A temporary folder that goes when this process does, however it ends. */
export function scratchFolder(name: string): ScratchFolder {
  const path = mkdtempSync(join(tmpdir(), `underbid-${name}-`));
  const janitor = spawn('sh', ['-c', REMOVE_AFTER_PARENT, path], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  return {
    path,
    remove() {
      rmSync(path, { recursive: true, force: true, maxRetries: 5 });
      janitor.kill();
    },
  };
}

const handedOut = new Set<number>();

/** From below the range that the system gives out, so that nobody is given it while its server restarts. */
export async function steadyPort(): Promise<number> {
  for (;;) {
    const port = randomInt(12_000, 32_000);
    if (handedOut.has(port)) continue;
    handedOut.add(port);
    if (await freePort('127.0.0.1', port).catch(() => null)) return port;
  }
}
