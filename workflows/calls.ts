// The retry policies, one for each kind of call. `summary` is what the operator reads in the Temporal UI.
import {
  ActivityFailure,
  ApplicationFailure,
  isCancellation,
  proxyActivities,
  proxyLocalActivities,
  type ActivityInterfaceFor,
  type LocalActivityInterfaceFor,
} from '@temporalio/workflow';
import type { Duration, Priority } from '@temporalio/common';
import type { Activities } from '../activities/index.ts';
import { OUR_BUG, PROVIDER_REFUSED } from '../shared/failures.ts';
import { BACKGROUND_QUEUE, TASK_QUEUE } from '../shared/temporal.ts';
import { count } from './operator.ts';

/** Which task queue a call goes to: `foreground` when a person is waiting for it. */
export type Lane = 'foreground' | 'background';
const QUEUES: Record<Lane, string> = { foreground: TASK_QUEUE, background: BACKGROUND_QUEUE };

/** Gentle, so that work resumes soon after a short outage, and a long one does not fill a history with retries. */
const UNTIL_IT_WORKS = { initialInterval: '250ms', backoffCoefficient: 1.3, maximumInterval: '5m' } as const;

/** A short read or write of our own records, safe to repeat. A database outage delays it and never fails it. */
export function records(summary: string): LocalActivityInterfaceFor<Activities> {
  return proxyLocalActivities({
    summary,
    startToCloseTimeout: '10s',
    localRetryThreshold: '1s',
    retry: UNTIL_IT_WORKS,
  });
}

/**
 * A write that decides something. A local activity can take effect and then be forgotten with its workflow task,
 * after which a newer message may send the workflow another way. This one is in history before it runs.
 */
export function decision(summary: string, lane: Lane = 'foreground'): ActivityInterfaceFor<Activities> {
  return proxyActivities({
    summary,
    taskQueue: QUEUES[lane],
    startToCloseTimeout: '10s',
    cancellationType: 'WAIT_CANCELLATION_COMPLETED',
    retry: UNTIL_IT_WORKS,
  });
}

/** A few quick attempts, after which the workflow decides what an outage means. */
export function provider(
  summary: string,
  lane: Lane = 'foreground',
  maximumAttempts = 3,
): ActivityInterfaceFor<Activities> {
  return proxyActivities({
    summary,
    taskQueue: QUEUES[lane],
    startToCloseTimeout: '15s',
    retry: { initialInterval: '500ms', maximumAttempts },
  });
}

/** The same for Shiprocket, where a booking is a dozen slow calls. The heartbeat soon shows a worker that has died. */
export function courier(summary: string, lane: Lane = 'foreground'): ActivityInterfaceFor<Activities> {
  return proxyActivities({
    summary,
    taskQueue: QUEUES[lane],
    startToCloseTimeout: '4m',
    heartbeatTimeout: '10s',
    retry: { initialInterval: '500ms', maximumAttempts: 3 },
  });
}

/** For a call that nobody is waiting on and that has to get through. */
export function providerFor(summary: string, forMs: number): ActivityInterfaceFor<Activities> {
  return proxyActivities({
    summary,
    taskQueue: BACKGROUND_QUEUE,
    startToCloseTimeout: '15s',
    scheduleToCloseTimeout: forMs,
    retry: { initialInterval: '1s', backoffCoefficient: 1.5, maximumInterval: '1h' },
  });
}

/** A pass over many deals. The next pass is the real retry. */
export function sweep(
  summary: string,
  longest: Duration = '30m',
  priority: Priority = {},
): ActivityInterfaceFor<Activities> {
  return proxyActivities({
    summary,
    priority,
    taskQueue: BACKGROUND_QUEUE,
    startToCloseTimeout: longest,
    heartbeatTimeout: '10s',
    retry: { maximumAttempts: 3 },
  });
}

/** Attempts and the waits between them all fit in `withinMs`. */
export function model(summary: string, withinMs: number): ActivityInterfaceFor<Activities> {
  return proxyActivities({
    summary,
    scheduleToCloseTimeout: withinMs,
    retry: { initialInterval: '200ms', maximumAttempts: 2 },
  });
}

export type Outcome<Value> =
  { ok: true; value: Value } | { ok: false; isRefusal: boolean; type: string | undefined; reason: string };

export function isOurBug(error: unknown): boolean {
  // A local activity's failure comes unwrapped.
  const failure = error instanceof ActivityFailure ? error.cause : error;
  return failure instanceof ApplicationFailure && failure.type === OUR_BUG && failure.nonRetryable === true;
}

/** Turns an activity's failure into a value. Anything else, such as a bug or a cancellation, still throws. */
export async function attempt<Value>(call: Promise<Value>): Promise<Outcome<Value>> {
  try {
    return { ok: true, value: await call };
  } catch (error) {
    if (isOurBug(error) || !(error instanceof ActivityFailure) || isCancellation(error)) throw error;
    const type = (error.cause instanceof ApplicationFailure && error.cause.type) || undefined;
    return {
      ok: false,
      isRefusal: type === PROVIDER_REFUSED,
      type,
      reason: error.cause?.message ?? error.message,
    };
  }
}

/** Undefined when the model failed, was late or made no sense. The caller then goes by the rules. */
export async function askModel<Answer>(step: string, call: Promise<Answer>): Promise<Answer | undefined> {
  const answer = await attempt(call);
  if (answer.ok) return answer.value;
  count('model_fallbacks', { step });
  return undefined;
}
