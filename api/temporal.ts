// Calls to Temporal, each with a deadline, so that an outage is a quick 503 and never a hung request.
import {
  ServiceError,
  WorkflowExecutionAlreadyStartedError,
  WorkflowNotFoundError,
  type Client,
  type QueryDefinition,
  type SignalDefinition,
  type Workflow,
  type WorkflowStartOptions,
} from '@temporalio/client';
import { TASK_QUEUE } from '../shared/temporal.ts';
import { unavailable } from './http/problem.ts';

const CALL_DEADLINE_MS = 2_000;
const QUERY_DEADLINE_MS = 1_000;

async function within<Result>(
  client: Client,
  deadlineMs: number,
  call: () => Promise<Result>,
): Promise<Result> {
  try {
    return await client.withDeadline(Date.now() + deadlineMs, call);
  } catch (error) {
    throw error instanceof ServiceError ? unavailable('Temporal') : error;
  }
}

export interface Start<Definition extends Workflow> {
  workflowId: string;
  args: Parameters<Definition>;
  staticSummary: string;
  workflowIdReusePolicy?: WorkflowStartOptions['workflowIdReusePolicy'];
}

/** Starts a workflow unless its id is taken, so that asking twice is harmless. */
export async function startOnce<Definition extends Workflow>(
  client: Client,
  type: string,
  start: Start<Definition>,
): Promise<void> {
  try {
    await within(client, CALL_DEADLINE_MS, () =>
      client.workflow.start<Workflow>(type, { ...start, taskQueue: TASK_QUEUE }),
    );
  } catch (error) {
    if (!(error instanceof WorkflowExecutionAlreadyStartedError)) throw error;
  }
}

/** False when the workflow has closed. */
export async function signal<Args extends unknown[]>(
  client: Client,
  workflowId: string,
  definition: SignalDefinition<Args>,
  ...args: Args
): Promise<boolean> {
  try {
    await within(client, CALL_DEADLINE_MS, () =>
      client.workflow.getHandle(workflowId).signal(definition, ...args),
    );
    return true;
  } catch (error) {
    if (error instanceof WorkflowNotFoundError) return false;
    throw error;
  }
}

/** Null when no answer comes, for whatever reason: the caller has the stored events to fall back on. */
export function tryQuery<Answer>(
  client: Client,
  workflowId: string,
  definition: QueryDefinition<Answer>,
): Promise<Answer | null> {
  return within(client, QUERY_DEADLINE_MS, () =>
    client.workflow.getHandle(workflowId).query(definition),
  ).catch(() => null);
}
