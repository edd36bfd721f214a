// A party's step is stored first, and the deal's workflow is then woken. So it shows at once, and outlasts any outage.
import { addToCounters } from '../../db/counters.ts';
import { getDeal, type StoredDeal } from '../../db/deals/read.ts';
import { takeRequest } from '../../db/deals/requests.ts';
import type { Deal } from '../../shared/deal/deal.ts';
import type { Refusal } from '../../shared/deal/decide.ts';
import { knowsPayment } from '../../shared/deal/payments.ts';
import { toReportPayment, type Ask } from '../../shared/deal/requests.ts';
import { runInChargeOf, type DealSignal } from '../../shared/runs.ts';
import { DAY_MS } from '../../shared/time.ts';
import type { ApiContext } from '../context.ts';
import { invalid, overLimit, Problem } from '../http/problem.ts';
import { signalWithStart, WAIT_MS } from '../temporal.ts';
import type { OwnDeal } from './access.ts';

/** Each report adds to a workflow's history. Past this many, its own looks have to do. */
const MAX_REPORTS_A_DAY = 300;

export function refusalProblem(refusal: Refusal): Problem {
  if (refusal.kind === 'bad_input') return invalid(refusal.field, refusal.reason);
  if (refusal.kind === 'too_many') return overLimit(refusal.reason, refusal.waitMs);
  return new Problem({ not_yours: 403, out_of_order: 409 }[refusal.kind], refusal.reason);
}

export function wake({ temporal, runs }: ApiContext, deal: Deal, signal: DealSignal): Promise<void> {
  return signalWithStart(temporal, runInChargeOf(deal, runs), signal);
}

/** For a step that is stored. If the caller does not try again, reconciliation wakes the workflow. */
export async function wakeAfterStep(context: ApiContext, deal: Deal, signal: DealSignal): Promise<void> {
  await wake(context, deal, signal).catch((error: unknown) => {
    throw error instanceof Problem ? new Problem(error.status, `${error.message} Your step is kept.`) : error;
  });
}

/** `signal` is null for a step that no workflow acts on. */
export async function takeStep(
  context: ApiContext,
  { deal, role }: OwnDeal,
  requestId: string,
  ask: Ask,
  signal: DealSignal | null,
): Promise<StoredDeal> {
  const { db, now, runs } = context;
  const { before, after, refusal } = await takeRequest(db, deal.id, ask, {
    by: role,
    requestId,
    nowMs: now(),
    windows: runs.windows,
  });
  if (refusal) throw refusalProblem(refusal);
  if (signal && after.contract.isUnheard) await wakeAfterStep(context, before.deal, signal);
  return after;
}

/** Waits a little for the workflow to act, and returns the deal as it then stands. */
export function awaitDeal(
  { db, feed }: ApiContext,
  id: string,
  isReady: (deal: Deal) => boolean,
): Promise<StoredDeal> {
  return feed.waitFor(
    id,
    () => getDeal(db, id),
    ({ deal }) => isReady(deal),
    WAIT_MS,
  );
}

/** A good signature proves no capture, so this only has the provider asked. With no `requestId`, nobody is told to wait. */
export async function reportPayment(
  context: ApiContext,
  { deal }: StoredDeal,
  paymentId: string,
  requestId: string | null,
): Promise<void> {
  const { db, now, runs } = context;
  if (knowsPayment(deal, paymentId)) return;
  const reports = await addToCounters(db, [`reports/${deal.id}`], 1, DAY_MS);
  if (reports.some(({ count }) => count > MAX_REPORTS_A_DAY)) return;
  const taken =
    requestId === null
      ? null
      : await takeRequest(db, deal.id, toReportPayment(paymentId), {
          by: 'buyer',
          requestId,
          nowMs: now(),
          windows: runs.windows,
        });
  await wakeAfterStep(context, taken?.after.deal ?? deal, 'paymentReported');
}
