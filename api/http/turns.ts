import type { Response } from 'express';
import { Problem } from './problem.ts';

/** Lets only so much costly work run at once. Callers take turns, so one who sends a lot waits behind their own. */
export class Turns {
  /** By caller. Whoever is next comes first. */
  readonly #waiting = new Map<string, (() => void)[]>();
  #running = 0;

  constructor(
    private readonly of: string,
    private readonly limits: { atOnce: number; waitingEach: number },
  ) {}

  async take<Result>(
    { caller, response }: { caller: { userId: string | null; address: string }; response: Response },
    work: () => Promise<Result>,
  ): Promise<Result> {
    if (this.#running < this.limits.atOnce) this.#running++;
    else await this.#wait(caller.userId ?? caller.address);
    try {
      if (response.closed) throw new Problem(503, 'The caller left before its turn came.');
      return await work();
    } finally {
      this.#handOver();
    }
  }

  #wait(who: string): Promise<void> {
    const own = this.#waiting.get(who) ?? [];
    if (own.length >= this.limits.waitingEach)
      throw new Problem(503, `${own.length} of your ${this.of} are waiting already. Try again in a moment.`);
    this.#waiting.set(who, own);
    return new Promise((resolve) => own.push(resolve));
  }

  #handOver(): void {
    const [next] = this.#waiting;
    if (!next) {
      this.#running--;
      return;
    }
    const [who, own] = next;
    own.shift()?.();
    this.#waiting.delete(who);
    if (own.length > 0) this.#waiting.set(who, own);
  }
}
