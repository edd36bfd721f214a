import type { Auction } from '../../shared/market/auction.ts';
import { isValid } from '../../shared/market/ranking.ts';
import { formatPaise } from '../../shared/money.ts';
import { escapeMarkdown } from '../../shared/temporal.ts';

/** The auction as Markdown, for the operator. The rules decide in no time, so they leave no trace on the timeline. */
export function bidsTable({ bids }: Auction): string {
  const rows = bids.map((bid) => [
    bid.roundNumber,
    escapeMarkdown(bid.sellerName),
    `${bid.choice.tactic} (${bid.source})`,
    formatPaise(bid.pricePaise),
    bid.deliveryDays,
    bid.warrantyMonths,
    isValid(bid) ? bid.score : 'over budget',
  ]);
  const header = ['Round', 'Seller', 'Tactic', 'Price', 'Days', 'Warranty', 'Score'];
  return [header, header.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');
}
