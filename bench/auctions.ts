import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import type { Client } from '@temporalio/client';
import type { Cluster } from '../drill/cluster/cluster.ts';
import { Program } from '../drill/cluster/program.ts';
import { MAX_ROUNDS } from '../shared/market/types.ts';
import { Buyer, hear } from './buyer.ts';
import { elapsedMs, median, percentile, repeat, residentMegabytes, type Figure } from './measure.ts';

const AT_ONCE = 20;
const MODEL_MS = 300;
const SOCKETS = 200;

export async function workerMemory({ apis, workers }: Cluster): Promise<Figure[]> {
  const buyer = new Buyer(apis[0].url);
  async function afterMore(deals: number): Promise<number> {
    await repeat(deals, AT_ONCE, () => buyer.auction());
    await sleep(3_000);
    return residentMegabytes(workers[0]?.pid);
  }
  const baseline = await afterMore(200);
  return [
    {
      measure: 'Worker memory with 2,000 deals waiting, against 200',
      value: await afterMore(1_800),
      baseline,
      unit: 'MB',
      target: { atMost: 1.25 },
    },
  ];
}

/** The two take turns, so that neither gets the quieter minute or the smaller Temporal database. */
async function againstBare(
  { apis, settings }: Cluster,
  temporal: Client,
  taskQueue: 'baseline' | 'tuned',
): Promise<Omit<Figure, 'measure'>> {
  const command = [
    process.execPath,
    `--import=${import.meta.resolve('tsx')}`,
    fileURLToPath(new URL('baseline/worker.ts', import.meta.url)),
    taskQueue,
  ];
  const worker = new Program('baseline worker', {
    command,
    env: { ...process.env, ...settings },
    readyWhen: /is running/,
  });
  await worker.start();
  try {
    const buyer = new Buyer(apis[0].url);
    const bare = (): Promise<unknown> =>
      temporal.workflow.execute('bare', { taskQueue, workflowId: randomUUID() });
    const perSecond = async (work: () => Promise<unknown>): Promise<number> =>
      300_000 / (await elapsedMs(() => repeat(300, AT_ONCE, work)));
    const turns = await repeat(4, 1, async () => ({
      bare: await perSecond(bare),
      ours: await perSecond(() => buyer.auction()),
    }));
    const warm = turns.slice(1);
    const [value, baseline] = [median(warm.map((turn) => turn.ours)), median(warm.map((turn) => turn.bare))];
    return { value, baseline, unit: '/s' };
  } finally {
    await worker.kill();
  }
}

export async function throughput(cluster: Cluster, temporal: Client): Promise<Figure[]> {
  return [
    {
      measure: 'Auctions a second, against a bare workflow with the same steps',
      ...(await againstBare(cluster, temporal, 'baseline')),
      target: { atLeast: 0.75 },
    },
    {
      measure: 'The same when the bare worker polls as ours does',
      ...(await againstBare(cluster, temporal, 'tuned')),
    },
  ];
}

/** Speaks Groq's protocol, and picks the first open tactic. */
export function slowModel(): Server {
  type Asked = {
    response_format: { json_schema: { schema: { properties: { tactic: { enum: string[] } } } } };
  };
  return createServer((request, response) => {
    void Promise.all([json(request) as Promise<Asked>, sleep(MODEL_MS)]).then(([asked]) => {
      const [tactic] = asked.response_format.json_schema.schema.properties.tactic.enum;
      const content = JSON.stringify({ tactic, rationale: 'It suits the round.' });
      response
        .setHeader('content-type', 'application/json')
        .end(JSON.stringify({ choices: [{ message: { content } }] }));
    });
  });
}

export async function timeWithModel(urlWithModel: string): Promise<Figure[]> {
  const buyer = new Buyer(urlWithModel);
  const times = await repeat(15, 1, async () => {
    const id = await buyer.create();
    const tookMs = await elapsedMs(() => buyer.decide(id));
    const view = JSON.stringify(await buyer.send('GET', `/api/negotiations/${id}`));
    if (view.includes('"strategy_source":"rules"'))
      throw new Error('the rules chose a tactic, so the model was not measured');
    return tookMs;
  });
  return [
    {
      measure: 'Start to decision, against 5 rounds of a 300 ms model',
      value: median(times.slice(4)),
      baseline: MAX_ROUNDS * MODEL_MS,
      unit: 'ms',
      target: { atMost: 1.15 },
    },
  ];
}

export async function onePaidDeal({ apis, sandbox }: Cluster, temporal: Client): Promise<Figure[]> {
  const buyer = new Buyer(apis[0].url);
  const id = await buyer.auction();
  const sockets = Array.from({ length: SOCKETS }, () => buyer.listen(id));
  await Promise.all(sockets.map((socket) => Promise.all([once(socket, 'open'), hear(socket, 'DEAL_FOUND')])));
  const delays = Promise.all(
    sockets.map(async (socket) => -Date.parse((await hear(socket, 'PAYMENT_VERIFIED')).at) + Date.now()),
  );

  const proof = await new Buyer(sandbox.url).pay(await buyer.order(id));
  await buyer.send('POST', `/api/negotiations/${id}/payment/verify`, proof);
  const delayMs = percentile(await delays, 0.95);
  for (const socket of sockets) socket.terminate();

  const handle = temporal.workflow.getHandle(id);
  await handle.result();
  return [
    { measure: `Event delay to ${SOCKETS} open sockets, 95th percentile`, value: delayMs, unit: 'ms' },
    {
      measure: 'History events of a paid deal, with no model',
      value: (await handle.describe()).historyLength,
      unit: '',
    },
  ];
}
