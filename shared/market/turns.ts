import { positionOf, type Position } from './position.ts';
import { isValid } from './ranking.ts';
import { chooseByRules, type Move } from './strategy.ts';
import { movesFor, type Moves } from './tactics.ts';
import type { Auction } from './types.ts';

export interface Turn {
  position: Position;
  moves: Moves;
  byRules: Move;
}

export interface Walk {
  sellerName: string;
  reason: string;
}

function reasonToStop({ ownBids }: Position): string {
  return ownBids.some(isValid)
    ? 'Will go no further. Its best valid offer stands.'
    : 'Will go no further, and is still over budget.';
}

/** Who bids in the next round and who walks. No model has a say in that. */
export function nextTurns(auction: Auction): { turns: Turn[]; walked: Walk[] } {
  const turns: Turn[] = [];
  const walked: Walk[] = [];
  for (const seller of auction.sellers) {
    if (auction.walkedSellerNames.includes(seller.name)) continue;
    const position = positionOf(auction, seller);
    if (!position) {
      walked.push({ sellerName: seller.name, reason: 'Cannot deliver within the delivery limit.' });
      continue;
    }
    const moves = movesFor(position);
    const byRules = chooseByRules(position, moves);
    if (byRules) turns.push({ position, moves, byRules });
    else walked.push({ sellerName: seller.name, reason: reasonToStop(position) });
  }
  return { turns, walked };
}
