// One upgrade, from the release's start to the end of every story.
import { randomUUID } from 'node:crypto';
import { Client, Connection } from '@temporalio/client';
import { expect } from 'vitest';
import { UNDERBID } from '../../drill/cluster/cluster.ts';
import { startProviders, tactician } from './providers.ts';
import { openShop } from './purchase.ts';
import { Timeline } from './timeline.ts';
import { eventually } from './visitor.ts';

/** Reconciliation does not come round by itself in the time, so what carries on was started by the upgrade. */
const SETTINGS = { RATE_LIMIT_PER_MINUTE: '1000000', TRUSTED_PROXIES: '1', RECONCILE_EVERY: '24h' };
/** Other windows than the release's, so that a deadline which is worked out again shows. */
const NEW_SETTINGS = { AUTHORIZE_WINDOW: '47m', PAYMENT_WINDOW: '53m' };

/** The release lives through these in turn. */
const FAULTS = {
  'orders are refused': { refuse_orders: true },
  'refunds stay pending': { refunds: 'pending' },
  'refunds fail': { refunds: 'failed' },
  'the courier is down': { server_error: 1, only: '/v1/external' },
};

export class Upgrade {
  /** Each story's result, by name. */
  readonly results = new Map();
  readonly #timeline = new Timeline();

  async run(install, release, stories) {
    const site = (this.site = await install());
    const providers = (this.providers = await startProviders(site.url));
    const settings = { ...SETTINGS, ...providers.settings };
    await providers.setFaults({});
    await site.start(release, settings);
    this.connection = await Connection.connect({ address: site.temporalAddress });
    this.temporal = new Client({ connection: this.connection });
    await this.#begin(stories, await openShop(site.url, 'Kettles'));

    const timeline = this.#timeline;
    for (const [moment, faults] of Object.entries(FAULTS)) {
      await providers.setFaults(faults);
      await timeline.reach(moment);
    }
    await timeline.reach('all is at rest');
    providers.model.answer = tactician(-1, 1);
    await timeline.reach('the model stalls');
    await timeline.reach('the last moment');
    // A polite stop would give the auctions and the import time to finish.
    await site.kill();

    await providers.setFaults({});
    await timeline.reach('the site is down');
    // Another mind, so that a bid which is made again shows.
    providers.model.answer = tactician(0);
    this.upgradedAt = new Date();
    await site.start(UNDERBID, { ...settings, ...NEW_SETTINGS });
    await timeline.reach('the present code runs');
  }

  /** The workflows that are open, each with whether the release started it. */
  async openRuns() {
    const runs = [];
    for await (const run of this.temporal.workflow.list({ query: 'ExecutionStatus = "Running"' }))
      runs.push({ type: run.type, id: run.workflowId, isOld: run.startTime < this.upgradedAt });
    return runs;
  }

  async stop() {
    await this.connection?.close();
    await this.site?.remove();
    await this.providers?.stop();
  }

  /** "Start Workflow Like This One" in Temporal's UI, which copies the input. */
  async #startLike(workflowId) {
    const { events } = await this.temporal.workflow.getHandle(workflowId).fetchHistory();
    const { workflowType, taskQueue, input } = events[0].workflowExecutionStartedEventAttributes;
    const request = {
      namespace: 'default',
      requestId: randomUUID(),
      workflowId,
      workflowType,
      taskQueue,
      input,
    };
    await this.temporal.workflowService.startWorkflowExecution(request);
  }

  #begin(stories, shop) {
    const { sandbox, readRazorpay } = this.providers;
    const workflow = (id) => this.temporal.workflow.getHandle(id);
    const common = {
      url: this.site.url,
      shop,
      sandbox,
      readRazorpay,
      terminate: (id) => eventually(() => workflow(id).terminate('By an operator')),
      startLike: (id) => this.#startLike(id),
      expectRunning: (id) =>
        eventually(async () => {
          const { status, startTime } = await workflow(id).describe();
          expect([id, status.name, startTime > this.upgradedAt]).toEqual([id, 'RUNNING', true]);
        }),
    };
    Object.entries(stories).forEach(([name, story], index) => {
      const goods = { title: `Article ${index}`, sku: `SKU${index}X` };
      const result = this.#timeline.play(async (until) => {
        const lastChecks = [];
        await story({ ...common, ...goods, until, atTheEnd: (check) => lastChecks.push(check) });
        for (const check of lastChecks) await check();
      });
      this.results.set(name, result);
    });
    return this.#timeline.reach('the beginning');
  }
}
