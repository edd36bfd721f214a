import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { formatRupees } from '../../shared/money.ts';
import type { NegotiationList, NegotiationStatus } from '../../shared/negotiation/schemas.ts';
import { countedTitle } from '../../shared/words.ts';
import { SignInHint } from '../account/sign-in-hint.tsx';
import { DealBadge } from '../deal/deal-list.tsx';
import { formatDateTime } from '../lib/format.ts';
import { useOwnPages } from '../lib/use-pages.ts';
import { OlderPages } from '../ui/loaded.tsx';
import { Badge } from '../ui/notice.tsx';
import { LoadFailed, Loading, PageMessage, PageTitle } from '../ui/states.tsx';

const BEFORE_A_DEAL: Partial<Record<NegotiationStatus, string>> = {
  CREATED: 'Not started',
  NO_DEAL: 'No deal',
};

export function HistoryPage(): ReactNode {
  const list = useOwnPages<NegotiationList>('/api/negotiations');
  if (!list.data) return list.error ? <LoadFailed error={list.error} onRetry={list.refetch} /> : <Loading />;

  const negotiations = list.data.flatMap((page) => page.negotiations);
  const startLink = (
    <Link to="/" className="button primary">
      Start a negotiation
    </Link>
  );
  if (negotiations.length === 0) {
    return (
      <PageMessage title="No negotiations yet" action={startLink}>
        Each one you start is kept here, with its bids and its receipt. <SignInHint />
      </PageMessage>
    );
  }

  return (
    <div className="narrow stack loose">
      <PageTitle>Your negotiations</PageTitle>
      <div className="row apart">
        <h1>Your negotiations</h1>
        {startLink}
      </div>
      <ul className="card link-list">
        {negotiations.map(({ negotiation_id, product, quantity, created_at, budget, seed, status, deal }) => (
          <li key={negotiation_id}>
            <Link to={`/negotiations/${negotiation_id}`}>
              <div>
                <strong>{countedTitle(product, quantity)}</strong>
                <p className="hint">
                  Budget {formatRupees(budget)}
                  {seed !== null && ' · Simulated'}
                  {deal?.is_demo && ' · Demo shop'}
                </p>
                <p className="hint">{formatDateTime(created_at)}</p>
              </div>
              <div className="trailing">
                {deal && <strong>{formatRupees(deal.amount)}</strong>}
                {deal ? <DealBadge deal={deal} /> : <Badge>{BEFORE_A_DEAL[status] ?? 'Bidding'}</Badge>}
              </div>
            </Link>
          </li>
        ))}
      </ul>
      <OlderPages list={list} />
    </div>
  );
}
