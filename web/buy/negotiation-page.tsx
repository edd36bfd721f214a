import './negotiation-page.css';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { formatRupees } from '../../shared/money.ts';
import { percentagesOf, priorityOf } from '../../shared/negotiation/priorities.ts';
import type { NegotiationView } from '../../shared/negotiation/schemas.ts';
import { countedTitle, plural } from '../../shared/words.ts';
import { DealPanel } from '../deal/deal-panel.tsx';
import { get } from '../lib/api.ts';
import { LIVE } from '../lib/query-client.ts';
import { Facts } from '../ui/facts.tsx';
import { LoadedPage } from '../ui/loaded.tsx';
import { PageTitle } from '../ui/states.tsx';
import { Unfold } from '../ui/unfold.tsx';
import { PRIORITY_LABELS } from './offer-words.ts';
import { Outcome } from './outcome.tsx';
import { PriceChart } from './price-chart.tsx';
import { RunAgain } from './run-again.tsx';
import { SellerCards } from './seller-cards.tsx';
import { useNegotiation } from './use-negotiation.ts';

export function NegotiationPage(): ReactNode {
  const { id = '' } = useParams();
  const path = `/api/negotiations/${encodeURIComponent(id)}`;
  const query = useQuery({
    queryKey: [path],
    queryFn: () => get<NegotiationView>(path),
    meta: LIVE,
    // A kept copy could say CREATED, and coming back to the page would play the rounds again.
    gcTime: 0,
  });
  return <LoadedPage query={query}>{(fetched) => <Negotiation key={id} fetched={fetched} />}</LoadedPage>;
}

function Negotiation({ fetched }: { fetched: NegotiationView }): ReactNode {
  const live = useNegotiation(fetched);
  const { view } = live;
  return (
    <div className="stack loose">
      <PageTitle>{countedTitle(view.product, view.quantity)}</PageTitle>
      <RequestSummary view={view} />
      <div className="columns auction">
        <div className="stack">
          <Outcome live={live} />
          {view.deal && <DealPanel id={view.deal.deal_id} />}
        </div>
        <div className="stack loose">
          <PriceChart view={view} />
          <SellerCards view={view} />
          {view.deal && (
            <Unfold label="Change the limits and run it again">
              {() => (
                <div className="card">
                  <RunAgain view={view} />
                </div>
              )}
            </Unfold>
          )}
        </div>
      </div>
    </div>
  );
}

function RequestSummary({ view }: { view: NegotiationView }): ReactNode {
  const priority = priorityOf(view);
  const shares = Object.values(percentagesOf(view)).map((share) => `${share}%`);
  return (
    <div className="row apart">
      <h1>{countedTitle(view.product, view.quantity)}</h1>
      <Facts
        layout="inline"
        facts={{
          Retail: view.seed === null ? null : formatRupees(view.reference_price),
          'Your budget': formatRupees(view.budget),
          'Longest wait': plural(view.max_delivery_days, 'day'),
          'Matters most': priority ? PRIORITY_LABELS[priority] : null,
          'Price · delivery · warranty': priority ? null : shares.join(' · '),
        }}
      />
    </div>
  );
}
