import { useEffect, useRef, type ReactNode } from 'react';
import type { Offer } from '../../shared/market/schemas.ts';
import { MAX_ROUNDS } from '../../shared/market/types.ts';
import { formatRupees } from '../../shared/money.ts';
import type { NegotiationView } from '../../shared/negotiation/schemas.ts';
import { hasEnded } from '../../shared/negotiation/view.ts';
import type { Settlement } from '../../shared/settlement/schemas.ts';
import { isOpen } from '../../shared/settlement/settlement.ts';
import { PaymentStep } from '../payment/payment-step.tsx';
import { Receipt } from '../payment/receipt.tsx';
import { Refunds } from '../payment/refunds.tsx';
import { usePayment } from '../payment/use-payment.ts';
import { Button } from '../ui/button.tsx';
import { Facts } from '../ui/facts.tsx';
import { Badge, ErrorNotice } from '../ui/notice.tsx';
import { Steps } from '../ui/steps.tsx';
import { describeSaving, describeTerms, describeViolations } from './offer-words.ts';
import { RunAgain } from './run-again.tsx';
import { bidderOf, cheapestOffer, leadingOffer } from './standing.ts';
import type { LiveNegotiation } from './use-negotiation.ts';

export function endedWithoutPurchase({ status }: NegotiationView): boolean {
  return hasEnded(status) && status !== 'PAID';
}

function headlineOf(view: NegotiationView): string {
  const won = `${view.winner_seller_name} wins`;
  return {
    CREATED: 'Calling the sellers',
    RUNNING: `Round ${view.rounds.length} of ${MAX_ROUNDS}`,
    NO_DEAL: 'No deal this time',
    DEAL_FOUND: won,
    AUTHORIZED: won,
    ORDER_CREATED: won,
    PAID: 'Payment received',
    DECLINED: 'You declined this deal',
    EXPIRED: 'This deal expired',
    REFUNDED: 'Your payment was refunded',
  }[view.status];
}

/** Where the negotiation stands, and the buyer's next step. */
export function Outcome({ live, onChange }: { live: LiveNegotiation; onChange: () => void }): ReactNode {
  const { view } = live;
  const heading = useRef<HTMLHeadingElement>(null);
  const shownStatus = useRef(view.status);

  // A new status can take away the button that had the focus.
  useEffect(() => {
    const hasLostFocus = shownStatus.current !== view.status && document.activeElement === document.body;
    if (hasLostFocus) heading.current?.focus({ preventScroll: true });
    shownStatus.current = view.status;
  }, [view.status]);

  return (
    <section className="card stack outcome" aria-label="Result">
      <div className="row apart">
        <h2 className="display" ref={heading} tabIndex={-1} aria-live="polite">
          {headlineOf(view)}
        </h2>
        {/* Up here, a press that comes too late cannot land on the button that authorizes. */}
        {live.skip && view.status === 'RUNNING' && (
          <Button variant="quiet" onClick={live.skip}>
            Skip to the result
          </Button>
        )}
      </div>
      {(view.status === 'CREATED' || view.status === 'RUNNING') && <Bidding live={live} />}
      {view.status === 'NO_DEAL' && (
        <>
          <p>{view.explanation}</p>
          <p className="muted explanation">Your limits held, and no payment was started.</p>
        </>
      )}
      {view.settlement && view.winning_offer && (
        <Deal view={view} offer={view.winning_offer} settlement={view.settlement} onChange={onChange} />
      )}
      {endedWithoutPurchase(view) && (
        <div className="divided">
          <RunAgain view={view} />
        </div>
      )}
    </section>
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
          <Facts layout="inline" facts={describeTerms(best)} />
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

interface DealProps {
  view: NegotiationView;
  offer: Offer;
  settlement: Settlement;
  onChange: () => void;
}

function Deal({ view, offer, settlement, onChange }: DealProps): ReactNode {
  const payment = usePayment(`/api/negotiations/${view.negotiation_id}`, settlement, onChange);
  const itemTitle = bidderOf(view, offer)?.item_title ?? null;
  const explanation = <p className="muted explanation">{view.explanation}</p>;
  const refunds = <Refunds refunds={settlement.refunds} />;

  if (isOpen(settlement.status)) {
    return (
      <>
        <Price view={view} offer={offer} />
        <Facts layout="inline" facts={{ Item: itemTitle, ...describeTerms(offer) }} />
        {explanation}
        {refunds}
        <PaymentStep settlement={settlement} payment={payment} isShipped={view.seed === null} />
      </>
    );
  }
  if (settlement.status === 'PAID') {
    const seller = view.seed === null ? offer.seller_name : `${offer.seller_name} (simulated)`;
    return (
      <>
        <Price view={view} offer={offer} />
        {explanation}
        {refunds}
        <Receipt
          settlement={settlement}
          purchase={{ Item: itemTitle ?? view.product, Seller: seller, ...describeTerms(offer) }}
        />
      </>
    );
  }
  return (
    <>
      <p>
        {offer.seller_name}’s offer of {formatRupees(offer.price)} no longer stands. {settlement.end_cause}
      </p>
      {settlement.refunds.length === 0 && (
        <p className="muted explanation">
          {settlement.order_id
            ? 'If a payment still comes through, it is refunded in full.'
            : 'Nothing was charged.'}
        </p>
      )}
      {refunds}
    </>
  );
}
