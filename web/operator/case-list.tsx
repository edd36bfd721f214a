import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { referenceOf } from '../../shared/deal/words.ts';
import { formatRupees } from '../../shared/money.ts';
import { consolePathOf } from '../../shared/operator/attention.ts';
import type { CaseCard } from '../../shared/operator/schemas.ts';
import { DealBadge } from '../deal/deal-list.tsx';
import { Deadline } from '../ui/deadline.tsx';
import { Moment } from '../ui/timeline.tsx';

export function Needs({ needs }: Pick<CaseCard, 'needs'>): ReactNode {
  return needs.map(({ kind, text, due_at }) => (
    <p key={kind} className="small">
      {text}{' '}
      {due_at && (
        <strong>
          Due by <Deadline at={due_at} />
        </strong>
      )}
    </p>
  ));
}

export function CaseList({ deals, empty }: { deals: CaseCard[]; empty: string }): ReactNode {
  if (deals.length === 0) return <p className="card muted">{empty}</p>;
  return (
    <ul className="card link-list">
      {deals.map((deal) => (
        <li key={deal.deal_id}>
          <Link to={consolePathOf(deal.deal_id)}>
            <div className="deal-row">
              <div className="spread">
                <strong>{deal.title}</strong>
                <strong>{formatRupees(deal.amount)}</strong>
              </div>
              <p className="row hint">
                <DealBadge deal={deal} />
                <span>
                  <Moment at={deal.created_at} /> · Order {referenceOf(deal.deal_id)}
                </span>
              </p>
              <Needs needs={deal.needs} />
            </div>
          </Link>
        </li>
      ))}
    </ul>
  );
}
