// What it means for a deal that the operator has acted against its seller or its goods.
import { isOpen, type Deal } from '../deal/deal.ts';
import { canCancel } from '../deal/decide.ts';
import { STATES } from '../deal/states.ts';

/** What was taken down, or that the seller is suspended. */
export type Sanction = 'listing' | 'item' | 'shop' | 'suspended';

const WORDS: Record<Sanction, string> = {
  listing: 'The operator has taken this listing down.',
  item: 'The operator has taken this product down.',
  shop: 'The operator has taken this shop down.',
  suspended: 'The operator has suspended this seller.',
};

/** For a buyer who has paid, while they can still act on it. */
export function cautionFor(deal: Deal, sanction: Sanction | null): string | null {
  if (sanction === null || !deal.payment || !isOpen(deal)) return null;
  const advice = canCancel(deal)
    ? 'Your order stands, but you can cancel it for a refund until the courier has the parcel.'
    : 'Your order stands.';
  return `${WORDS[sanction]} ${advice} If what arrives is wrong, report a problem.`;
}

/** Why a deal takes no more messages, or null. They would be a way to go on with the sale outside Underbid. */
export function whyMessagesAreClosed({ status, ending }: Deal, sanction: Sanction | null): string | null {
  if (ending?.by === 'operator' && (status === 'DECLINED' || status === 'CANCELLED'))
    return 'The operator called this deal off, so its messages are closed.';
  return sanction !== null && STATES[status].end === 'undone'
    ? `${WORDS[sanction]} This deal is off, so its messages are closed.`
    : null;
}
