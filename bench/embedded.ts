// What `npm start` costs, with its own database and Temporal server.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { PAGES_FOLDER } from '../cli/paths.ts';
import { Buyer } from './buyer.ts';
import { importBottles, megabytesOfAll, readMs, withNpmStart, worstDuring } from './embedded-site.ts';
import { elapsedMs, type Figure } from './measure.ts';

async function timeImport(owner: Buyer, leastPrice: number, measure: string): Promise<Figure[]> {
  const load = elapsedMs(() => importBottles(owner, leastPrice));
  const slowestMs = await worstDuring(load, () => readMs(owner));
  return [
    { measure, value: (await load) / 1_000, unit: 's', target: { atMost: 30 } },
    { measure: 'Slowest other request meanwhile', value: slowestMs, unit: 'ms' },
  ];
}

export function embedded(): Promise<Figure[]> {
  return withNpmStart(async (site, url) => {
    const firstMs = await elapsedMs(() => site.start());
    await site.signal('SIGTERM');
    const laterMs = await elapsedMs(() => site.start());
    await sleep(10_000);
    const idleMb = await megabytesOfAll(site);
    const { owner } = await new Buyer(url).openShop(1);
    return [
      { measure: 'Start-up, making a new database', value: firstMs / 1_000, unit: 's' },
      { measure: 'Start-up after that', value: laterMs / 1_000, unit: 's' },
      {
        measure: "Idle memory: npm, Underbid and Temporal's dev server",
        value: idleMb,
        unit: 'MB',
        target: { atMost: 550 },
      },
      ...(await timeImport(owner, 200, 'Upload, preview and import 50,000 rows, embedded')),
      ...(await timeImport(owner, 300, 'The same again, with every price changed')),
    ];
  });
}

/** Everything that the Buy form and a negotiation's page load, by Vite's own account of their imports. */
export function pageSize(): Figure[] {
  type Chunk = { file: string; css?: string[]; imports?: string[] };
  const manifest = JSON.parse(readFileSync(join(PAGES_FOLDER, '.vite', 'manifest.json'), 'utf8')) as Record<
    string,
    Chunk
  >;
  const needed = new Set(
    Object.keys(manifest).filter((source) =>
      /^(index\.html|search\/search-page\.tsx|buy\/(product|negotiation)-page\.tsx)$/.test(source),
    ),
  );
  for (const source of needed) for (const imported of manifest[source]?.imports ?? []) needed.add(imported);
  const files = new Set(
    [...needed].flatMap((source) => [manifest[source]?.file ?? '', ...(manifest[source]?.css ?? [])]),
  );
  const bytes = ['index.html', ...files].reduce(
    (sum, file) => sum + gzipSync(readFileSync(join(PAGES_FOLDER, file))).length,
    0,
  );
  return [{ measure: 'The Buy page, gzipped', value: bytes / 1_000, unit: 'kB', target: { atMost: 250 } }];
}
