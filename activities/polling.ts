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

/** A refused key or a bug is for the deal's own workflow to report. A provider's outage waits for the next look. */
const isFailureNews = (error: unknown): boolean =>
  isKeyRefused(error) || !(error instanceof ApplicationFailure);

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

  async function hasMoved({ id, status, problem, silentSince }: Deal): Promise<boolean> {
    // It asks by itself until the courier answers.
    if (silentSince.courier !== undefined) return false;
    return isOneOf(SENDING_BACK, status)
      ? isReturnNews(status, await read.readReturn(problem?.returnBooking?.awb ?? ''))
      : (await read.readScans(id, isoTime(Date.now()))).length > 0;
  }

  async function wakeThose(
    ids: string[],
    hasNews: (deal: Deal) => Promise<boolean>,
    signal: DealSignal,
  ): Promise<void> {
    for (let from = 0; from < ids.length; from += CALLS_AT_ONCE) {
      if (cancellationSignal().aborted) throw new CancelledFailure('The look was cut short');
      const asking = (await findDeals(db, 'id', ids.slice(from, from + CALLS_AT_ONCE))).map(
        async ({ deal }) => {
          if (await hasNews(deal).catch(isFailureNews)) await wake(runInChargeOf(deal, settings), signal);
        },
      );
      await Promise.all(asking);
    }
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
      if (ids.length > 0) await wakeThose(await ordersWithMoney(ids), hasPaymentNews, 'paymentReported');
      return { waiting: ids.length, next: { pauseMs: pollingPauseMs('orders', windows), afterId: null } };
    },

    async lookAtParcels(afterId) {
      const waiting = await countPolled(db, 'parcels');
      const ids = await polledDealIds(db, 'parcels', { afterId, limit: PARCELS_A_LOOK });
      await wakeThose(ids, hasMoved, 'trackingReported');
      const pauseMs = Math.ceil(
        pollingPauseMs('parcels', windows) / (Math.floor(waiting / PARCELS_A_LOOK) + 1),
      );
      return { waiting, next: { pauseMs, afterId: ids[PARCELS_A_LOOK - 1] ?? null } };
    },
  };
}
