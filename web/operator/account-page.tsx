import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import { accountPathOf, subjectPathOf } from '../../shared/moderation/paths.ts';
import type { Account, Person } from '../../shared/moderation/schemas.ts';
import { LoadedPage } from '../ui/loaded.tsx';
import { Badge, Notice } from '../ui/notice.tsx';
import { PageTitle } from '../ui/states.tsx';
import { CaseList } from './case-list.tsx';
import { DecisionForm } from './decision-form.tsx';
import { useConsole } from './use-console.ts';

export function PersonLink({ user_id, email, suspended_for }: Person): ReactNode {
  return (
    <>
      <Link to={accountPathOf(user_id)}>{email ?? 'A guest'}</Link>{' '}
      {suspended_for !== null && <Badge tone="bad">Suspended</Badge>}
    </>
  );
}

export function PaidDeals({ paid_deals }: Pick<Account, 'paid_deals'>): ReactNode {
  return (
    paid_deals.length > 0 && (
      <section className="stack tight" aria-label="Paid deals">
        <h2>Paid deals</h2>
        <p className="hint">These go on unless you refund them or freeze their payouts.</p>
        <CaseList deals={paid_deals} empty="" />
      </section>
    )
  );
}

export function AccountPage(): ReactNode {
  const path = `/api/operator/accounts/${encodeURIComponent(useParams().id ?? '')}`;
  return (
    <LoadedPage query={useConsole<Account>(path)}>
      {({ email, is_operator, suspended_for, goods, paid_deals }) => (
        <div className="stack" key={path}>
          <PageTitle>An account</PageTitle>
          <h1 className="typed">{email ?? 'A guest'}</h1>
          <div className="columns">
            <div className="stack">
              {suspended_for !== null && (
                <Notice tone="caution" title="Suspended.">
                  {suspended_for}
                </Notice>
              )}
              {is_operator ? (
                <Notice>An operator cannot be suspended.</Notice>
              ) : (
                <DecisionForm path={path} actions={[suspended_for === null ? 'suspend' : 'restore']} />
              )}
              <PaidDeals paid_deals={paid_deals} />
            </div>
            <section className="card stack tight" aria-label="What it sells">
              <h2>What it sells</h2>
              {goods.length === 0 && <p className="muted">Nothing.</p>}
              {goods.map(({ subject_id, kind, title, is_barred }) => (
                <p key={subject_id}>
                  <Link to={subjectPathOf(subject_id)}>{title}</Link> {kind === 'shop' && <Badge>Shop</Badge>}{' '}
                  {is_barred && <Badge tone="caution">Off show</Badge>}
                </p>
              ))}
              {email && (
                <Link
                  className="small divided"
                  to={`/operator/find?${new URLSearchParams({ q: email }).toString()}`}
                >
                  All its deals
                </Link>
              )}
            </section>
          </div>
        </div>
      )}
    </LoadedPage>
  );
}
