// The three ways in which a deal waits: for a person, for a provider's news, and for a provider that is down.
import { CancellationScope } from '@temporalio/workflow';
import type { Finding } from '../../activities/deals/records.ts';
import { isOverdue, type Deal } from '../../shared/deal/deal.ts';
import type { DealStep, Provider } from '../../shared/deal/events.ts';
import { SECOND_MS } from '../../shared/time.ts';
import { waitUntil } from '../waits.ts';
import type { Task, Watch } from './follow.ts';

const DELAYS = { razorpay: 'PAYMENT_PROVIDER_DELAYED', courier: 'COURIER_DELAYED' } as const;

export const isLate = (deal: Deal): boolean => isOverdue(deal, Date.now());

export const expired = (cause: string): DealStep => ({ event_type: 'DEAL_EXPIRED', by: 'deadline', cause });

/** Until there is news or the deadline comes, or `wakeAtMs` if that is sooner. A deadline that has passed is no limit. */
async function awaitNews(deal: Deal, { news }: Watch, summary: string, wakeAtMs = Infinity): Promise<void> {
  const dueAtMs = deal.dueAt === null || deal.needsOperator ? Infinity : Date.parse(deal.dueAt);
  await waitUntil(() => news.hasAny, Math.min(dueAtMs, wakeAtMs), summary);
}

/** People's steps are stored before the workflow hears of them, so one taken in time makes `otherwise` void. */
export function awaitPerson(summary: string, otherwise: DealStep): Task {
  return async (deal, watch) => {
    await awaitNews(deal, watch, summary);
    return isLate(deal) ? [otherwise] : [];
  };
}

/** `poll` is one activity that retries until the provider has news, so the wait adds nothing to the history. */
export async function awaitProvider(
  deal: Deal,
  watch: Watch,
  summary: string,
  poll: () => Promise<Finding[]>,
): Promise<Finding[]> {
  if (watch.news.hasAny) return [];
  const scope = new CancellationScope();
  try {
    return await scope.run(() => Promise.race([poll(), awaitNews(deal, watch, summary).then(() => [])]));
  } finally {
    scope.cancel();
  }
}

/** What to tell about a provider that has not answered: the parties at once, and the operator at the deadline. */
export function reportSilence(deal: Deal, provider: Provider): DealStep[] {
  if (deal.silentSince[provider] === undefined) return [{ event_type: DELAYS[provider], by: 'underbid' }];
  return isLate(deal) && !deal.needsOperator ? [{ event_type: 'OPERATOR_ALERTED', by: 'underbid' }] : [];
}

/** After a call that failed. The pause grows with the outage, so a short one is soon over and a long one stays cheap. */
export async function tryAgainLater(deal: Deal, watch: Watch, provider: Provider): Promise<DealStep[]> {
  const report = reportSilence(deal, provider);
  if (report.length > 0) return report;
  const silentMs = Date.now() - Date.parse(deal.silentSince[provider] ?? '');
  const pauseMs = Math.min(2 * SECOND_MS + Math.round(silentMs / 5), watch.windows.trackEveryMs);
  await awaitNews(deal, watch, `Wait before asking ${provider} again`, Date.now() + pauseMs);
  return [];
}
