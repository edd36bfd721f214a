import { addToCounter } from '../../db/counters.ts';
import type { Db } from '../../db/database.ts';
import { Problem } from './problem.ts';

export interface Limit {
  max: number;
  windowMs: number;
  /** What to tell someone who is over it. */
  refusal: string;
}

/** Counts one use against every key, and refuses if any of them is over the limit. */
export async function spend(db: Db, { max, windowMs, refusal }: Limit, ...keys: string[]): Promise<void> {
  for (const key of keys) {
    if ((await addToCounter(db, key, 1, windowMs)).count > max) throw new Problem(429, refusal);
  }
}
