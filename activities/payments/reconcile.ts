import type { Db } from '../../db/database.ts';
import { dealsPaidBy, knownPaymentIds, linkDealsWithoutOrder } from '../../db/deals/payments.ts';
import { findDealsByProviderIds } from '../../db/deals/read.ts';
import { DAY_MS, SECOND_MS } from '../../shared/time.ts';
import { markOf } from './aftermath.ts';
import { PAGE_SIZE, type ProviderRefund, type Payment, type RazorpayClient } from './razorpay.ts';
import { noneWithoutRoute } from './route.ts';

export interface ReconcileActivities {
  /** Our deals that have money at the provider which our books do not account for. */
  findUnsettledDeals(lookBackMs: number): Promise<string[]>;
  /** Our deals with a refund, dispute or transfer at Razorpay that was not there at their last look. */
  findChangedPayments(lookBackMs: number): Promise<string[]>;
}

/** A link is open for at most two days, so one made that long before the first payment could still have taken it. */
const LINK_LEAD_MS = 2 * DAY_MS;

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

export function reconcileActivities(db: Db, razorpay: RazorpayClient): ReconcileActivities {
  async function dealsBehind(page: Payment[], linksSince: Date): Promise<string[]> {
    const known = await knownPaymentIds(
      db,
      page.map((payment) => payment.id),
    );
    const unknown = page.filter(
      (payment) => ['captured', 'authorized'].includes(payment.status) && !known.has(payment.id),
    );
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
      linksSince,
      strangers.flatMap(({ amount, fee }) => [amount, amount - fee]),
    );
    return [...byOrder.map(({ deal }) => deal.id), ...byAmount];
  }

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
    findUnsettledDeals(lookBackMs) {
      const [from, to] = secondsOfLast(lookBackMs);
      const linksSince = new Date(from * SECOND_MS - LINK_LEAD_MS);
      return sweep(
        (skip) => razorpay.pageOfPayments(from, to, skip),
        (page) => dealsBehind(page, linksSince),
      );
    },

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
