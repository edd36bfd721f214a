// The three ways in which a deal waits: for a person, for a provider's news, and for a provider that is down.
// None is an activity that retries: one for each waiting deal is costly, and cancelling it would stop the
// time-skipping server's clock for good.
import { isOverdue, type Deal } from '../../shared/deal/deal.ts';
import type { CourierStop, DealStep, Provider } from '../../shared/deal/events.ts';
import { PROVIDER_KEY_REFUSED, PROVIDER_LOW_BALANCE } from '../../shared/failures.ts';
import type { Polled } from '../../shared/runs.ts';
import { MINUTE_MS } from '../../shared/time.ts';
import { courier, records, type Lane, type Outcome } from '../calls.ts';
import { growingPause, waitUntil } from '../waits.ts';
import type { Task, Watch } from './follow.ts';

const DELAYS = { razorpay: 'PAYMENT_PROVIDER_DELAYED', courier: 'COURIER_DELAYED' } as const;

export const isLate = (deal: Deal): boolean => isOverdue(deal, Date.now());

export const expired = (cause: string): DealStep => ({ event_type: 'DEAL_EXPIRED', by: 'deadline', cause });

/** Asking a provider that is down is polling, whoever waits. */
export const laneFor = ({ silentSince }: Deal, provider: Provider): Lane =>
  silentSince[provider] === undefined ? 'foreground' : 'background';

export const askCourier = (deal: Deal, summary: string): ReturnType<typeof courier> =>
  courier(summary, laneFor(deal, 'courier'));

const dueAtMs = ({ dueAt }: Deal): number => (dueAt === null ? Infinity : Date.parse(dueAt));

/** People's steps are stored before the workflow hears of them, so one taken in time makes `otherwise` void. */
export function awaitPerson(summary: string, otherwise: DealStep): Task {
  return async (deal, { news }) => {
    await waitUntil(() => news.hasAny, dueAtMs(deal), summary);
    return isLate(deal) ? [otherwise] : [];
  };
}

/** One timer, however long it takes: a webhook or the poller says when there is something to look at. */
export async function awaitNews(
  deal: Deal,
  { news }: Watch,
  polled: Polled,
  summary: string,
): Promise<DealStep[]> {
  await records(`Have the ${polled} polled`).askToPoll(polled, Date.now());
  await waitUntil(() => news.hasAny, dueAtMs(deal), summary);
  return [];
}

/** After a call that failed. News or the deadline cuts the pause short. */
export async function awaitNextTry(
  deal: Deal,
  { news }: Watch,
  provider: Provider,
  longestMs: number,
  since = deal.since,
): Promise<DealStep[]> {
  const pauseMs = growingPause(Date.parse(since), longestMs);
  await waitUntil(
    () => news.hasAny,
    Math.min(Date.now() + pauseMs, deal.needsOperator ? Infinity : dueAtMs(deal)),
    `Wait before asking ${provider} again`,
  );
  return [];
}

/** After a call that someone is waiting on has failed. The parties are told at once, and the operator at the deadline. */
export async function tryAgainLater(deal: Deal, watch: Watch, provider: Provider): Promise<DealStep[]> {
  const since = deal.silentSince[provider];
  if (since === undefined) return [{ event_type: DELAYS[provider], by: 'underbid' }];
  if (isLate(deal) && !deal.needsOperator) return [{ event_type: 'OPERATOR_ALERTED', by: 'underbid' }];
  // A buyer may be at the checkout, but not for hours.
  const { paymentMs, patienceMs } = watch.windows;
  const isAtCheckout = !deal.payment && Date.now() < Date.parse(since) + 2 * paymentMs;
  return awaitNextTry(deal, watch, provider, isAtCheckout ? 2 * MINUTE_MS : patienceMs, since);
}

const COURIER_STOPS: Record<string, CourierStop> = {
  [PROVIDER_KEY_REFUSED]: 'password',
  [PROVIDER_LOW_BALANCE]: 'wallet',
};

/** The step that alerts the operator at once, for a failure that only they can mend and have not heard of. */
export function courierStopFrom(deal: Deal, call: Outcome<unknown>): DealStep[] | null {
  const stop = call.ok ? undefined : COURIER_STOPS[call.type ?? ''];
  const isKnown = deal.silentSince.courier !== undefined && deal.courierStop === stop;
  return stop && !isKnown ? [{ event_type: 'COURIER_DELAYED', by: 'underbid', stop }] : null;
}

/** After a call to the courier that someone is waiting on has failed. */
export async function awaitCourier(deal: Deal, watch: Watch, call: Outcome<unknown>): Promise<DealStep[]> {
  return courierStopFrom(deal, call) ?? tryAgainLater(deal, watch, 'courier');
}

/** After a call that brought no news, which still ends a silence. */
export function answerFrom({ silentSince }: Deal, provider: Provider): DealStep | null {
  return silentSince[provider] === undefined ? null : { event_type: 'PROVIDER_ANSWERED', by: provider };
}

/** After a look at a parcel that brought no news, and that nobody is waiting on. If it failed, the poller asks again. */
export async function awaitParcel(
  deal: Deal,
  watch: Watch,
  look: Outcome<unknown>,
  summary: string,
): Promise<DealStep[]> {
  const answer = look.ok && answerFrom(deal, 'courier');
  if (answer) return [answer];
  return courierStopFrom(deal, look) ?? awaitNews(deal, watch, 'parcels', summary);
}
