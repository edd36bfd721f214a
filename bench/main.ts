// Prints each figure beside its baseline from the same run. `npm run bench -- reads` runs one group.
import { cpus } from 'node:os';
import { Client, Connection } from '@temporalio/client';
import { drain, listen } from '../cli/stack/ports.ts';
import { startCluster, type Cluster, type ClusterOptions } from '../drill/cluster/cluster.ts';
import { onePaidDeal, slowModel, throughput, timeWithModel, workerMemory } from './auctions.ts';
import { crowd, longChat } from './chat.ts';
import { bystander } from './bystander.ts';
import { embedded, pageSize } from './embedded.ts';
import type { Figure } from './measure.ts';
import { PAID_CLUSTER, paidDeals } from './paid-deals.ts';
import { reads } from './reads.ts';
import { search } from './search.ts';
import { waiting, WAITING_CLUSTER } from './waiting.ts';

async function onCluster(
  measure: (cluster: Cluster, temporal: Client) => Promise<Figure[]>,
  options?: ClusterOptions,
): Promise<Figure[]> {
  const cluster = await startCluster(options);
  const connection = Connection.lazy({ address: cluster.settings.TEMPORAL_ADDRESS });
  try {
    return await measure(cluster, new Client({ connection }));
  } finally {
    await connection.close();
    await cluster.stop();
  }
}

async function withModel(): Promise<Figure[]> {
  const model = slowModel();
  const settings = {
    GROQ_API_KEY: 'none',
    GROQ_BASE_URL: `http://127.0.0.1:${await listen(model, '127.0.0.1', 0, 'PORT')}`,
  };
  return onCluster(({ apis }) => timeWithModel(apis[0].url), { settings }).finally(() => drain(model));
}

const GROUPS: Record<string, () => Promise<Figure[]>> = {
  throughput: () =>
    onCluster(async (cluster, temporal) => [
      ...(await throughput(cluster, temporal)),
      ...(await onePaidDeal(cluster, temporal)),
    ]),
  paid: () => onCluster(paidDeals, PAID_CLUSTER),
  waiting: () => onCluster(waiting, WAITING_CLUSTER),
  model: withModel,
  reads: () => onCluster(reads),
  chat: () => onCluster(longChat),
  crowd: () => onCluster(crowd, { settings: { RATE_LIMIT_PER_MINUTE: '' } }),
  search: () => onCluster(search),
  memory: () => onCluster(workerMemory),
  bystander,
  embedded: async () => [...(await embedded()), ...pageSize()],
};

/** Prints one line, and says whether the figure meets its target. */
function report({ measure, value, unit, baseline, target }: Figure): boolean {
  const judged = baseline === undefined ? value : value / baseline;
  const holds = !target || ('atLeast' in target ? judged >= target.atLeast : judged <= target.atMost);
  const amount = (number: number): string => `${number.toFixed(number < 100 ? 1 : 0)} ${unit}`;
  const columns = [
    measure.padEnd(60),
    amount(value).padStart(10),
    (baseline === undefined ? '' : `baseline ${amount(baseline)}, ${judged.toFixed(2)} times`).padEnd(34),
    target
      ? `${holds ? 'ok' : 'MISSED'} (${'atLeast' in target ? `at least ${target.atLeast}` : `at most ${target.atMost}`})`
      : '',
  ];
  console.log(columns.join('  ').trimEnd());
  return holds;
}

const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(GROUPS);
console.log(`${cpus().length} cores of ${cpus()[0]?.model}, Node ${process.version}`);
const verdicts = [];
for (const name of asked) {
  const group = GROUPS[name];
  if (!group)
    throw new Error(`There is no group "${name}". The groups are ${Object.keys(GROUPS).join(', ')}.`);
  verdicts.push(...(await group()).map(report));
}
process.exit(verdicts.every(Boolean) ? 0 : 1);
