import { useInfiniteQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { formatRupees } from '../../shared/money.ts';
import type { NegotiationList } from '../../shared/negotiation/schemas.ts';
import { get } from '../lib/api.ts';
import { formatDateTime } from '../lib/format.ts';
import { getSession } from '../lib/session.ts';
import { Button } from '../ui/button.tsx';
import { ErrorNotice } from '../ui/notice.tsx';
import { LoadFailed, Loading, PageMessage, PageTitle } from '../ui/states.tsx';
import { StatusBadge } from './status-badge.tsx';

async function listNegotiations(before: string): Promise<NegotiationList> {
  if (!(await getSession())) return { negotiations: [], next: null };
  return get(before ? `/api/negotiations?${new URLSearchParams({ before })}` : '/api/negotiations');
}

export function HistoryPage(): ReactNode {
  const list = useInfiniteQuery({
    queryKey: ['negotiations'],
    queryFn: ({ pageParam }) => listNegotiations(pageParam),
    initialPageParam: '',
    getNextPageParam: (page) => page.next,
    gcTime: 0,
  });
  if (!list.data) return list.error ? <LoadFailed error={list.error} onRetry={list.refetch} /> : <Loading />;

  const negotiations = list.data.pages.flatMap((page) => page.negotiations);
  const startLink = (
    <Link to="/" className="button primary">
      Start a negotiation
    </Link>
  );
  if (negotiations.length === 0) {
    return (
      <PageMessage title="No negotiations yet" action={startLink}>
        Each one you start is kept here, with its bids and its receipt.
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
        {negotiations.map(({ negotiation_id, product, created_at, budget, seed, status, final_price }) => (
          <li key={negotiation_id}>
            <Link to={`/negotiations/${negotiation_id}`}>
              <div>
                <strong>{product}</strong>
                <p className="hint">
                  Budget {formatRupees(budget)}
                  {seed !== null && ' · Simulated'}
                </p>
                <p className="hint">{formatDateTime(created_at)}</p>
              </div>
              <div className="trailing">
                {final_price && <strong>{formatRupees(final_price)}</strong>}
                <StatusBadge status={status} />
              </div>
            </Link>
          </li>
        ))}
      </ul>
      <ErrorNotice error={list.error} />
      {list.hasNextPage && (
        <Button isBusy={list.isFetchingNextPage} onClick={() => void list.fetchNextPage()}>
          Show older ones
        </Button>
      )}
    </div>
  );
}
