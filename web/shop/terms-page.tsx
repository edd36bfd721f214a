import type { ReactNode } from 'react';
import { PickupAddress } from '../deal/pickup-address.tsx';
import { PageTitle } from '../ui/states.tsx';
import { TaxForm } from './tax-form.tsx';
import { TermsForm } from './terms-form.tsx';
import { useOpenShop } from './use-shop.ts';

export function TermsPage(): ReactNode {
  const shop = useOpenShop();
  return (
    <div className="columns">
      <PageTitle>Your shop’s terms</PageTitle>
      <TermsForm shop={shop} />
      <div className="stack">
        <PickupAddress />
        <TaxForm shop={shop} />
      </div>
    </div>
  );
}
