import './buy-page.css';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router';
import { Landing } from '../ui/landing.tsx';
import { PageTitle } from '../ui/states.tsx';
import { ShopMarket } from './shop-market.tsx';
import { SimulatedForm } from './simulated-form.tsx';

const STEPS = {
  'You set the limits': 'Sellers are told what matters to you, but never your budget.',
  'Their agents bid': 'Up to five rounds on price, delivery and warranty, with every move explained.',
  'You have the last word': 'The best offer by your weights wins. Nothing is paid until you authorize it.',
};

export function BuyPage(): ReactNode {
  const [query] = useSearchParams();
  const isReal = query.get('market') === 'shops';
  return (
    <div className="stack loose">
      <div className="market-choice">
        <nav className="tabs" aria-label="Who bids">
          <Link to="/?market=shops" aria-current={isReal ? 'page' : undefined}>
            Real shops
          </Link>
          <Link to="/" aria-current={isReal ? undefined : 'page'}>
            Simulated market
          </Link>
        </nav>
        <p className="muted small">
          {isReal
            ? 'Shops bid with items that they have in stock, and the winner ships to you.'
            : 'Made-up sellers bid for anything you name. Nothing is shipped.'}
        </p>
      </div>
      {isReal ? <ShopMarket /> : <SimulatedMarket />}
    </div>
  );
}

function SimulatedMarket(): ReactNode {
  return (
    <Landing
      headline={['Say what you want.', 'Let sellers underbid each other.']}
      promise="Agents do the haggling. Code keeps them to your limits."
      steps={STEPS}
    >
      <PageTitle>Buy</PageTitle>
      <SimulatedForm />
    </Landing>
  );
}
