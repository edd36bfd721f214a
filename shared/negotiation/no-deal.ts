import type { Offer } from '../market/schemas.ts';
import { formatPaise, formatRupees, toPaise } from '../money.ts';
import { plural } from '../words.ts';
import type { NegotiationRequest } from './schemas.ts';

/** Says how far off the closest offer was. */
export function explainNoDeal(
  { budget, max_delivery_days }: NegotiationRequest,
  closest: Offer | null,
): string {
  const limit = plural(max_delivery_days, 'day');
  if (!closest) return `No seller could deliver within ${limit}.`;
  const misses = closest.violations.map((violation) =>
    violation === 'OVER_BUDGET'
      ? `${formatPaise(toPaise(closest.price) - toPaise(budget))} over your budget`
      : `${plural(closest.delivery_days - max_delivery_days, 'day')} slower than your limit of ${limit}`,
  );
  return `The closest offer was ${formatRupees(closest.price)} from ${closest.seller_name}, ${misses.join(' and ')}. Sellers hold back from a budget that they cannot reach, so a smaller raise may be enough.`;
}
