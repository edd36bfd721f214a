import { closestMiss, lastOffers, rankValidOffers, type Auction } from '../../shared/market/auction.ts';
import { explainWin } from '../../shared/market/explain.ts';
import type { Offer } from '../../shared/market/schemas.ts';
import { explainNoDeal } from '../../shared/negotiation/no-deal.ts';
import type { NegotiationRequest } from '../../shared/negotiation/schemas.ts';
import { buyerOf, type NegotiationEventBody } from '../../shared/negotiation/view.ts';
import { resultFor } from '../../shared/shop/results.ts';
import { escapeMarkdown } from '../../shared/temporal.ts';
import { decision, records } from '../calls.ts';
import type { Journal } from '../journal.ts';
import { showBackground, showOutcome } from '../operator.ts';
import { listBids } from './list-bids.ts';

const SOLD_OUT = 'Every item that met your limits sold out while the sellers were bidding.';

interface Award {
  winner: Offer | null;
  /** Why a valid offer did not make a deal. */
  obstacle: string | null;
}

/** The best valid offer wins, or for real shops the best whose item can still be held. Null is no deal. */
export async function chooseWinner(
  request: NegotiationRequest,
  auction: Auction,
  journal: Journal<NegotiationEventBody>,
): Promise<Offer | null> {
  const buyer = buyerOf(request);
  showBackground(listBids(auction));
  const ranked = rankValidOffers(auction);
  const best = ranked.filter(
    (offer) => offer === ranked.find((first) => first.seller_name === offer.seller_name),
  );
  const { winner, obstacle } =
    request.seed === null
      ? await awardToShop(request, auction, best)
      : { winner: best[0] ?? null, obstacle: null };

  if (!winner) {
    const closest = obstacle === null ? closestMiss(auction) : null;
    const explanation = obstacle ?? explainNoDeal(buyer, closest);
    await journal.record({ event_type: 'NO_DEAL', closest_offer: closest, explanation });
    showOutcome('NO_DEAL', escapeMarkdown(explanation));
    return null;
  }

  const place = best.indexOf(winner);
  const soldOut = best
    .slice(0, place)
    .map((offer) => `${offer.seller_name} bid better, but its last unit had just gone.`);
  const runnerUp = best[place + 1] ?? null;
  const why =
    place > 0 && !runnerUp
      ? `${winner.seller_name} made the next best offer.`
      : explainWin(buyer, winner, runnerUp);
  journal.note({
    event_type: 'WINNER_CHOSEN',
    offer: winner,
    runner_up: runnerUp,
    explanation: [...soldOut, why].join(' '),
  });
  return winner;
}

async function awardToShop(
  { negotiation_id: id, sellers }: NegotiationRequest,
  auction: Auction,
  best: Offer[],
): Promise<Award> {
  const itemOf = (name: string): string =>
    sellers.find((seller) => seller.seller_name === name)?.item_id ?? '';
  const itemIds = best.map((offer) => itemOf(offer.seller_name));
  const held =
    best.length > 0 ? await decision("Hold one unit of the winner's item").holdStock(id, itemIds) : null;
  const winner = best.find((offer) => itemOf(offer.seller_name) === held?.itemId) ?? null;

  const standings = { best, last: lastOffers(auction), winner };
  const results = sellers.map(({ seller_name }) => ({
    itemId: itemOf(seller_name),
    result: resultFor(seller_name, standings),
  }));
  await records('Tell the shops how they did').tellShops(id, results);
  return { winner, obstacle: held && !winner ? (held.refusal ?? SOLD_OUT) : null };
}
