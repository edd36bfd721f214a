// Five targets fit a phone. Any further page is a tab of the section that it belongs to.
import type { ReactNode } from 'react';
import { Link, NavLink, useLocation } from 'react-router';
import { useAccountPath } from '../account/return-path.ts';
import { useInbox } from '../inbox/use-inbox.ts';
import { useHasAccount } from '../lib/session.ts';

interface Section {
  label: string;
  to: string;
  /** Labels by path. */
  tabs: Record<string, string>;
  /** The first parts of the paths of its other pages. */
  holds: string[];
}

const SECTIONS: Section[] = [
  { label: 'Buy', to: '/', tabs: {}, holds: ['/', '/products', '/shops', '/items', '/simulate'] },
  {
    label: 'Sell',
    to: '/sell',
    tabs: { '/sell': 'Second-hand', '/shop': 'My shop' },
    holds: ['/earnings', '/payout-account'],
  },
  {
    label: 'Orders',
    to: '/orders',
    tabs: { '/orders': 'Orders', '/negotiations': 'Negotiations', '/chats': 'Chats' },
    holds: ['/deals', '/shipments'],
  },
];

function useSection(): Section | undefined {
  const first = `/${useLocation().pathname.split('/')[1]}`;
  return SECTIONS.find(({ tabs, holds }) => first in tabs || holds.includes(first));
}

export function MainNavigation(): ReactNode {
  const badge = useInbox().data?.[0]?.badge ?? 0;
  const accountPath = useAccountPath('sign-up');
  const current = useSection();
  return (
    <nav aria-label="Main">
      {SECTIONS.map((section) => (
        <Link key={section.to} to={section.to} aria-current={section === current ? 'true' : undefined}>
          {section.label}
        </Link>
      ))}
      <NavLink to="/inbox">
        Inbox
        {badge > 0 && (
          <span className="count">
            {badge > 99 ? '99+' : badge}
            <span className="unseen"> waiting</span>
          </span>
        )}
      </NavLink>
      <NavLink to={useHasAccount() ? '/account' : accountPath}>Account</NavLink>
    </nav>
  );
}

/** Only on a section's own lists, and not on the page of one thing in them. */
export function SectionTabs(): ReactNode {
  const { pathname } = useLocation();
  const section = useSection();
  if (!section || !(pathname in section.tabs || pathname.startsWith('/shop/'))) return null;
  return (
    <nav className="section-tabs" aria-label={section.label}>
      {Object.entries(section.tabs).map(([to, label]) => (
        <NavLink key={to} to={to}>
          {label}
        </NavLink>
      ))}
    </nav>
  );
}
