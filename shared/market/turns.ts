import { optionsFor, type Options } from './moves.ts';
import { positionOf, type Position } from './position.ts';
import { isValid } from './ranking.ts';
import type { Auction } from './types.ts';

export interface Turn extends Options {
  position: Position;
}

export interface Walk {
  sellerName: string;
  reason: string;
}

/** The same words whether or not the seller had room left. */
function reasonToStop(position: Position | null): string {
  if (!position) return 'Cannot deliver within the delivery limit.';
  return position.ownBids.some(isValid)
    ? 'Will go no further. Its best valid offer stands.'
    : 'Stops here, and is still over budget.';
}

/** Who bids in the next round and who walks. No model has a say in that. */
export function nextTurns(auction: Auction): { turns: Turn[]; walked: Walk[] } {
  const turns: Turn[] = [];
  const walked: Walk[] = [];
  for (const plan of auction.plans) {
    const { seller } = plan;
    if (auction.walkedSellerNames.includes(seller.name)) continue;
    const position = positionOf(auction, seller);
    const options = position && optionsFor(position, plan);
    if (options) turns.push({ position, ...options });
    else walked.push({ sellerName: seller.name, reason: reasonToStop(position) });
  }
  return { turns, walked };
}
