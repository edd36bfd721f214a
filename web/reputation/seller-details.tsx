import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { PublicShop } from '../../shared/search/schemas.ts';
import { Facts } from '../ui/facts.tsx';

/** What India's e-commerce rules ask a marketplace to show of a seller. */
export function SellerDetails({
  shop: { legal_name, gstin, address, care_phone },
}: {
  shop: PublicShop;
}): ReactNode {
  return (
    <section className="divided stack tight" aria-label="About the seller">
      <h2>About the seller</h2>
      <Facts
        layout="inline"
        facts={{
          Business: legal_name,
          GSTIN: gstin ?? 'Not registered',
          Address: address ?? 'Not given',
          'Customer care': care_phone ?? 'Through the messages of your order',
        }}
      />
      <p className="hint">
        The price includes tax and delivery. See <Link to="/returns">how problems are put right</Link>.
      </p>
    </section>
  );
}
