import './negotiation-page.css';
import { useQuery } from '@tanstack/react-query';
import { useCallback, type ReactNode } from 'react';
import { useParams } from 'react-router';
import { formatRupees } from '../../shared/money.ts';
import type { NegotiationView } from '../../shared/negotiation/schemas.ts';
import { plural } from '../../shared/words.ts';
import { get, hasStatus } from '../lib/api.ts';
import { formatShare } from '../lib/format.ts';
import { NotFoundPage } from '../shell/error-pages.tsx';
import { ShipmentPanel } from '../shipment/shipment-panel.tsx';
import { Facts } from '../ui/facts.tsx';
import { Reconnecting } from '../ui/loaded.tsx';
import { LoadFailed, Loading, PageTitle } from '../ui/states.tsx';
import { endedWithoutPurchase, Outcome } from './outcome.tsx';
import { PriceChart } from './price-chart.tsx';
import { RunAgain } from './run-again.tsx';
import { SellerCards } from './seller-cards.tsx';
import { StatusBadge } from './status-badge.tsx';
import { useNegotiation } from './use-negotiation.ts';

export function NegotiationPage(): ReactNode {
  const { id = '' } = useParams();
  const { data, error, refetch } = useQuery({
    queryKey: ['negotiation', id],
    queryFn: () => get<NegotiationView>(`/api/negotiations/${encodeURIComponent(id)}`),
    // A kept copy could say CREATED, and coming back to the page would play the rounds again.
    gcTime: 0,
  });
  const refresh = useCallback(() => void refetch(), [refetch]);

  if (hasStatus(error, 404)) return <NotFoundPage />;
  if (data) return <Negotiation key={id} fetched={data} refresh={refresh} />;
  return error ? <LoadFailed error={error} onRetry={refresh} /> : <Loading />;
}

function Negotiation({ fetched, refresh }: { fetched: NegotiationView; refresh: () => void }): ReactNode {
  const live = useNegotiation(fetched, refresh);
  const { view } = live;
  return (
    <div className="stack loose">
      <PageTitle>{view.product}</PageTitle>
      <RequestSummary view={view} />
      <Reconnecting isInterrupted={live.isInterrupted} />
      <div className="auction">
        <Outcome live={live} onChange={refresh} />
        {view.shipment_id && (
          <div className="delivery">
            <ShipmentPanel id={view.shipment_id} />
          </div>
        )}
        <PriceChart view={view} />
      </div>
      <SellerCards view={view} />
      {view.settlement && !endedWithoutPurchase(view) && (
        <div className="card">
          <RunAgain view={view} />
        </div>
      )}
    </div>
  );
}

function RequestSummary({ view }: { view: NegotiationView }): ReactNode {
  const weights = [view.price_weight, view.delivery_weight, view.warranty_weight];
  return (
    <div className="row apart">
      <div className="row">
        <h1>{view.product}</h1>
        <StatusBadge status={view.status} />
      </div>
      <Facts
        layout="inline"
        facts={{
          Retail: formatRupees(view.reference_price),
          'Your budget': formatRupees(view.budget),
          'Longest wait': plural(view.max_delivery_days, 'day'),
          'Price · delivery · warranty': weights.map(formatShare).join(' · '),
        }}
      />
    </div>
  );
}
