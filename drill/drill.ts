import { setTimeout as sleep } from 'node:timers/promises';
import { Connection, Client as TemporalClient } from '@temporalio/client';
import { pino } from 'pino';
import { z } from 'zod';
import { appoint, hashOfEmail } from '../db/operator/operators.ts';
import { openPostgres } from '../db/postgres.ts';
import type { Faults } from '../sandbox/faults.ts';
import { seededRandom } from '../shared/random.ts';
import { MINUTE_MS, SECOND_MS } from '../shared/time.ts';
import { audit, isClean } from './audit.ts';
import { playBank } from './bank.ts';
import { COMMISSION_PERCENT } from './payout-audit.ts';
import { Client, tokenSchema, type Clients } from './client.ts';
import { startCluster, type Cluster } from './cluster/cluster.ts';
import { DealEnded } from './customer.ts';
import { gatherEvidence, type Cast, type Evidence } from './evidence.ts';
import { Importer } from './importer.ts';
import { Meddler, planBlows, type MeddlingOptions } from './meddling.ts';
import { causeOutages, planOutages, type OutageOptions } from './outages.ts';
import { report } from './report.ts';
import { drawScenes, type Scene } from './scenes.ts';

export interface DrillOptions extends OutageOptions, MeddlingOptions {
  deals: number;
  seed: string;
  apis: number;
  workers: number;
}

const SETTINGS = {
  AUTHORIZE_WINDOW: '30s',
  PAYMENT_WINDOW: '15s',
  TRACK_EVERY: '3s',
  RECONCILE_EVERY: '5s',
  RETURN_WINDOW: '30s',
  PAYOUT_RETRY_AFTER: '15s',
  COMMISSION_PERCENT: `${COMMISSION_PERCENT}`,
};

const FAULTS: Partial<Faults> = {
  lost_reply: 0.1,
  rate_limited: 0.05,
  server_error: 0.05,
  duplicate_webhook: 0.2,
  late_webhook: 0.2,
  reordered_webhook: 0.2,
  // High, because a capture sends several and reconciliation is put to work only when all are lost.
  dropped_webhook: 0.7,
  error_as_200: 0.15,
  parcels_stand_still: true,
  refunds: 'pending',
  transfers: 'pending',
};

const BUYER_EVERY_MS = 500;
/** With more, a slow machine falls ever further behind, and the buyers' retries bury it. */
const MOST_AT_ONCE = 100;
/** A slow machine still ends stories one after another. With none ending for this long, the rest are stuck. */
const STUCK_AFTER_MS = 5 * MINUTE_MS;
const TELL_EVERY_MS = 30 * SECOND_MS;
/** The whole drill stops after this much for each deal, whatever happens. */
const LIMIT_A_DEAL_MS = 4 * SECOND_MS;
/** After the last story, for the product to put its books right. */
const SETTLE_MS = 150 * SECOND_MS;
/** The sandbox's latest webhook comes 16 s after its payment, and could still do harm to clean books. */
const LAST_WEBHOOK_MS = 17 * SECOND_MS;

const ERRORS_SHOWN = 10;

const startedAtMs = Date.now();

function tell(news: string): void {
  console.error(`${((Date.now() - startedAtMs) / SECOND_MS).toFixed(1).padStart(6)} s  ${news}`);
}

async function appointOperator(site: Client, databaseUrl: string): Promise<Client> {
  const { client: operator, email } = await site.signedUp();
  const database = openPostgres(databaseUrl, pino({ level: 'silent' }));
  await appoint(database.db, hashOfEmail(email)).finally(() => database.close());
  return operator;
}

async function connectTo({ apis, sandbox, settings, sandboxAuthorization }: Cluster): Promise<Clients> {
  // The sandbox keeps its books in the same PostgreSQL, and answers 500 without it.
  const provider = new Client({ urls: [sandbox.url], passingStatuses: [429, 500, 502] });
  const account = { email: settings.SHIPROCKET_EMAIL, password: settings.SHIPROCKET_PASSWORD };
  const { token } = await provider.ask(tokenSchema, 'POST', '/v1/external/auth/login', account);
  const site = new Client({ urls: apis.map((api) => api.url), passingStatuses: [503] });
  return {
    site,
    operator: await appointOperator(site, settings.DATABASE_URL ?? ''),
    sandbox: provider.as(sandboxAuthorization),
    courier: provider.as(`Bearer ${token}`),
  };
}

/** Returns what went wrong, if anything did. */
async function play(scene: Scene): Promise<string | null> {
  try {
    await scene.play();
    return null;
  } catch (error) {
    return error instanceof DealEnded ? null : String(error);
  }
}

