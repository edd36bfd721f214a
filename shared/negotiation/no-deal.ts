import type { Offer } from '../market/schemas.ts';
import type { Buyer } from '../market/types.ts';
import { formatPaise, formatRupees, toPaise } from '../money.ts';
import { plural } from '../words.ts';

/** Says how far off the closest offer was. */
export function explainNoDeal(buyer: Buyer, closest: Offer | null): string {
  const limit = plural(buyer.maxDeliveryDays, 'day');
  if (!closest) return `No seller could deliver within ${limit}.`;
  const misses = closest.violations.map((violation) =>
    violation === 'OVER_BUDGET'
      ? `${formatPaise(toPaise(closest.price) - buyer.budgetPaise)} over your budget`
      : `${plural(closest.delivery_days - buyer.maxDeliveryDays, 'day')} slower than your limit of ${limit}`,
  );
  return `The closest offer was ${formatRupees(closest.price)} from ${closest.seller_name}, ${misses.join(' and ')}.`;
}
