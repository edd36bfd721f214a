import type { AuctionResult, Choices, OpenRound } from '../activities/auctions/rounds.ts';
import type { Deal } from '../shared/deal/deal.ts';
import type { DealStatus } from '../shared/deal/states.ts';
import type { NegotiationInput } from '../shared/runs.ts';
import { escapeMarkdown } from '../shared/temporal.ts';
import { askModel, model, records } from './calls.ts';
import { windingDownOnCancel } from './cancellation.ts';
import type { Watch } from './deal/follow.ts';
import { listenForNews } from './deal/news.ts';
import { settle } from './deal/settle.ts';
import { count, showStatus } from './operator.ts';

/** A buyer's request, from the first bid to the verified payment. No deal, declined and expired are results, not failures. */
export function negotiation(input: NegotiationInput): Promise<DealStatus | 'NO_DEAL'> {
  return windingDownOnCancel(() => negotiate(input));
}

async function negotiate({
  negotiationId: id,
  hasModel,
  windows,
}: NegotiationInput): Promise<DealStatus | 'NO_DEAL'> {
  const news = listenForNews();

  function play(summary: string, choices: Choices | 'rules'): Promise<OpenRound | AuctionResult> {
    // The step that strikes the deal is also its first read.
    news.hasAny = false;
    return records(summary).playAuction(id, choices, Date.now(), windows.authorizeMs);
  }

  // With no model there is nothing to wait for between rounds, so one step plays them all.
  let auction = await (hasModel
    ? play('Open the next round', { round: 0, bySeller: {} })
    : play('Play every round and strike the deal', 'rules'));
  while ('briefs' in auction)
    auction = await play(
      `Round ${auction.number}: place the bids`,
      await chooseTactics(auction, windows.modelMs),
    );
  const { bids, noDeal, struck } = auction;
  if (noDeal === null) return settleChosenBid(id, { news, windows, background: bids }, id, struck);

  showStatus('NO_DEAL', `${escapeMarkdown(noDeal)}\n\n${bids}`);
  count('outcomes', { outcome: 'NO_DEAL' });
  return 'NO_DEAL';
}

/** A buyer who takes another bid ends one deal and strikes the next in one transaction, so none can be missed. */
async function settleChosenBid(id: string, watch: Watch, dealId: string, struck?: Deal): Promise<DealStatus> {
  const outcome = await settle(dealId, watch, struck);
  if (outcome !== 'DECLINED') return outcome;
  const latestId = await records('See whether the buyer took another bid').latestDealId(id);
  return latestId === dealId ? outcome : settleChosenBid(id, watch, latestId);
}

/** Asks for every seller side by side. Where the model fails or is late there is no choice, and the rules decide. */
async function chooseTactics({ number, briefs }: OpenRound, waitMs: number): Promise<Choices> {
  showStatus('RUNNING', `Round ${number}: the sellers are choosing their tactics.`);
  const choices = briefs.map(async (brief) => {
    const summary = `Round ${number}: choose a tactic for ${escapeMarkdown(brief.sellerName)}`;
    return [
      brief.sellerName,
      await askModel('tactic', model(summary, waitMs).chooseTactic(brief, waitMs)),
    ] as const;
  });
  return { round: number, bySeller: Object.fromEntries(await Promise.all(choices)) };
}
