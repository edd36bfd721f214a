// An operator who presses Terminate and Reset in Temporal's UI, on workflows that are busy with real deals.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { isGrpcServiceError, WorkflowNotFoundError, type Client } from '@temporalio/client';
import { between, type Random } from '../shared/random.ts';

export const WORKFLOW_TYPES = [
  'deal',
  'negotiation',
  'conversation',
  'refund',
  'payout',
  'listing',
  'catalogImport',
  'reconcile',
  'poller',
] as const;

const LOOK_EVERY_MS = 300;
const ANSWER_WITHIN_MS = 10_000;
/** By then the last stories have begun, and later there may be no workflow of some kind left to strike. */
const LAST_PROGRESS = 0.7;
const REASON = 'The drill';

export interface MeddlingOptions {
  terminations: number;
  resets: number;
}

export interface Blow {
  act: 'terminate' | 'reset';
  type: (typeof WORKFLOW_TYPES)[number];
  /** It is due once the stories have got this far, from 0 to 1, and then waits for a workflow of its type. */
  progress: number;
  /** From 0 to 1: which of the running workflows it strikes, and how far into its history a reset goes. */
  place: number;
  depth: number;
  /** The workflow that it struck, once it has. */
  workflowId: string | null;
}

interface Run {
  type: string;
  workflowId: string;
  runId: string;
}

/** The types take turns. */
export function planBlows({ terminations, resets }: MeddlingOptions, random: Random): Blow[] {
  const plan = (act: Blow['act'], length: number): Blow[] =>
    Array.from({ length }, (_, turn) => ({
      act,
      type: WORKFLOW_TYPES[turn % WORKFLOW_TYPES.length] ?? 'deal',
      progress: between(random, 0, LAST_PROGRESS),
      place: random(),
      depth: random(),
      workflowId: null,
    }));
  return [...plan('terminate', terminations), ...plan('reset', resets)];
}

function pick<Entry>(entries: Entry[], share: number): Entry | undefined {
  return entries[Math.floor(share * entries.length)];
}

export class Meddler {
  #isStopped = false;

  constructor(
    private readonly temporal: Client,
    readonly blows: Blow[],
    private readonly progress: () => number,
  ) {}

  /** The blows that wait for a workflow to strike. */
  get due(): Blow[] {
    if (this.#isStopped) return [];
    return this.blows.filter((blow) => blow.workflowId === null && blow.progress <= this.progress());
  }

  async meddle(tell: (news: string) => void): Promise<void> {
    for (; !this.#isStopped; await sleep(LOOK_EVERY_MS))
      for (const blow of this.due) {
        const workflowId = await this.temporal
          .withDeadline(Date.now() + ANSWER_WITHIN_MS, () => this.#strike(blow))
          .catch(asMiss);
        if (workflowId) tell(`${blow.act === 'reset' ? 'Reset' : 'Terminated'} ${blow.type} ${workflowId}`);
        blow.workflowId = workflowId;
      }
  }

  stop(): void {
    this.#isStopped = true;
  }

  async #strike({ act, type, place, depth }: Blow): Promise<string | null> {
    const runs: Run[] = [];
    const query = `WorkflowType = "${type}" AND ExecutionStatus = "Running"`;
    for await (const run of this.temporal.workflow.list({ query })) runs.push(run);
    const run = pick(runs, place);
    if (!run) return null;
    if (act === 'reset') return (await this.#reset(run, depth)) ? run.workflowId : null;
    await this.temporal.workflow.getHandle(run.workflowId, run.runId).terminate(REASON);
    return run.workflowId;
  }

  /** As the UI does by default, it sends the later Signals and Updates again. */
  async #reset({ workflowId, runId }: Run, depth: number): Promise<boolean> {
    const { events } = await this.temporal.workflow.getHandle(workflowId, runId).fetchHistory();
    const point = pick(events?.filter((event) => event.workflowTaskCompletedEventAttributes) ?? [], depth);
    if (!point?.eventId) return false;
    await this.temporal.workflowService.resetWorkflowExecution({
      namespace: this.temporal.options.namespace,
      workflowExecution: { workflowId, runId },
      workflowTaskFinishEventId: point.eventId,
      requestId: randomUUID(),
      reason: REASON,
    });
    return true;
  }
}

/** The workflow had just ended, or Temporal is down. The blow is tried again. */
function asMiss(error: unknown): null {
  const cause = error instanceof Error ? error.cause : undefined;
  if (error instanceof WorkflowNotFoundError || [error, cause].some(isGrpcServiceError)) return null;
  throw error;
}
