// The buyer's steps in a settlement, the same for both doors.
import { addToCounter } from '../../db/counters.ts';
import { getDeal, knownPaymentIds, type DealRow } from '../../db/deals.ts';
import type { Settlement } from '../../shared/settlement/schemas.ts';
import { describeEnding, isOpen } from '../../shared/settlement/settlement.ts';
import { DAY_MS } from '../../shared/time.ts';
import type { reconcileDeal } from '../../workflows/index.ts';
import { authorizePayment, declineDeal, paymentReported } from '../../workflows/messages.ts';
import type { ApiContext } from '../context.ts';
import { Problem } from '../http/problem.ts';
import { offerAddress, throwIfAddressDiffers, throwIfAddressRefused, type Delivery } from './delivery.ts';
import { signal, startOnce, WAIT_MS } from '../temporal.ts';

/** Each report adds to the deal's history. Past this many, the workflow's own looks have to do. */
const MAX_REPORTS_A_DAY = 300;

export const KEPT = 'Your answer is kept and takes effect shortly.';

export interface Till {
  streamId: string;
  /** The deal as stored now. Throws a 409 when there is none. */
  read: () => Promise<Settlement>;
}

type Progress<Status extends number> = [Status, { status: string; detail?: string }];

/** Sends the buyer's authorization, then waits a little for the order or link. */
export async function authorize(
  { db, temporal, feed }: ApiContext,
  { streamId, read }: Till,
  delivery: Delivery | null,
): Promise<Settlement> {
  const requestedAtMs = Date.now();
  const { status, deal_id: dealId, expires_at } = await read();
  let addressId: string | null = null;
  if (status === 'DEAL_FOUND') {
    if (requestedAtMs > Date.parse(expires_at ?? '')) throw new Problem(409, 'This deal has expired.');
    addressId = delivery && (await offerAddress(db, dealId, delivery));
    const isHeard = await signal(temporal, streamId, authorizePayment, { dealId, requestedAtMs, addressId });
    if (!isHeard) throw new Problem(409, 'This deal has ended.');
  }

  async function readUnlessRefused(): Promise<Settlement> {
    if (addressId !== null) await throwIfAddressRefused(db, addressId);
    return read();
  }
  const isAnswered = (deal: Settlement): boolean =>
    deal.is_provider_delayed || (deal.status !== 'DEAL_FOUND' && deal.status !== 'AUTHORIZED');
  const deal = await feed.waitFor(streamId, readUnlessRefused, isAnswered, WAIT_MS);
  if (!isOpen(deal.status) && deal.status !== 'PAID') throw new Problem(409, describeEnding(deal));
  if (delivery) await throwIfAddressDiffers(db, dealId, delivery);
  return deal;
}

export function stillTrying({ status }: Settlement): Progress<202> {
  return [
    202,
    {
      status,
      detail: 'Your authorization is kept. A provider has not answered yet; we keep trying.',
    },
  ];
}

export async function decline(
  { temporal, feed }: ApiContext,
  { streamId, read }: Till,
): Promise<Progress<200> | Progress<202>> {
  const { status, deal_id: dealId } = await read();
  if (
    isOpen(status) &&
    !(await signal(temporal, streamId, declineDeal, { dealId, requestedAtMs: Date.now() }))
  ) {
    throw new Problem(409, 'This deal has ended.');
  }
  const deal = await feed.waitFor(streamId, read, (latest) => !isOpen(latest.status), WAIT_MS);
  if (isOpen(deal.status)) return [202, { status: deal.status, detail: KEPT }];
  if (deal.status !== 'DECLINED') throw new Problem(409, describeEnding(deal));
  return [200, { status: deal.status }];
}

/** Has the provider asked about a deal: by its own workflow while it is open, and otherwise by one that refunds. */
export async function reportPayment(
  { db, temporal }: ApiContext,
  deal: DealRow,
  paymentId: string,
): Promise<void> {
  if ((await knownPaymentIds(db, [paymentId])).size > 0) return;
  if ((await addToCounter(db, `reports/${deal.id}`, 1, DAY_MS)).count > MAX_REPORTS_A_DAY) return;
  if (deal.state === 'open' && (await signal(temporal, deal, paymentReported))) return;
  await startOnce<typeof reconcileDeal>(temporal, 'reconcileDeal', {
    workflowId: `reconcile-${paymentId}`,
    staticSummary: `Check deal ${deal.id} for stray payments`,
    args: [deal.id],
  });
}

/** For a payment whose signature is good. That proves no capture, so the workflow still asks the provider. */
export async function confirm(
  context: ApiContext,
  { streamId, read }: Till,
  paymentId: string,
): Promise<Progress<200> | Progress<202>> {
  await reportPayment(context, await getDeal(context.db, (await read()).deal_id), paymentId);
  const hasFailed = (deal: Settlement): boolean => deal.last_failure?.payment_id === paymentId;
  const deal = await context.feed.waitFor(
    streamId,
    read,
    (latest) => !isOpen(latest.status) || hasFailed(latest),
    WAIT_MS,
  );
  if (deal.status === 'PAID') return [200, { status: deal.status }];
  if (!isOpen(deal.status))
    throw new Problem(409, `${describeEnding(deal)} Any money taken for it is refunded.`);
  const detail = hasFailed(deal)
    ? 'That attempt failed. You can try again.'
    : 'The payment is not confirmed yet; we keep asking.';
  return [202, { status: deal.status, detail }];
}
