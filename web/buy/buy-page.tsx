import './buy-page.css';
import type { ReactNode } from 'react';
import { PageTitle } from '../ui/states.tsx';
import { BuyForm } from './buy-form.tsx';

const STEPS = {
  'You set the limits': 'Sellers are told what matters to you, but never your budget.',
  'Their agents bid': 'Up to five rounds on price, delivery and warranty, with every move explained.',
  'You have the last word': 'The best offer by your weights wins. Nothing is paid until you authorize it.',
};

export function BuyPage(): ReactNode {
  return (
    <div className="buy-page">
      <PageTitle>Buy</PageTitle>
      <div className="pitch stack">
        <h1>
          Say what you want. <em>Let sellers underbid each other.</em>
        </h1>
        <p className="muted">Agents do the haggling. Code keeps them to your limits.</p>
      </div>
      <BuyForm />
      <ol className="how-it-works stack loose" aria-label="How it works">
        {Object.entries(STEPS).map(([title, text]) => (
          <li key={title}>
            <strong>{title}</strong>
            <p className="muted">{text}</p>
          </li>
        ))}
      </ol>
    </div>
  );
}
