import './operator.css';
import type { ReactNode } from 'react';
import { NavLink, Outlet } from 'react-router';
import { useSession } from '../lib/session.ts';
import { NotFoundPage } from '../shell/error-pages.tsx';
import { LoadedPage } from '../ui/loaded.tsx';

export function ConsolePage(): ReactNode {
  return (
    <LoadedPage query={useSession()}>
      {(session) =>
        session?.user.isOperator ? (
          <div className="stack loose">
            <nav className="tabs" aria-label="Console">
              <NavLink to="/operator" end>
                To do
              </NavLink>
              <NavLink to="/operator/find">Find</NavLink>
              <NavLink to="/operator/log">Audit log</NavLink>
            </nav>
            <Outlet />
          </div>
        ) : (
          <NotFoundPage />
        )
      }
    </LoadedPage>
  );
}
