// Webhooks bring most news. These looks find the rest, and tell a deal only what its own look will confirm.
import { cancellationSignal } from '@temporalio/activity';
import { ApplicationFailure, CancelledFailure } from '@temporalio/common';
import type { Db } from '../db/database.ts';
import { countPolled, polledDealIds } from '../db/deals/polled.ts';
import { findDeals } from '../db/deals/read.ts';
import type { Deal } from '../shared/deal/deal.ts';
import { isReturnNews } from '../shared/deal/tracking.ts';
import { isOneOf, SENDING_BACK } from '../shared/deal/states.ts';
import { isoTime } from '../shared/events.ts';
import { PROVIDER_KEY_REFUSED } from '../shared/failures.ts';
import {
  pollerRun,
  pollingPauseMs,
  runInChargeOf,
  type DealSignal,
  type Polled,
  type RunSettings,
} from '../shared/runs.ts';
import { MINUTE_MS } from '../shared/time.ts';
import type { CollectActivities } from './payments/collect.ts';
import type { ReconcileActivities } from './payments/reconcile.ts';
import { wake } from './runs.ts';
import type { CourierActivities } from './shipping/courier.ts';
import type { ReturnActivities } from './shipping/returns.ts';

export interface Look {
  waiting: number;
  /** Set when every call failed. The look still counts, so that one bad parcel cannot hold up those after it. */
  failure: string | undefined;
  /** The pause is from the worker's settings, since a busy site's poller never starts afresh. */
  next: { pauseMs: number; afterId: string | null };
}

export interface PollingActivities {
  /** Starts the poller, or keeps it from ending. */
  askToPoll(polled: Polled, atMs: number): Promise<void>;
  /** One listing of Razorpay's recent payments serves them all. */
  lookAtOrders(): Promise<Look>;
  /** Each parcel is a call of its own, so many are spread over the pause, a share at each look. */
  lookAtParcels(afterId: string | null): Promise<Look>;
}

type Readers = CollectActivities & ReconcileActivities & CourierActivities & ReturnActivities;

const CLOCK_SKEW_MS = MINUTE_MS;
const CALLS_AT_ONCE = 8;
const PARCELS_A_LOOK = 200;

const isKeyRefused = (error: unknown): boolean =>
  error instanceof ApplicationFailure && error.type === PROVIDER_KEY_REFUSED;

/** A bug or a refused key is for the deal's own workflow to report, once. An outage waits for the next look. */
function isFailureNews({ silentSince }: Deal, polled: Polled, error: unknown): boolean {
  if (!(error instanceof ApplicationFailure)) return true;
  return isKeyRefused(error) && silentSince[polled === 'orders' ? 'razorpay' : 'courier'] === undefined;
}

export function pollingActivities(db: Db, read: Readers, settings: RunSettings): PollingActivities {
  const { windows } = settings;

  const askedAtMs = { orders: -Infinity, parcels: -Infinity };

  async function ordersWithMoney(waiting: string[]): Promise<string[]> {
    try {
      const unsettled = new Set(await read.findUnsettledDeals(windows.paymentMs + CLOCK_SKEW_MS));
      return waiting.filter((id) => unsettled.has(id));
    } catch (error) {
      if (isKeyRefused(error)) return waiting;
      throw error;
    }
  }

  const hasPaymentNews = async ({ id }: Deal): Promise<boolean> => (await read.readPayments(id)).length > 0;

  async function hasParcelNews({ id, status, problem, silentSince }: Deal): Promise<boolean> {
    const hasMoved = isOneOf(SENDING_BACK, status)
      ? isReturnNews(status, await read.readReturn(problem?.returnBooking?.awb ?? ''))
      : (await read.readScans(id, isoTime(Date.now()))).length > 0;
    // After a silence, any answer is news.
    return hasMoved || silentSince.courier !== undefined;
  }

  async function wakeThoseWithNews(polled: Polled, ids: string[]): Promise<Look['failure']> {
    const [hasNews, signal]: [typeof hasPaymentNews, DealSignal] =
      polled === 'orders' ? [hasPaymentNews, 'paymentReported'] : [hasParcelNews, 'trackingReported'];
    const failures: string[] = [];
    async function ask(deal: Deal): Promise<void> {
      const isNews = await hasNews(deal).catch((error: unknown) => {
        failures.push(error instanceof Error ? error.message : String(error));
        return isFailureNews(deal, polled, error);
      });
      if (isNews) await wake(runInChargeOf(deal, settings), signal);
    }
    for (let from = 0; from < ids.length; from += CALLS_AT_ONCE) {
      if (cancellationSignal().aborted) throw new CancelledFailure('The look was cut short');
      const found = await findDeals(db, 'id', ids.slice(from, from + CALLS_AT_ONCE));
      await Promise.all(found.map(({ deal }) => ask(deal)));
    }
    return failures[ids.length - 1];
  }

  return {
    async askToPoll(polled, atMs) {
      // The poller outlives a signal by a whole pause, so a few of them serve any number of deals.
      if (atMs < askedAtMs[polled] + pollingPauseMs(polled, windows) / 2) return;
      await wake(pollerRun(polled, settings), 'carryOn');
      askedAtMs[polled] = atMs;
    },

    async lookAtOrders() {
      const ids = await polledDealIds(db, 'orders');
      const failure =
        ids.length > 0 ? await wakeThoseWithNews('orders', await ordersWithMoney(ids)) : undefined;
      const next = { pauseMs: pollingPauseMs('orders', windows), afterId: null };
      return { waiting: ids.length, failure, next };
    },

    async lookAtParcels(afterId) {
      const waiting = await countPolled(db, 'parcels');
      const ids = await polledDealIds(db, 'parcels', { afterId, limit: PARCELS_A_LOOK });
      const failure = await wakeThoseWithNews('parcels', ids);
      const pauseMs = Math.ceil(
        pollingPauseMs('parcels', windows) / (Math.floor(waiting / PARCELS_A_LOOK) + 1),
      );
      return { waiting, failure, next: { pauseMs, afterId: ids[PARCELS_A_LOOK - 1] ?? null } };
    },
  };
}
