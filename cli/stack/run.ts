import { setFlagsFromString } from 'node:v8';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseSettings, readEnvironment } from '../settings.ts';
import { Stack } from './stack.ts';

// V8 lets a heap grow to four times what is alive before it collects. A busy worker would hold 200 MB of garbage.
setFlagsFromString('--heap-growing-percent=40');

const GIVE_UP_STOPPING_MS = 15_000;

/** npm passes on every signal but SIGKILL. When that takes npm, this process must not linger on the ports. */
function whenNpmIsKilled(stop: () => void): void {
  if (process.env.npm_lifecycle_event !== 'start') return;
  const parent = process.ppid;
  setInterval(() => process.ppid !== parent && stop(), 200).unref();
}

/** Starts some parts, runs until a signal comes or a part dies, and then stops them in order. */
export async function runUntilStopped(start: (stack: Stack) => Promise<void>): Promise<void> {
  const stack = new Stack(parseSettings(readEnvironment()));
  // Ctrl-C arrives twice, from the terminal and from npm, so a second signal cannot mean "hurry".
  const asked = new Promise<void>((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => resolve());
    whenNpmIsKilled(resolve);
  });
  const failed = stack.failure.then((error) => Promise.reject(error));
  try {
    await Promise.race([start(stack).then(() => asked), failed, asked.then(() => sleep(5_000))]);
  } finally {
    await Promise.race([stack.stop(), sleep(GIVE_UP_STOPPING_MS)]);
  }
  process.exit(0);
}
