import { isOver, openAuction, playRound, type Auction } from '../../shared/market/auction.ts';
import { briefsFor } from '../../shared/market/brief.ts';
import type { Market, TacticChoice } from '../../shared/market/types.ts';
import type { NegotiationEventBody } from '../../shared/negotiation/view.ts';
import { escapeMarkdown } from '../../shared/temporal.ts';
import { askModel, model } from '../calls.ts';
import type { Journal } from '../journal.ts';
import { showStatus } from '../operator.ts';

/** With no model there is nothing to wait for, so all the rounds go into the caller's next write. */
export async function runRounds(
  market: Market,
  modelWaitMs: number | null,
  journal: Journal<NegotiationEventBody>,
): Promise<Auction> {
  let auction = openAuction(market);
  for (let number = 1; !isOver(auction); number++) {
    journal.note({ event_type: 'ROUND_STARTED', round_number: number }, `${number}`);
    const [choices = {}] =
      modelWaitMs === null
        ? []
        : await Promise.all([chooseTactics(auction, number, modelWaitMs), journal.flushAlongside()]);
    const played = playRound(auction, choices);
    auction = played.auction;
    for (const offer of played.round.offers) {
      journal.note(
        { event_type: 'OFFER_CREATED', round_number: number, offer },
        `${number}/${offer.seller_name}`,
      );
    }
    for (const { sellerName, reason } of played.round.walked) {
      journal.note(
        { event_type: 'SELLER_WALKED', round_number: number, seller_name: sellerName, reason },
        sellerName,
      );
    }
  }
  return auction;
}

/** Asks for every seller side by side. Where the model fails or is late there is no choice, and the rules decide. */
async function chooseTactics(
  auction: Auction,
  round: number,
  waitMs: number,
): Promise<Record<string, TacticChoice | undefined>> {
  showStatus('RUNNING', `Round ${round}: the sellers are choosing their tactics.`);
  const choices = briefsFor(auction).map(async (brief) => {
    const summary = `Round ${round}: choose a tactic for ${escapeMarkdown(brief.sellerName)}`;
    const choice = await askModel('tactic', model(summary, waitMs).chooseTactic(brief, waitMs));
    return [brief.sellerName, choice] as const;
  });
  return Object.fromEntries(await Promise.all(choices));
}
