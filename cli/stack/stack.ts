import { pino, type DestinationStream, type Logger } from 'pino';
import type { Settings } from '../settings.ts';

/** What one process has started, so that it can all be stopped in the reverse order. */
export class Stack {
  readonly log: Logger;
  /** Settles when a part dies that the others cannot do without. */
  readonly failure: Promise<unknown>;
  readonly #stops: (() => unknown)[] = [];
  #fail: (error: unknown) => void = () => {};

  constructor(
    readonly settings: Settings,
    logTo: DestinationStream = process.stderr,
  ) {
    this.log = pino({ level: settings.LOG_LEVEL, timestamp: pino.stdTimeFunctions.isoTime }, logTo);
    this.failure = new Promise((resolve) => (this.#fail = resolve));
  }

  fail(error: unknown): void {
    this.#fail(error);
  }

  onStop(stop: () => unknown): void {
    this.#stops.push(stop);
  }

  async stop(): Promise<void> {
    for (const stop of this.#stops.splice(0).toReversed()) {
      try {
        await stop();
      } catch (error) {
        this.log.warn({ cause: String(error) }, 'a part did not stop cleanly');
      }
    }
  }
}
