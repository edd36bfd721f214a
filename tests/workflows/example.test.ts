// How to test a workflow that waits for days: Temporal's test server, stub activities and a clock that the test moves.
// Run it with `npm test -- tests/workflows/example`.
import { fileURLToPath } from 'node:url';
import { TestWorkflowEnvironment } from '@temporalio/testing';
import { DefaultLogger, Runtime, Worker } from '@temporalio/worker';
import { expect, inject, onTestFinished, test, vi } from 'vitest';
import { DAY_MS, MINUTE_MS } from '../../shared/time.ts';
import { DEFAULT_WINDOWS } from '../../shared/windows.ts';

Runtime.install({ logger: new DefaultLogger('WARN') });

// Where the server's program is. Leave `server` out, and the SDK downloads it.
const executable = inject('timeSkippingServer');

test.runIf(executable)('an unsold item runs out after 60 days, and not a minute sooner', async () => {
  // The SDK gives the server five seconds to start, so a busy machine may need a second try.
  const start = () => TestWorkflowEnvironment.createTimeSkipping({ server: { executable } });
  const env = await vi.waitFor(start, { timeout: 60_000 });
  onTestFinished(() => env.teardown());

  // The workflow shows its status in a search attribute. 2 is the type Keyword.
  await env.connection.operatorService.addSearchAttributes({
    namespace: 'default',
    searchAttributes: { UnderbidStatus: 2 },
  });

  // The real activities read and write Postgres. These keep one row in memory.
  const row = { status: 'WAITING_FOR_BUYER', expiresAtMs: (await env.currentTimeMs()) + 60 * DAY_MS };
  const steps = [];
  const activities = {
    readListing: async () => row,
    async takeListingStep(_listingId, step, { atMs }) {
      steps.push({ step, minutesLate: Math.floor((atMs - row.expiresAtMs) / MINUTE_MS) });
      row.status = 'CANCELLED';
      return null;
    },
  };
  const worker = await Worker.create({
    connection: env.nativeConnection,
    taskQueue: 'underbid',
    workflowsPath: fileURLToPath(new URL('../../workflows/listing.ts', import.meta.url)),
    activities,
  });

  await worker.runUntil(async () => {
    const listing = await env.client.workflow.start('listing', {
      taskQueue: 'underbid',
      workflowId: 'old-bicycle',
      args: [{ listingId: 'old-bicycle', windows: DEFAULT_WINDOWS }],
    });

    // The server jumps its clock whenever no workflow has work to do, so this takes a moment.
    await env.sleep(row.expiresAtMs - MINUTE_MS - (await env.currentTimeMs()));
    expect(steps).toEqual([]);
    expect((await listing.describe()).status.name).toBe('RUNNING');

    await env.sleep(2 * MINUTE_MS);
    expect(steps).toEqual([{ step: 'expire', minutesLate: 0 }]);
    expect(await listing.result()).toBe('CANCELLED');
  });
});
