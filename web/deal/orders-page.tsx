import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router';
import { GuestReminder } from '../account/guest-reminder.tsx';
import { SignInHint } from '../account/sign-in-hint.tsx';
import { LoadedPart, OlderPages } from '../ui/loaded.tsx';
import { PageTitle } from '../ui/states.tsx';
import { DealList } from './deal-list.tsx';
import { useDeals } from './use-deal.ts';

const ALL = { role: null, label: 'All', empty: 'No orders yet. Every deal that you make is kept here.' };
const FILTERS = [
  ALL,
  { role: 'buyer', label: 'Buying', empty: 'You have bought nothing yet.' },
  { role: 'seller', label: 'Selling', empty: 'You have sold nothing yet.' },
];

export function OrdersPage(): ReactNode {
  const [query] = useSearchParams();
  const chosen = FILTERS.find(({ role }) => role === query.get('role')) ?? ALL;
  const list = useDeals(chosen.role ? { role: chosen.role } : {});
  return (
    <div className="narrow stack loose">
      <PageTitle>Your orders</PageTitle>
      <div className="row apart">
        <h1>Your orders</h1>
        <nav className="tabs" aria-label="Which orders">
          {FILTERS.map(({ role, label }) => (
            <Link
              key={label}
              to={role ? `/orders?role=${role}` : '/orders'}
              aria-current={role === chosen.role ? 'page' : undefined}
            >
              {label}
            </Link>
          ))}
        </nav>
      </div>
      <LoadedPart query={list}>
        {(pages) =>
          pages[0]?.deals.length ? (
            <>
              <DealList deals={pages.flatMap((page) => page.deals)} />
              <OlderPages list={list} />
              <GuestReminder />
            </>
          ) : (
            <p className="card muted">
              {chosen.empty} <SignInHint />
            </p>
          )
        }
      </LoadedPart>
    </div>
  );
}
