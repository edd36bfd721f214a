// What orders cost while nobody pays them.
import { readFileSync, readdirSync, statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Client } from '@temporalio/client';
import type { Cluster, ClusterOptions } from '../drill/cluster/cluster.ts';
import { HOUR_MS, SECOND_MS } from '../shared/time.ts';
import { Buyer, hear } from './buyer.ts';
import { databaseBytes, elapsedMs, median, repeat, type Figure } from './measure.ts';

const ORDERS = 1_000;
/** Two of the poller's looks. */
const IDLE_MS = 60 * SECOND_MS;
const TICK_MS = 10;

/** The second and third API give an order a short and a long time to be paid. */
export const WAITING_CLUSTER: ClusterOptions = {
  apis: 3,
  apiSettings: [{}, { PAYMENT_WINDOW: '5s' }, { PAYMENT_WINDOW: '100s' }],
};

/** Of every process under this one, those that have ended included. It needs Linux. */
function clusterCpuMs(): number {
  const processes = readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .flatMap((pid) => {
      try {
        const fields = readFileSync(`/proc/${pid}/stat`, 'utf8')
          .replace(/^.*\) /s, '')
          .split(' ')
          .map(Number);
        return { pid: Number(pid), parent: fields[1], ticks: fields.slice(11, 15).reduce((a, b) => a + b) };
      } catch {
        return [];
      }
    });
  const under = (pid: number): number =>
    processes.reduce((sum, each) => sum + (each.parent === pid ? each.ticks + under(each.pid) : 0), 0);
  return under(process.pid) * TICK_MS;
}

async function percentOfACore(forMs: number): Promise<number> {
  const beforeMs = clusterCpuMs();
  await sleep(forMs);
  return (100 * (clusterCpuMs() - beforeMs)) / forMs;
}

/** Without the logs, which are written over. */
async function storedBytes({ settings, temporalFile }: Cluster): Promise<number> {
  return (await databaseBytes(settings.DATABASE_URL)) + statSync(temporalFile).size;
}

async function eventsOfUnpaidOrder(buyer: Buyer, temporal: Client): Promise<number> {
  const id = await buyer.auction();
  await buyer.order(id);
  let events = 0;
  // The deal's own workflow takes one more look after the order has expired.
  for (const handle of [id, `deal-${id}`].map((workflowId) => temporal.workflow.getHandle(workflowId))) {
    await handle.result();
    events += (await handle.describe()).historyLength;
  }
  return events;
}

async function msToFindPayment({ sandbox, sandboxAuthorization }: Cluster, buyer: Buyer): Promise<number> {
  const provider = new Buyer(sandbox.url, { authorization: sandboxAuthorization });
  await provider.send('PUT', '/sandbox/faults', { dropped_webhook: 1 });
  const id = await buyer.auction();
  const orderId = await buyer.order(id);
  // Past the look that the order takes for itself.
  await sleep(SECOND_MS);
  const socket = buyer.listen(id);
  return elapsedMs(() => Promise.all([hear(socket, 'PAYMENT_VERIFIED'), provider.pay(orderId)])).finally(() =>
    socket.terminate(),
  );
}

export async function waiting(cluster: Cluster, temporal: Client): Promise<Figure[]> {
  const buyer = new Buyer(cluster.apis[0].url);
  const auctionMs = async (): Promise<number> =>
    median((await repeat(150, 1, () => elapsedMs(() => buyer.auction()))).slice(100));

  const quietMs = await auctionMs();
  await sleep(10 * SECOND_MS);
  const quietCpu = await percentOfACore(IDLE_MS / 4);
  const histories = Promise.all(
    cluster.apis.slice(1).map(({ url }) => eventsOfUnpaidOrder(new Buyer(url), temporal)),
  );
  await repeat(ORDERS, 10, async () => buyer.order(await buyer.auction()));
  const [short = NaN, long = NaN] = await histories;
  for (const api of cluster.apis.slice(1)) await api.kill();
  const foundMs = await msToFindPayment(cluster, buyer);
  await sleep(10 * SECOND_MS);
  const bytesBefore = await storedBytes(cluster);
  const cpu = await percentOfACore(IDLE_MS);
  const grownBytes = (await storedBytes(cluster)) - bytesBefore;

  return [
    {
      measure: 'An auction beside 1,000 unpaid orders, against a quiet site',
      value: await auctionMs(),
      baseline: quietMs,
      unit: 'ms',
      target: { atMost: 1.5 },
    },
    {
      measure: 'CPU of every part while those orders wait',
      value: cpu,
      unit: '% core',
      target: { atMost: 10 },
    },
    { measure: 'The same with no orders', value: quietCpu, unit: '% core' },
    {
      measure: 'Growth of both databases while they wait',
      value: (grownBytes / 1e6) * (HOUR_MS / IDLE_MS),
      unit: 'MB/h',
    },
    { measure: 'History events of an order unpaid for 100 s', value: long, unit: '', target: { atMost: 80 } },
    { measure: 'The same for 5 s', value: short, unit: '' },
    {
      measure: 'Finding a payment among them, with no webhook or report',
      value: foundMs / SECOND_MS,
      unit: 's',
      target: { atMost: 60 },
    },
  ];
}
