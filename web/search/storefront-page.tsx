import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import type { PublicShop } from '../../shared/search/schemas.ts';
import { plural } from '../../shared/words.ts';
import { get } from '../lib/api.ts';
import { Report } from '../moderation/report.tsx';
import { Reputation } from '../reputation/reputation.tsx';
import { SellerDetails } from '../reputation/seller-details.tsx';
import { Facts } from '../ui/facts.tsx';
import { LoadedPage } from '../ui/loaded.tsx';
import { Badge, Notice } from '../ui/notice.tsx';
import { PageTitle } from '../ui/states.tsx';
import { Chips, limitChips } from './chips.tsx';
import { Results } from './results.tsx';
import { SearchBox } from './search-box.tsx';
import { useSearch } from './use-search.ts';

const MONTH = new Intl.DateTimeFormat('en-IN', { month: 'long', year: 'numeric' });

export function StorefrontPage(): ReactNode {
  const path = `/api/shops/${encodeURIComponent(useParams().id ?? '')}`;
  const query = useQuery({ queryKey: [path], queryFn: () => get<PublicShop>(path) });
  return <LoadedPage query={query}>{(shop) => <Storefront key={shop.shop_id} shop={shop} />}</LoadedPage>;
}

function Storefront({ shop }: { shop: PublicShop }): ReactNode {
  const search = useSearch(shop.shop_id);
  const found = search.query.data;
  const months = Math.max(0, ...shop.warranty_months);
  return (
    <div className="stack loose">
      <PageTitle>{shop.name}</PageTitle>
      <div className="row apart">
        <div className="row">
          <h1>{shop.name}</h1>
          {shop.is_demo && <Badge>Demo shop</Badge>}
          <Reputation of={shop.shop_id} />
        </div>
        <Facts
          layout="inline"
          facts={{
            Delivery: `From ${plural(Math.min(...shop.delivery_days), 'day')}`,
            Warranty: months > 0 ? `Up to ${plural(months, 'month')}` : null,
            'Add-ons': shop.addons.join(', ') || null,
            'Here since': MONTH.format(new Date(shop.opened_at)),
          }}
        />
      </div>
      {shop.is_yours && (
        <Notice title="This is your shop’s page.">
          Share its address with buyers, or <Link to="/shop">manage your shop</Link>.
        </Notice>
      )}
      {shop.is_paused ? (
        <Notice tone="caution" title="This shop is paused.">
          It takes no orders for now. <Link to="/">Search the other shops</Link>
        </Notice>
      ) : (
        <>
          <div className="stack">
            <SearchBox search={search} label="Search this shop" placeholder="Search this shop" />
            {found && search.asked.q && (
              <Chips label="Your limits" chips={limitChips(found.read)} change={search.change} />
            )}
          </div>
          <Results search={search} hasUsed={false} empty={<Notice>Nothing is in stock just now.</Notice>} />
        </>
      )}
      <SellerDetails shop={shop} />
      {!shop.is_yours && <Report what="shop" id={shop.shop_id} />}
    </div>
  );
}
