import type { ReactNode } from 'react';
import type { Offer } from '../../shared/market/schemas.ts';
import { MAX_ROUNDS } from '../../shared/market/types.ts';
import { formatRupees } from '../../shared/money.ts';
import type { NegotiationView } from '../../shared/negotiation/schemas.ts';
import { Button } from '../ui/button.tsx';
import { Facts } from '../ui/facts.tsx';
import { Badge, ErrorNotice } from '../ui/notice.tsx';
import { Panel } from '../ui/panel.tsx';
import { Steps } from '../ui/steps.tsx';
import { describeSaving, describeTerms, describeViolations } from './offer-words.ts';
import { OtherBids } from './other-bids.tsx';
import { RunAgain } from './run-again.tsx';
import { cheapestOffer, isBuyersChoice, leadingOffer } from './standing.ts';
import type { LiveNegotiation } from './use-negotiation.ts';

/** Where the bidding stands, or how it came out. */
export function Outcome({ live }: { live: LiveNegotiation }): ReactNode {
  const { view } = live;
  if (view.winning_offer) {
    return (
      <Panel
        name="Result"
        headline={
          isBuyersChoice(view) ? `You chose ${view.winner_seller_name}` : `${view.winner_seller_name} wins`
        }
      >
        {view.sellers.some((seller) => seller.is_demo && seller.seller_name === view.winner_seller_name) && (
          <p className="hint">This is a demo shop.</p>
        )}
        <Price view={view} offer={view.winning_offer} />
        <Facts layout="inline" facts={describeTerms(view.winning_offer, view)} />
        <p className="muted explanation">{view.explanation}</p>
        <OtherBids view={view} />
      </Panel>
    );
  }
  if (view.status === 'NO_DEAL') {
    return (
      <Panel name="Result" headline="No deal this time">
        <p>{view.explanation}</p>
        <p className="muted explanation">
          Your limits held, and no payment was started. Change any of them and try again.
        </p>
        <div className="divided">
          <RunAgain view={view} />
        </div>
      </Panel>
    );
  }
  const round = view.rounds.length;
  return (
    <Panel name="Result" headline={round === 0 ? 'Calling the sellers' : `Round ${round} of ${MAX_ROUNDS}`}>
      {/* Up here, a press that comes too late cannot land on the button that authorizes. */}
      {live.skip && round > 0 && (
        <div>
          <Button variant="quiet" onClick={live.skip}>
            Skip to the result
          </Button>
        </div>
      )}
      <Bidding live={live} />
    </Panel>
  );
}

function Bidding({ live: { view, start, startError } }: { live: LiveNegotiation }): ReactNode {
  const leader = leadingOffer(view);
  const best = leader ?? cheapestOffer(view);
  return (
    <>
      <Steps reached={view.rounds.length} total={MAX_ROUNDS} />
      {best ? (
        <>
          <p className="muted">
            {leader
              ? `${best.seller_name} has the best offer so far.`
              : `Nothing is within your limits yet. ${best.seller_name} is closest.`}
          </p>
          <Price view={view} offer={best} />
          <Facts layout="inline" facts={describeTerms(best, view)} />
        </>
      ) : (
        <p className="muted">The first offers are on their way.</p>
      )}
      <ErrorNotice error={startError} />
      {startError && (
        <Button variant="primary" onClick={() => start()}>
          Try again
        </Button>
      )}
    </>
  );
}

function Price({ view, offer }: { view: NegotiationView; offer: Offer }): ReactNode {
  const saving = describeSaving(offer, view);
  const violations = describeViolations(offer, view).join(', ');
  return (
    <div className="row">
      <p className="figure">{formatRupees(offer.price)}</p>
      {violations ? (
        <Badge tone="caution">{violations}</Badge>
      ) : (
        <Badge tone={saving.isSaving ? 'good' : 'neutral'}>{saving.text}</Badge>
      )}
    </div>
  );
}
