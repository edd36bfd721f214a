import './shell.css';
import { useEffect, useRef, type ReactNode } from 'react';
import { Link, NavLink, Outlet, ScrollRestoration, useLocation } from 'react-router';
import { useAccountPath } from '../account/return-path.ts';
import { useInbox } from '../inbox/use-inbox.ts';
import { useHasAccount } from '../lib/session.ts';
import { useSite } from '../lib/site.ts';
import { LiveUpdates } from './live-updates.tsx';

const NAVIGATION = [
  { to: '/', label: 'Buy' },
  { to: '/negotiations', label: 'Negotiations' },
  { to: '/items', label: 'Browse' },
  { to: '/chats', label: 'Chats' },
  { to: '/sell', label: 'Sell' },
  { to: '/shop', label: 'My shop' },
];

export function Shell(): ReactNode {
  const { pathname } = useLocation();
  const main = useRef<HTMLElement>(null);
  const shownPathname = useRef(pathname);

  // A new page takes the focus, as it would after a full load.
  useEffect(() => {
    if (shownPathname.current !== pathname) main.current?.focus({ preventScroll: true });
    shownPathname.current = pathname;
  }, [pathname]);

  return (
    <>
      <header className="masthead">
        <a className="skip-link button" href="#main">
          Go to the content
        </a>
        <div className="frame">
          <Link to="/" className="brand">
            <img src="/favicon.svg" alt="" width="28" height="28" />
            Underbid
          </Link>
          <nav aria-label="Main">
            {NAVIGATION.map(({ to, label }) => (
              <NavLink key={to} to={to}>
                {label}
              </NavLink>
            ))}
          </nav>
          <YourLinks />
        </div>
      </header>
      <main id="main" className="frame" ref={main} tabIndex={-1}>
        <LiveUpdates />
        <Outlet />
      </main>
      <Footer />
      <ScrollRestoration />
    </>
  );
}

function YourLinks(): ReactNode {
  const badge = useInbox().data?.[0]?.badge ?? 0;
  const accountPath = useAccountPath('sign-up');
  return (
    <nav className="yours" aria-label="Yours">
      <NavLink to="/orders">Orders</NavLink>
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

function Footer(): ReactNode {
  const { data: site } = useSite();
  return (
    <footer className="colophon">
      <div className="frame">
        <p>
          Every payment here is a test. No money moves.{' '}
          {site &&
            (site.has_model
              ? 'A model picks tactics; code sets every price.'
              : 'No model is set up, so rules pick every tactic.')}
        </p>
        <a href="/docs">API reference</a>
      </div>
    </footer>
  );
}
