// Calls to Temporal, each with a deadline, so that an outage is a quick 503 and never a hung request.
import {
  ActivityFailure,
  ApplicationFailure,
  ServiceError,
  WithStartWorkflowOperation,
  WorkflowNotFoundError,
  WorkflowUpdateFailedError,
  type Client,
  type QueryDefinition,
  type SignalDefinition,
  type Workflow,
} from '@temporalio/client';
import type { UpdateDefinition } from '@temporalio/common';
import { STEP_REFUSED } from '../shared/failures.ts';
import type { DealSignal, Run } from '../shared/runs.ts';
import { Problem, unavailable } from './http/problem.ts';

/** How long a request waits to see a workflow act on its signal before it answers 202. */
export const WAIT_MS = 4_000;

/** For a server that has gone silent. One that refuses connections fails the call in under a second. */
export const CALL_DEADLINE_MS = 4_500;
const QUERY_DEADLINE_MS = 1_000;
/** Room for a model's second reading, and for the turn before this one. */
const UPDATE_DEADLINE_MS = 10_000;

export async function within<Result>(
  client: Client,
  deadlineMs: number,
  call: () => Promise<Result>,
  tooLate = (): Problem => unavailable('Temporal'),
): Promise<Result> {
  // The SDK looks at the deadline only when it tries again, and its pauses grow to seconds.
  let timer: NodeJS.Timeout | undefined;
  const timeUp = new Promise<never>((_resolve, reject) => {
    timer = setTimeout(() => reject(tooLate()), deadlineMs);
  });
  try {
    return await Promise.race([client.withDeadline(Date.now() + deadlineMs, call), timeUp]);
  } catch (error) {
    throw error instanceof ServiceError ? unavailable('Temporal') : error;
  } finally {
    clearTimeout(timer);
  }
}

/** Starts a workflow unless it is running, so that asking twice is harmless. */
export async function startOnce(client: Client, { type, options }: Run): Promise<void> {
  await within(client, CALL_DEADLINE_MS, () =>
    client.workflow.start(type, { ...options, workflowIdConflictPolicy: 'USE_EXISTING' }),
  );
}

/** A workflow that has been terminated or lost is started again by the same call. */
export async function signalWithStart(
  client: Client,
  { type, options }: Run,
  signal: DealSignal | SignalDefinition,
): Promise<void> {
  await within(client, CALL_DEADLINE_MS, () => client.workflow.signalWithStart(type, { ...options, signal }));
}

export async function signalIfRunning(
  client: Client,
  workflowId: string,
  signal: SignalDefinition,
): Promise<void> {
  await within(client, CALL_DEADLINE_MS, () => client.workflow.getHandle(workflowId).signal(signal)).catch(
    (error: unknown) => {
      if (!(error instanceof WorkflowNotFoundError)) throw error;
    },
  );
}

/** Null when no answer comes, for whatever reason. */
export function tryQuery<Answer>(
  client: Client,
  workflowId: string,
  definition: QueryDefinition<Answer>,
): Promise<Answer | null> {
  return within(client, QUERY_DEADLINE_MS, () =>
    client.workflow.getHandle(workflowId).query(definition),
  ).catch(() => null);
}

/** Starts the workflow if it is not running, and waits for its answer. A refusal is a 409. */
export async function update<Answer, Args extends [unknown]>(
  client: Client,
  run: Run,
  definition: UpdateDefinition<Answer, Args>,
  ...args: Args
): Promise<Answer> {
  const options = { ...run.options, workflowIdConflictPolicy: 'USE_EXISTING' } as const;
  const startWorkflowOperation = new WithStartWorkflowOperation<Workflow>(run.type, options);
  try {
    return await within(
      client,
      UPDATE_DEADLINE_MS,
      () =>
        client.workflow.executeUpdateWithStart<Workflow, Answer, [unknown]>(definition.name, {
          args,
          startWorkflowOperation,
        }),
      unanswered,
    );
  } catch (error) {
    const cause = error instanceof WorkflowUpdateFailedError ? error.cause : undefined;
    if (cause instanceof ApplicationFailure && cause.type === STEP_REFUSED)
      throw new Problem(409, cause.message);
    // Anything but a bug in an activity means no answer came: the run was cut off, or the call was.
    throw error instanceof Problem || cause instanceof ActivityFailure ? error : unanswered();
  }
}

function unanswered(): Problem {
  return new Problem(
    503,
    'No worker answered in time. The step may still go through, so try again with the same Idempotency-Key, or look first.',
  );
}
