import type { Auction } from '../../shared/market/auction.ts';
import { isValid } from '../../shared/market/ranking.ts';
import { formatPaise } from '../../shared/money.ts';
import { escapeMarkdown } from '../../shared/temporal.ts';
import { plural } from '../../shared/words.ts';

/** The auction as Markdown, for the operator. The rules decide in no time, so they leave no trace on the timeline. */
export function listBids({ bids }: Auction): string {
  const lines = bids.map((bid) => {
    const terms = [
      formatPaise(bid.pricePaise),
      plural(bid.deliveryDays, 'day'),
      `${plural(bid.warrantyMonths, 'month')} of warranty`,
    ];
    const verdict = isValid(bid) ? `score ${bid.score}` : 'over budget';
    return `- Round ${bid.roundNumber}, **${escapeMarkdown(bid.sellerName)}**: ${terms.join(', ')}; ${verdict} (${bid.choice.tactic}, by the ${bid.source})`;
  });
  return lines.join('\n');
}
