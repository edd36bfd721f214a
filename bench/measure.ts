import { execFileSync } from 'node:child_process';
import pg from 'pg';

export interface Figure {
  measure: string;
  value: number;
  unit: string;
  baseline?: number;
  /** For the ratio to the baseline, or with none for the value itself. */
  target?: { atLeast: number } | { atMost: number };
}

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)] ?? NaN;
}

export const median = (values: number[]): number => percentile(values, 0.5);

export async function elapsedMs(work: () => Promise<unknown>): Promise<number> {
  const startMs = performance.now();
  await work();
  return performance.now() - startMs;
}

export async function repeat<Result>(
  times: number,
  atOnce: number,
  work: () => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  let started = 0;
  async function lane(): Promise<void> {
    while (started++ < times) results.push(await work());
  }
  await Promise.all(Array.from({ length: atOnce }, lane));
  return results;
}

export function residentMegabytes(pid: number | undefined): number {
  return Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)], { encoding: 'utf8' })) / 1024;
}

export async function databaseBytes(url: string | undefined): Promise<number> {
  const database = new pg.Client(url);
  await database.connect();
  const { rows } = await database
    .query<{ bytes: string }>('select pg_database_size(current_database()) as bytes')
    .finally(() => database.end());
  return Number(rows[0]?.bytes);
}
