import { setTimeout as sleep } from 'node:timers/promises';
import { between, type Random } from '../shared/random.ts';
import type { Cluster } from './cluster/cluster.ts';
import type { Program } from './cluster/program.ts';

export interface Outage {
  atMs: number;
  downMs: number;
  victim: Program;
}

export interface OutageOptions {
  kills: number;
  restartPostgres: boolean;
}

/** The kinds of process take turns, a worker first. Which one it is, and when within its share of time, is drawn. */
export function planOutages(
  { workers, apis, sandbox, temporal, postgres }: Cluster,
  { kills, restartPostgres }: OutageOptions,
  spanMs: number,
  random: Random,
): Outage[] {
  const turns = [workers, apis, workers, [sandbox], workers, [temporal]];
  const victims = Array.from({ length: kills }).flatMap((_, turn) => {
    const kind = turns[turn % turns.length] ?? [];
    return kind[Math.floor(random() * kind.length)] ?? [];
  });
  if (restartPostgres) victims.splice(Math.ceil(kills / 2), 0, postgres);
  return victims.map((victim, index) => ({
    victim,
    atMs: (spanMs * (index + between(random, 0.2, 0.8))) / victims.length,
    downMs: between(random, 200, 2_000),
  }));
}

/** One at a time, because a part does not start while the database is down. */
export async function causeOutages(outages: Outage[], tell: (news: string) => void): Promise<void> {
  const startedAtMs = Date.now();
  for (const { atMs, downMs, victim } of outages) {
    await sleep(Math.max(0, startedAtMs + atMs - Date.now()));
    if (!victim.isRunning) throw new Error(`${victim.name} died by itself:\n${victim.lastLines}`);
    await victim.kill();
    tell(`Killed ${victim.name}`);
    await sleep(downMs);
    await victim.start();
  }
}
