import { heartbeat } from '@temporalio/activity';
import type { Db } from '../../db/database.ts';
import { knownPaymentIds, linkDealsWithoutOrder } from '../../db/deals/payments.ts';
import { findDealsByProviderIds } from '../../db/deals/read.ts';
import { DAY_MS, SECOND_MS } from '../../shared/time.ts';
import { PAGE_SIZE, type Payment, type RazorpayClient } from './razorpay.ts';

export interface ReconcileActivities {
  /** Our deals that have money at the provider which our books do not account for. */
  findUnsettledDeals(lookBackMs: number): Promise<string[]>;
}

/** A link is open for at most two days, so one made that long before the first payment could still have taken it. */
const LINK_LEAD_MS = 2 * DAY_MS;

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

  return {
    async findUnsettledDeals(lookBackMs) {
      const nowMs = Date.now();
      const dealIds = new Set<string>();
      // A fixed end keeps new payments from shifting the pages.
      const [from, to] = [Math.floor((nowMs - lookBackMs) / SECOND_MS), Math.ceil(nowMs / SECOND_MS)];
      for (let skip = 0; ; skip += PAGE_SIZE) {
        const page = await razorpay.pageOfPayments(from, to, skip);
        for (const id of await dealsBehind(page, new Date(nowMs - lookBackMs - LINK_LEAD_MS)))
          dealIds.add(id);
        if (page.length < PAGE_SIZE) return [...dealIds];
        heartbeat();
      }
    },
  };
}