/** `onStep` is called as each story begins, and as it ends. */
async function playAll(scenes: Scene[], onStep: () => void): Promise<void> {
  const playing = new Set(scenes);
  let lastEndedAtMs = Date.now();
  let underWay = 0;
  let lastBegun = Promise.resolve();

  async function awaitRoom(): Promise<void> {
    do await sleep(BUYER_EVERY_MS);
    while (underWay >= MOST_AT_ONCE);
    underWay++;
  }

  const plays = scenes.map(async (scene) => {
    await (lastBegun = lastBegun.then(awaitRoom));
    onStep();
    const error = await play(scene);
    underWay--;
    onStep();
    if (!playing.delete(scene)) return;
    for (const { testimony } of scene.buyers) testimony.error = error;
    lastEndedAtMs = Date.now();
  });
  while (playing.size > 0 && Date.now() < lastEndedAtMs + STUCK_AFTER_MS) {
    await Promise.race([Promise.all(plays), sleep(TELL_EVERY_MS)]);
    tell(`${scenes.length - playing.size} of ${scenes.length} stories have ended`);
  }
  for (const { testimony } of [...playing].flatMap((scene) => scene.buyers))
    testimony.error = 'it was still waiting when the time was up';
  playing.clear();
}

/** Refunds and reconciliation take a while, so findings count only once the product has had its time. */
async function awaitSettledBooks(cast: Cast, clients: Clients): Promise<Evidence> {
  const giveUpAtMs = Date.now() + SETTLE_MS;
  const buyers = cast.scenes.flatMap((scene) => scene.buyers);
  const lastChargeAtMs = Math.max(...buyers.flatMap(({ testimony }) => testimony.chargedAtMs));
  await sleep(Math.max(0, lastChargeAtMs + LAST_WEBHOOK_MS - Date.now()));
  for (; ; await sleep(2 * SECOND_MS)) {
    const evidence = await gatherEvidence(cast, clients);
    if (isClean(audit(evidence)) || Date.now() > giveUpAtMs) return evidence;
  }
}

/** An import is over in a moment, so one is made whenever a blow waits for it. */
async function importForBlows(importer: Importer, meddler: Meddler): Promise<never> {
  for (; ; await sleep(SECOND_MS))
    if (meddler.due.some((blow) => blow.type === 'catalogImport')) await importer.importOnce();
}

async function exercise(cluster: Cluster, options: DrillOptions): Promise<Evidence> {
  const { seed } = options;
  const spanMs = options.deals * BUYER_EVERY_MS;
  const clients = await connectTo(cluster);
  await clients.sandbox.ask(z.unknown(), 'PUT', '/sandbox/faults', { ...FAULTS, seed });

  const outages = planOutages(cluster, options, spanMs, seededRandom(seed));
  const scenes = drawScenes(options.deals, seed, clients);
  const connection = await Connection.connect({ address: cluster.settings.TEMPORAL_ADDRESS ?? '' });
  const blows = planBlows(options, seededRandom(`${seed}/blows`));
  let steps = 0;
  const meddler = new Meddler(new TemporalClient({ connection }), blows, () => steps / (2 * scenes.length));
  const importer = new Importer(clients.site);
  // These two end only by failing.
  const extras = Promise.race([
    playBank(clients.sandbox, seededRandom(`${seed}/bank`)),
    importForBlows(importer, meddler),
  ]);
  const stories = playAll(scenes, () => steps++).then(() => meddler.stop());
  await Promise.race([Promise.all([stories, causeOutages(outages, tell), meddler.meddle(tell)]), extras]);

  tell('The buyers are done. Auditing');
  const dead = cluster.programs.find((program) => !program.isRunning);
  if (dead) throw new Error(`${dead.name} died by itself:\n${dead.lastLines}`);
  return Promise.race([awaitSettledBooks({ scenes, importer, blows }, clients), extras]);
}

/** The logs go with the processes, and a finding is hard to trace without them. */
function showErrors({ programs }: Cluster): void {
  for (const { name, printed } of programs) {
    const errors = printed.stderr.split('\n').filter((line) => line.startsWith('{"level":50'));
    for (const line of errors.slice(-ERRORS_SHOWN)) tell(`${name} logged ${line}`);
  }
}

/** Prints the auditor's report, and says whether it is clean. Buyers may still be retrying: exit afterwards. */
export async function runDrill(options: DrillOptions): Promise<boolean> {
  const { deals, seed, apis, workers } = options;
  const cluster = await startCluster({ apis, workers, settings: SETTINGS });
  try {
    tell(`Started ${cluster.programs.map(({ name }) => name).join(', ')}. ${deals} deals, seed ${seed}`);
    const limitMs = deals * LIMIT_A_DEAL_MS + STUCK_AFTER_MS + 2 * SETTLE_MS;
    const hung = sleep(limitMs).then(() => Promise.reject(new Error('The drill did not finish in time')));
    const evidence = await Promise.race([exercise(cluster, options), hung]);
    const verdicts = audit(evidence);
    console.log(report(evidence, verdicts));
    if (!isClean(verdicts)) showErrors(cluster);
    tell(isClean(verdicts) ? 'Passed' : 'FAILED');
    return isClean(verdicts);
  } finally {
    await cluster.stop();
  }
}
