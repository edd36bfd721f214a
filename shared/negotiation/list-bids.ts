import type { Offer } from '../market/schemas.ts';
import { formatRupees } from '../money.ts';
import { escapeMarkdown } from '../temporal.ts';
import { plural } from '../words.ts';

/** The auction as Markdown, for the operator. The rules decide in no time, so they leave no trace on the timeline. */
export function listBids(bids: Offer[]): string {
  const lines = bids.map((bid) => {
    const terms = [
      formatRupees(bid.price),
      plural(bid.delivery_days, 'day'),
      `${plural(bid.warranty_months, 'month')} of warranty`,
    ];
    const verdict = bid.status === 'VALID' ? `score ${bid.utility_score}` : 'over budget';
    return `- Round ${bid.round_number}, **${escapeMarkdown(bid.seller_name)}**: ${terms.join(', ')}; ${verdict} (${bid.strategy_action}, by the ${bid.strategy_source})`;
  });
  return lines.join('\n');
}
