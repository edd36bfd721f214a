import { EventEmitter } from 'node:events';

const ANYTHING = Symbol('anything');

/** Wakes readers when something changes. It carries no data: the tables are the truth. */
export class Feed {
  readonly #emitter = new EventEmitter().setMaxListeners(0);

  /** Null wakes everyone, after a gap in which changes may have been missed. */
  readonly announce = (id: string | null): void => void this.#emitter.emit(id ?? ANYTHING);

  /** Returns the function that stops watching. */
  watch(id: string, wake: () => void): () => void {
    this.#emitter.on(id, wake).on(ANYTHING, wake);
    return () => void this.#emitter.off(id, wake).off(ANYTHING, wake);
  }

  /** Settles at the first change from now on, or when the time is up. */
  nextChange(id: string, waitMs: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(end, waitMs).unref();
      const stopWatching = this.watch(id, end);
      function end(): void {
        clearTimeout(timer);
        stopWatching();
        resolve();
      }
    });
  }

  /** Reads again at each change until `isReady` or the time is up, and returns the last value read. */
  async waitFor<Value>(
    id: string,
    read: () => Promise<Value>,
    isReady: (value: Value) => boolean,
    waitMs: number,
  ): Promise<Value> {
    let wake = (): void => {};
    let isTimeUp = false;
    const stopWatching = this.watch(id, () => wake());
    const timer = setTimeout(() => {
      isTimeUp = true;
      wake();
    }, waitMs);
    try {
      for (;;) {
        const changed = new Promise<void>((resolve) => (wake = resolve));
        const value = await read();
        if (isTimeUp || isReady(value)) return value;
        await changed;
      }
    } finally {
      clearTimeout(timer);
      stopWatching();
    }
  }
}
