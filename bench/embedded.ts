// What `npm start` costs, with its own database and Temporal server.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { PAGES_FOLDER } from '../cli/paths.ts';
import { livePidIn } from '../cli/stack/pid-file.ts';
import { Server, UNDERBID } from '../drill/cluster/cluster.ts';
import { scratchFolder, steadyPort } from '../drill/cluster/scratch.ts';
import { Buyer } from './buyer.ts';
import { elapsedMs, residentMegabytes, type Figure } from './measure.ts';

const ROWS = 50_000;

async function importTimes(url: string): Promise<Figure[]> {
  const account = { email: 'shop@example.com', password: 'for the benchmark' };
  const { token } = await new Buyer(url).send<{ token: string }>('POST', '/api/auth/sign-up/email', account);
  const headers = { authorization: `Bearer ${token}` };
  const owner = new Buyer(url, headers);
  await owner.send('PUT', '/api/shop', {
    name: 'Large',
    max_drop_percent: 10,
    delivery_options: [{ days: 3, cost: 0 }],
  });
  return [
    ...(await timeImport(url, headers, 200, 'Upload, preview and import 50,000 rows, embedded')),
    ...(await timeImport(url, headers, 300, 'The same again, with every price changed')),
  ];
}

async function timeImport(
  url: string,
  headers: Record<string, string>,
  leastPrice: number,
  measure: string,
): Promise<Figure[]> {
  const owner = new Buyer(url, headers);
  const rows = Array.from(
    { length: ROWS },
    (_, row) =>
      `Steel bottle ${row % 900} ml model ${row},SKU-${row},${leastPrice + (row % 700)},${row % 40},Keeps drinks cold for a day and fits most bags`,
  );
  const body = new FormData();
  body.set('file', new Blob([['title,sku,price,stock,description', ...rows].join('\n')]), 'products.csv');

  let isDone = false;
  let slowestMs = 0;
  const bystander = (async (): Promise<void> => {
    for (; !isDone; await sleep(50))
      slowestMs = Math.max(slowestMs, await elapsedMs(() => owner.send('GET', '/api/negotiations')));
  })();
  const tookMs = await elapsedMs(async () => {
    const { import_id } = (await (
      await fetch(`${url}/api/shop/imports`, { method: 'POST', headers, body })
    ).json()) as { import_id: string };
    await owner.send('POST', `/api/shop/imports/${import_id}/apply`);
    while ((await owner.send<{ status: string }>('GET', `/api/shop/imports/${import_id}`)).status !== 'DONE')
      await sleep(200);
  });
  isDone = true;
  await bystander;
  return [
    {
      measure,
      value: tookMs / 1_000,
      unit: 's',
      target: { atMost: 30 },
    },
    { measure: 'Slowest other request meanwhile', value: slowestMs, unit: 'ms' },
  ];
}

export async function embedded(): Promise<Figure[]> {
  const folder = scratchFolder('bench');
  const [port, temporalPort, uiPort] = [await steadyPort(), await steadyPort(), await steadyPort()];
  const { PATH, HOME, XDG_CACHE_HOME, TEMPORAL_CLI_PATH } = process.env;
  const env = {
    PATH,
    HOME,
    XDG_CACHE_HOME,
    TEMPORAL_CLI_PATH,
    PORT: `${port}`,
    TEMPORAL_PORT: `${temporalPort}`,
    TEMPORAL_UI_PORT: `${uiPort}`,
  };
  const site = new Server('underbid start', port, {
    command: [...UNDERBID, 'start'],
    cwd: folder.path,
    env,
    readyWhen: /is running/,
  });
  try {
    const firstMs = await elapsedMs(() => site.start());
    await site.signal('SIGTERM');
    const laterMs = await elapsedMs(() => site.start());
    await sleep(10_000);
    const temporalPid = livePidIn(join(folder.path, '.underbid', 'temporal.pid')) ?? undefined;
    return [
      { measure: 'Start-up, making a new database', value: firstMs / 1_000, unit: 's' },
      { measure: 'Start-up after that', value: laterMs / 1_000, unit: 's' },
      { measure: 'Idle memory: API, worker and PGlite', value: residentMegabytes(site.pid), unit: 'MB' },
      { measure: "Idle memory: Temporal's dev server", value: residentMegabytes(temporalPid), unit: 'MB' },
      ...(await importTimes(site.url)),
    ];
  } finally {
    await site.signal('SIGTERM');
    await site.kill();
    folder.remove();
  }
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
