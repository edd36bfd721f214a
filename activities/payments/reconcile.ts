import type { Db } from '../../db/database.ts';
import { dealsPaidBy, knownPaymentIds, linkDealsWithoutOrder } from '../../db/deals/payments.ts';
import { findDealsByProviderIds } from '../../db/deals/read.ts';
import { DAY_MS, SECOND_MS } from '../../shared/time.ts';
import { markOf } from './aftermath.ts';
import { PAGE_SIZE, type ProviderRefund, type RazorpayClient } from './razorpay.ts';
import { noneWithoutRoute } from './route.ts';

export interface ReconcileActivities {
  /** Our deals that have money at the provider which our books do not account for. */
  findUnsettledDeals(lookBackMs: number): Promise<string[]>;
  /** Our deals with a refund, dispute or transfer at Razorpay that was not there at their last look. */
  findChangedPayments(lookBackMs: number): Promise<string[]>;
}

/** A link is open for at most two days, so one made that long before the first payment could still have taken it. */
const LINK_LEAD_MS = 2 * DAY_MS;
const WITH_MONEY = ['captured', 'authorized'];

/** A fixed end keeps new entries from shifting the pages. */
function secondsOfLast(lookBackMs: number): [from: number, to: number] {
  const nowMs = Date.now();
  return [Math.floor((nowMs - lookBackMs) / SECOND_MS), Math.ceil(nowMs / SECOND_MS)];
}

async function sweep<Item>(
  pageAt: (skip: number) => Promise<Item[]>,
  dealsIn: (page: Item[]) => Promise<string[]>,
): Promise<string[]> {
  const dealIds = new Set<string>();
  for (let skip = 0; ; skip += PAGE_SIZE) {
    const page = await pageAt(skip);
    for (const id of await dealsIn(page)) dealIds.add(id);
    if (page.length < PAGE_SIZE) return [...dealIds];
  }
}

/** The deals that may be behind Razorpay's recent payments in these states, but for payments that are in our books. */
function dealsBehind(
  db: Db,
  razorpay: RazorpayClient,
  lookBackMs: number,
  statuses: string[],
): Promise<string[]> {
  const [from, to] = secondsOfLast(lookBackMs);
  return sweep(
    (skip) => razorpay.pageOfPayments(from, to, skip),
    async (page) => {
      const known = await knownPaymentIds(
        db,
        page.map((payment) => payment.id),
      );
      const unknown = page.filter((payment) => statuses.includes(payment.status) && !known.has(payment.id));
      const byOrder = await findDealsByProviderIds(
        db,
        unknown.flatMap((payment) => payment.order_id ?? []),
      );
      // What is left is another shop's, or came through a link of ours. Each such link is asked; nothing else is touched.
      const strangers = unknown.filter(
        (payment) => !byOrder.some(({ contract }) => contract.orderId === payment.order_id),
      );
      const byAmount = await linkDealsWithoutOrder(
        db,
        new Date(from * SECOND_MS - LINK_LEAD_MS),
        strangers.flatMap(({ amount, fee }) => [amount, amount - fee]),
      );
      return [...byOrder.map(({ deal }) => deal.id), ...byAmount];
    },
  );
}

/** Those that someone may have tried to pay, with or without success. */
export function dealsWithAttempts(db: Db, razorpay: RazorpayClient, lookBackMs: number): Promise<string[]> {
  return dealsBehind(db, razorpay, lookBackMs, [...WITH_MONEY, 'failed']);
}

export function reconcileActivities(db: Db, razorpay: RazorpayClient): ReconcileActivities {
  async function dealsWithNews(
    page: Pick<ProviderRefund, 'id' | 'status' | 'payment_id'>[],
  ): Promise<string[]> {
    const paid = await dealsPaidBy(
      db,
      page.map((each) => each.payment_id),
    );
    return paid.flatMap(({ id, dealId, seen }) =>
      page.some((each) => each.payment_id === id && !seen.includes(markOf(each))) ? dealId : [],
    );
  }

  return {
    findUnsettledDeals: (lookBackMs) => dealsBehind(db, razorpay, lookBackMs, WITH_MONEY),

    async findChangedPayments(lookBackMs) {
      const [from, to] = secondsOfLast(lookBackMs);
      const refunded = await sweep((skip) => razorpay.pageOfRefunds(from, to, skip), dealsWithNews);
      const disputed = await sweep((skip) => razorpay.pageOfDisputes(skip), dealsWithNews);
      const transferred = await sweep(
        (skip) => razorpay.route.pageOfTransfers(from, to, skip).catch(noneWithoutRoute),
        (page) => dealsWithNews(page.map((transfer) => ({ ...transfer, payment_id: transfer.source }))),
      );
      return [...new Set([...refunded, ...disputed, ...transferred])];
    },
  };
}
