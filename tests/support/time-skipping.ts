import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { historyToJSON } from '@temporalio/common/lib/proto-utils';
import { TestWorkflowEnvironment } from '@temporalio/testing';
import { expect, inject, vi } from 'vitest';
import { parseSettings } from '../../cli/settings.ts';
import { startApi } from '../../cli/stack/api-part.ts';
import { openEmbedded } from '../../cli/stack/database.ts';
import { resolveProviders } from '../../cli/stack/providers.ts';
import { Stack } from '../../cli/stack/stack.ts';
import { findTemporalCli } from '../../cli/stack/temporal-cli.ts';
import { openTemporalClient, temporalTarget } from '../../cli/stack/temporal-client.ts';
import { startWorker } from '../../cli/stack/worker-part.ts';
import { DAY_MS } from '../../shared/time.ts';
import { DEFAULT_WINDOWS } from '../../shared/windows.ts';
import { registerSearchAttributes } from '../../worker/namespace.ts';
import { installRuntime } from '../../worker/runtime.ts';
import { siteEnvironment, testLog } from './site.ts';

export const HISTORIES_FOLDER = new URL('../histories/', import.meta.url);

/** For the dev server, where the tests really wait. */
const SHORT_WINDOWS = {
  authorizeMs: 6_000,
  paymentMs: 12_000,
  listingMs: 30_000,
  sellerMs: 6_000,
  handoverMs: 6_000,
  silenceMs: 3_000,
  demoPauseMs: 500,
  slotMs: 8_000,
  pickupMs: 15_000,
  transitMs: 20_000,
  returnMs: 10_000,
  answerMs: 10_000,
  operatorMs: 10_000,
  listLagMs: 1_000,
  trackEveryMs: 1_000,
  patienceMs: 1_000,
};

/** Skipped time is free, but each look at a parcel is a real call. */
const FEWER_LOOKS = { trackEveryMs: DAY_MS, patienceMs: DAY_MS };

async function startTemporal() {
  const executable = inject('timeSkippingServer');
  if (executable) return TestWorkflowEnvironment.createTimeSkipping({ server: { executable } });
  const path = await findTemporalCli(process.env.TEMPORAL_CLI_PATH);
  return TestWorkflowEnvironment.createLocal({ server: { executable: { type: 'existing-path', path } } });
}

/** Worker identities and stack traces name the machine that ran the test. */
function withoutMachineDetails(history) {
  return JSON.stringify(JSON.parse(historyToJSON(history)), (key, value) =>
    ['identity', 'stackTrace', 'name'].includes(key) && /@|\n/.test(value) ? undefined : value,
  );
}

/**
 * The real API, worker, database and sandbox, on a Temporal server whose clock the test moves with `pass`.
 * The clock is shared, so each test should bring its workflows to an end.
 */
export async function startTimeSkippingSite(overrides = {}) {
  const environment = await siteEnvironment(overrides);
  const stack = new Stack(parseSettings(environment), testLog());
  installRuntime(stack.log);
  // The SDK gives a server five seconds to start, which a JVM on a busy machine can miss.
  const env = await vi.waitFor(startTemporal, { timeout: 120_000 });
  stack.onStop(() => env.teardown());
  const database = await openEmbedded(stack, environment.UNDERBID_DATA_DIR);

  const target = temporalTarget(stack.settings, env.address);
  const { client, connection } = openTemporalClient(stack, target);
  await registerSearchAttributes(connection, 'default');
  const windows = { ...DEFAULT_WINDOWS, ...(env.supportsTimeSkipping ? FEWER_LOOKS : SHORT_WINDOWS) };
  let skippedMs = 0;
  await startWorker(stack, database, target, client, windows);
  await startApi(stack, database, client, windows, () => Date.now() + skippedMs);

  return {
    url: `http://127.0.0.1:${environment.PORT}`,
    db: database.db,
    temporal: client,
    windows,
    providers: () => resolveProviders(stack, database.db),
    async pass(durationMs) {
      // An event is stored a moment before its workflow sets the next timer.
      await sleep(150);
      await env.sleep(Math.round(durationMs));
      skippedMs = (await env.currentTimeMs()) - Date.now();
    },
    /** How far short of a deadline a test stops, to see that nothing has happened yet. */
    margin: env.supportsTimeSkipping ? 60_000 : 3_000,
    msUntil: async (time) => Date.parse(time) - (await env.currentTimeMs()),
    /** Lets a deadline that is `leftMs` away pass, stopping just short to see that `read` still gives `waiting`. */
    async passDeadline(leftMs, read, waiting) {
      await expect.poll(read).toMatchObject(waiting);
      const shortMs = env.supportsTimeSkipping ? this.margin : leftMs / 2;
      await this.pass(leftMs - shortMs);
      // The server skips no time while a workflow has work to do, so whatever fell due too soon has been done.
      expect(await read(), 'just before the deadline').toMatchObject(waiting);
      await this.pass(shortMs);
    },
    /** One run of what the Schedule does, which the time-skipping server lacks. */
    async reconcile(retryRefundsAfterMs = DAY_MS) {
      const workflowId = randomUUID();
      const args = [{ lookBackMs: 5 * DAY_MS, retryRefundsAfterMs }];
      await client.workflow.start('reconcile', { workflowId, taskQueue: 'underbid', args });
      return this.ending('reconcile', workflowId);
    },
    /** Waits for a workflow's end and returns its result. `npm run histories` also saves its history for replay. */
    async ending(name, workflowId) {
      const handle = client.workflow.getHandle(workflowId);
      const result = await handle.result().catch((error) => error);
      if (process.env.SAVE_HISTORIES) {
        const history = withoutMachineDetails(await handle.fetchHistory());
        writeFileSync(
          new URL(`${name}.json.gz`, HISTORIES_FOLDER),
          gzipSync(`{"workflowId":"${workflowId}","history":${history}}`),
        );
      }
      return result;
    },
    stop: () => stack.stop(),
  };
}
