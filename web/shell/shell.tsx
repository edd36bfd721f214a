import './shell.css';
import { useEffect, useRef, type ReactNode } from 'react';
import { Link, Outlet, ScrollRestoration, useLocation } from 'react-router';
import { useSite } from '../lib/site.ts';
import { SuspensionNotice } from '../moderation/showing.tsx';
import { LiveUpdates } from './live-updates.tsx';
import { MainNavigation, SectionTabs } from './navigation.tsx';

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
          <img className="mark" src="/favicon.svg" alt="Underbid" width="28" height="28" />
          <MainNavigation />
        </div>
      </header>
      <main id="main" className="frame" ref={main} tabIndex={-1}>
        <LiveUpdates />
        <SuspensionNotice />
        <SectionTabs />
        <Outlet />
      </main>
      <Footer />
      <ScrollRestoration />
    </>
  );
}

function Footer(): ReactNode {
  const { data: site } = useSite();
  return (
    <footer className="colophon">
      <div className="frame">
        <p>
          {site?.is_live === false && 'Every payment here is a test. No money moves. '}
          {site &&
            (site.has_model
              ? 'A model picks tactics; code sets every price.'
              : 'No model is set up, so rules pick every tactic.')}
        </p>
        <p className="row">
          <Link to="/terms">Terms of use</Link>
          <Link to="/returns">Returns</Link>
          <Link to="/grievance">Grievances</Link>
          <a href="/docs">API reference</a>
        </p>
      </div>
    </footer>
  );
}
