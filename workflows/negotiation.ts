import { setHandler } from '@temporalio/workflow';
import {
  closestMiss,
  isOver,
  openAuction,
  playRound,
  rankValidOffers,
  type Auction,
} from '../shared/market/auction.ts';
import { briefsFor } from '../shared/market/brief.ts';
import { explainWin } from '../shared/market/explain.ts';
import type { Market, TacticChoice } from '../shared/market/types.ts';
import { toPaise } from '../shared/money.ts';
import { explainNoDeal } from '../shared/negotiation/no-deal.ts';
import type { NegotiationRequest, NegotiationStatus } from '../shared/negotiation/schemas.ts';
import {
  applyNegotiationEvent,
  startingView,
  type NegotiationEventBody,
} from '../shared/negotiation/view.ts';
import type { PaymentWindows } from '../shared/settlement/settlement.ts';
import { escapeMarkdown } from '../shared/temporal.ts';
import { attempt, model } from './calls.ts';
import { openJournal, type Journal } from './journal.ts';
import { negotiationView } from './messages.ts';
import { showStatus } from './operator.ts';
import { settle } from './settle.ts';

export interface NegotiationInput {
  request: NegotiationRequest;
  market: Market;
  /** How long a round waits for the model, or null when the rules decide throughout. */
  modelWaitMs: number | null;
  windows: PaymentWindows;
}

/** A buyer's request, from the first bid to the payment. No deal, declined and expired are results, not failures. */
export async function negotiation({
  request,
  market,
  modelWaitMs,
  windows,
}: NegotiationInput): Promise<NegotiationStatus> {
  const id = request.negotiation_id;
  let view = startingView(request);
  setHandler(negotiationView, () => view);
  const journal = openJournal<NegotiationEventBody>(
    id,
    (event) => (view = applyNegotiationEvent(view, event)),
  );

  const auction = await runRounds(market, modelWaitMs, journal);
  const [winner, ...others] = rankValidOffers(auction);
  if (!winner) {
    const closest = closestMiss(auction);
    const explanation = explainNoDeal(market.buyer, closest);
    await journal.record({ event_type: 'NO_DEAL', closest_offer: closest, explanation });
    showStatus('NO_DEAL', escapeMarkdown(explanation));
    return view.status;
  }

  const runnerUp = others.find((offer) => offer.seller_name !== winner.seller_name) ?? null;
  const explanation = explainWin(market.buyer, winner, runnerUp);
  journal.note({ event_type: 'WINNER_CHOSEN', offer: winner, runner_up: runnerUp, explanation });
  const contract = { id, streamId: id, amountPaise: toPaise(winner.price) };
  await settle({ contract, method: 'order', windows }, journal);
  return view.status;
}

/** With no model there is nothing to wait for, so all the rounds go into the caller's next write. */
async function runRounds(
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
        : await Promise.all([chooseTactics(auction, number, modelWaitMs), journal.flush()]);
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
    const choice = await attempt(model(summary, waitMs).chooseTactic(brief, waitMs));
    return [brief.sellerName, choice.ok ? choice.value : undefined] as const;
  });
  return Object.fromEntries(await Promise.all(choices));
}
