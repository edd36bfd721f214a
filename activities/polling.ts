// Webhooks bring most news. These looks find the rest, and tell a deal only what its own look will confirm.
import { cancellationSignal } from '@temporalio/activity';
import { ApplicationFailure, CancelledFailure } from '@temporalio/common';
import type { Db } from '../db/database.ts';
import { polledDealIds } from '../db/deals/polled.ts';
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
import type { RazorpayClient } from './payments/razorpay.ts';
import { dealsWithAttempts } from './payments/reconcile.ts';
import { wake } from './runs.ts';
import type { CourierActivities } from './shipping/courier.ts';
import type { ReturnActivities } from './shipping/returns.ts';

export interface Look {
  waiting: number;
  /** From the worker's settings, since a busy site's poller never starts afresh. */
  pauseMs: number;
}

export interface PollingActivities {
  /** Starts the poller, or keeps it from ending. */
  askToPoll(polled: Polled): Promise<void>;
  /** One listing of Razorpay's recent payments serves them all. */
  lookAtOrders(): Promise<Look>;
  lookAtParcels(): Promise<Look>;
}

type Readers = CollectActivities & CourierActivities & ReturnActivities;

const CLOCK_SKEW_MS = MINUTE_MS;
const CALLS_AT_ONCE = 8;

/** A deal must hear of a refused key, to stop its clock and alert the operator. An outage only waits for the next look. */
function isFailureNews(error: unknown): boolean {
  if (!(error instanceof ApplicationFailure)) throw error;
  return error.type === PROVIDER_KEY_REFUSED;
}

export function pollingActivities(
  db: Db,
  razorpay: RazorpayClient,
  read: Readers,
  settings: RunSettings,
): PollingActivities {
  const { windows } = settings;

  async function ordersWithAttempts(waiting: string[]): Promise<string[]> {
    const tried = new Set(await dealsWithAttempts(db, razorpay, windows.paymentMs + CLOCK_SKEW_MS));
    return waiting.filter((id) => tried.has(id));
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
    askToPoll: (polled) => wake(pollerRun(polled, settings), 'carryOn'),

    async lookAtOrders() {
      const waiting = await polledDealIds(db, 'orders');
      if (waiting.length > 0) {
        const ids = await ordersWithAttempts(waiting).catch((error: unknown) =>
          isFailureNews(error) ? waiting : [],
        );
        await wakeThose(ids, hasPaymentNews, 'paymentReported');
      }
      return { waiting: waiting.length, pauseMs: pollingPauseMs('orders', windows) };
    },

    async lookAtParcels() {
      const waiting = await polledDealIds(db, 'parcels');
      await wakeThose(waiting, hasMoved, 'trackingReported');
      return { waiting: waiting.length, pauseMs: pollingPauseMs('parcels', windows) };
    },
  };
}
