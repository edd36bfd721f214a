// The real `npm start`, and what a load does to it.
import { execFile } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { npmStart, ownPorts } from '../drill/cluster/npm-start.ts';
import type { Program } from '../drill/cluster/program.ts';
import { scratchFolder } from '../drill/cluster/scratch.ts';
import type { Buyer } from './buyer.ts';
import { elapsedMs, type Figure } from './measure.ts';

const ROWS = 50_000;

export async function withNpmStart(
  measure: (site: Program, url: string) => Promise<Figure[]>,
): Promise<Figure[]> {
  const [folder, ports] = [scratchFolder('bench'), await ownPorts()];
  const site = npmStart({ ...ports, UNDERBID_DATA_DIR: folder.path });
  try {
    return await measure(site, `http://127.0.0.1:${ports.PORT}`);
  } finally {
    await site.signal('SIGTERM');
    await site.kill();
    folder.remove();
  }
}

/** The resident sizes of a process and all that descend from it. Pages that they share count for each. */
export async function megabytesOfAll({ pid }: Program): Promise<number> {
  const { stdout } = await promisify(execFile)('ps', ['-A', '-o', 'pid=,ppid=,rss=']);
  const rows = stdout.split('\n').map((line) => line.trim().split(/\s+/).map(Number));
  const family = new Set([pid]);
  for (const member of family) for (const [child, parent] of rows) if (parent === member) family.add(child);
  return rows.reduce((sum, [each, , kilobytes = 0]) => sum + (family.has(each) ? kilobytes : 0), 0) / 1024;
}

/** The most that `look` gives, when it is asked again and again until `load` ends. */
export async function worstDuring(load: Promise<unknown>, look: () => Promise<number>): Promise<number> {
  const ended = load.then(() => true);
  let worst = 0;
  do worst = Math.max(worst, await look());
  while (!(await Promise.race([ended, sleep(100)])));
  return worst;
}

export const readMs = (person: Buyer): Promise<number> =>
  elapsedMs(() => person.send('GET', '/api/negotiations'));

/** Every row has the same words, so a search for one of them matches all 50,000. */
export async function importBottles(owner: Buyer, leastPrice: number, count = ROWS): Promise<void> {
  const rows = Array.from(
    { length: count },
    (_, row) =>
      `Steel bottle ${row % 900} ml model ${row},SKU-${row},${leastPrice + (row % 700)},${row % 40},Keeps drinks cold for a day and fits most bags`,
  );
  const file = new Blob([['title,sku,price,stock,description', ...rows].join('\n')]);
  const { import_id } = await owner.upload<{ import_id: string }>('/api/shop/imports', 'file', file);
  await owner.send('POST', `/api/shop/imports/${import_id}/apply`);
  while ((await owner.send<{ status: string }>('GET', `/api/shop/imports/${import_id}`)).status !== 'DONE')
    await sleep(200);
}
