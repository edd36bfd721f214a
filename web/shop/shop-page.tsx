import './shop.css';
import type { ReactNode } from 'react';
import { NavLink, Outlet, useNavigate } from 'react-router';
import { AccountForm } from '../account/account-form.tsx';
import { useSession } from '../lib/session.ts';
import { ShowingNotice } from '../moderation/showing.tsx';
import { LoadedPage } from '../ui/loaded.tsx';
import { Panel } from '../ui/panel.tsx';
import { PageTitle } from '../ui/states.tsx';
import { Pause } from './pause.tsx';
import { TermsForm } from './terms-form.tsx';
import { useShopQuery } from './use-shop.ts';

export function ShopPage(): ReactNode {
  return (
    <LoadedPage query={useSession()}>
      {(session) =>
        session && !session.user.isAnonymous ? (
          <OwnShop />
        ) : (
          <Opening>
            <Panel name="Sign-in" headline="A shop needs an account">
              <p className="muted small">
                Orders can come at any time, so you must be able to get back to them from any device.
              </p>
              <AccountForm />
            </Panel>
          </Opening>
        )
      }
    </LoadedPage>
  );
}

function Opening({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="slim stack loose">
      <PageTitle>Open your shop</PageTitle>
      <div className="stack tight">
        <h1>Open your shop</h1>
        <p className="muted">
          Set your terms, then upload the export that you already have from Shopify, WooCommerce or a
          spreadsheet. Your agent bids for each buyer, and never below your minimum.
        </p>
      </div>
      {children}
    </div>
  );
}

function OwnShop(): ReactNode {
  const navigate = useNavigate();
  return (
    <LoadedPage query={useShopQuery()}>
      {(shop) =>
        shop ? (
          <div className="stack loose">
            <div className="row apart">
              <h1>{shop.name}</h1>
              <nav className="tabs" aria-label="Shop">
                <NavLink to="/shop" end>
                  Desk
                </NavLink>
                <NavLink to="/shop/items">Items</NavLink>
                <NavLink to="/shop/terms">Terms</NavLink>
                <NavLink to="/earnings">Earnings</NavLink>
              </nav>
            </div>
            <ShowingNotice showing={shop.showing} />
            <Pause shop={shop} />
            <Outlet context={shop} />
          </div>
        ) : (
          <Opening>
            <TermsForm shop={null} onSaved={() => navigate('/shop/items')} />
          </Opening>
        )
      }
    </LoadedPage>
  );
}
